// The page: it passes input to the worker, and does what the worker asks.
import { showButtons } from "./buttons.js";
import { followHistory } from "./history.js";
import { askForText, download, pick, share } from "./outside.js";
import { bookmarkOf, claim, keep, keepBookmark, keepEditing, wasEditing } from "./saves.js";
import { isUpright, openTerminal, setColours } from "./screen.js";
import { followTouches } from "./touch.js";

const NOT_SAVED = "This browser refuses storage, so games are not saved. You can play on.";
const ELSEWHERE = "The game is now open in another tab. Reload to play on here.";
const OWN_SAVES =
  "On the home screen, the game has saves of its own. To bring your games along, download a " +
  "backup in the browser, and restore it here. Both are in the menu, under More.";
const MOST_SAID = 20; // lines, kept for a screen reader to go back over
const RETRY_TIME = 2000; // milliseconds between tries at a save that failed
const LARGEST_FILE = 64 * 2 ** 20; // bytes; more is cut off, and so refused

function say(lines) {
  const log = document.querySelector("#said");
  for (const line of lines) log.appendChild(document.createElement("p")).textContent = line;
  while (log.children.length > Math.max(MOST_SAID, lines.length)) log.firstChild.remove();
}

// Called once every file has arrived, while the worker is starting Python.
export async function start(worker, cover) {
  if (cover.isFinal) return;
  const isTouched = matchMedia("(pointer: coarse)").matches;
  const main = document.querySelector("main");
  let isPlaying = false;
  let isSaving = true;
  let unsaved = null; // the files, until the browser has taken them
  let isElsewhere = false;
  let files = new Map();

  function ask(...message) {
    if (isPlaying) worker.postMessage(message);
  }

  function stop(why) {
    ask("flush");
    isPlaying = false;
    document.querySelector("dialog").close();
    cover.drop(why);
  }

  // Our bookmark goes too, or a reload would put our game in place of the other tab's.
  function giveWay() {
    isElsewhere = true;
    keepBookmark(location.hash.slice(1), "");
    stop(ELSEWHERE);
  }

  async function trySaving() {
    const latest = unsaved;
    if (!latest) return;
    try {
      if (!(await keep(latest))) giveWay();
      if (unsaved === latest) unsaved = null;
      isSaving = true;
    } catch {
      if (isSaving) ask("warn", NOT_SAVED);
      isSaving = false;
    }
  }

  document.body.classList.toggle("touched", isTouched);
  const terminal = openTerminal(main, isTouched, (data) => ask("feed", data));
  window.terminal = terminal; // for the tests, which read the screen
  const browserHistory = followHistory(
    (times) => ask("go_back", times),
    (number, link, id) => ask("go_to", number, link, bookmarkOf(link), id),
    () => ask("stop_going"),
  );
  const size = () => [terminal.cols, terminal.rows, isUpright()];

  const asked = {
    write: (data) => terminal.write(data),
    buttons: (buttons) => showButtons(buttons, ask),
    colours: (colours) => setColours(terminal, colours),
    say,
    depth: browserHistory.setDepth,
    answer: browserHistory.answer,
    bookmark(link, bookmark) {
      if (!isElsewhere) keepBookmark(link, bookmark);
    },
    editing: keepEditing,
    share,
    download,
    question: (question, text) => askForText(question, text, (answer) => ask("answer", answer)),
    pick(method, purpose) {
      pick(purpose, async (file) => {
        const content = await file.slice(0, LARGEST_FILE).arrayBuffer();
        ask("file", method, file.name, new Uint8Array(content));
      });
    },
    name(title, link, id) {
      document.title = title;
      browserHistory.setBoard(link, id);
    },
    ready() {
      if (cover.isFinal) return;
      isPlaying = true;
      cover.lift();
      terminal.focus();
      ask("resize", ...size());
      if (!isSaving) ask("warn", NOT_SAVED);
      if (navigator.standalone && !files.size) ask("warn", OWN_SAVES); // only iOS has this flag
      navigator.serviceWorker?.register("offline.js").catch(console.warn);
    },
    save(latest) {
      unsaved = latest;
      trySaving();
    },
    crash(details) {
      console.error(details);
      stop(`Sorry, the game has stopped. ${details.trim().split("\n").pop()}`);
    },
  };

  worker.onmessage = ({ data: [name, ...values] }) => asked[name](...values);
  worker.onerror = (event) => asked.crash(event.message);
  const tabs = new BroadcastChannel("squirrel-tui");
  tabs.onmessage = giveWay;
  tabs.postMessage("opened");
  followTouches(main, terminal, ask);
  terminal.onResize(() => ask("resize", ...size()));
  document.onvisibilitychange = () => ask("flush");
  setInterval(trySaving, RETRY_TIME);
  // Wherever a click lands, the keys stay with the game.
  document.onmousedown = (event) => {
    if (!isPlaying || event.target.closest("dialog")) return;
    event.preventDefault();
    terminal.focus();
  };

  try {
    files = await claim();
  } catch {
    isSaving = false;
  }
  const visit = [location.href, bookmarkOf(location.hash.slice(1)), isTouched, wasEditing()];
  worker.postMessage(["boot", files, visit, size()]);
}
