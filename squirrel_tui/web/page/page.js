// The page: it passes input to the worker, and does what the worker asks.
import { claim, keep } from "./saves.js";
import { openTerminal } from "./screen.js";

const NOT_SAVED = "This browser refuses storage, so games are not saved. You can play on.";
const ELSEWHERE = "The game is now open in another tab. Reload to play on here.";
const find = (selector) => document.querySelector(selector);
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const tabs = new BroadcastChannel("squirrel-tui");
let isPlaying = false;
let isStopped = false;
let isSaving = true;

const ask = (...message) => isPlaying && worker.postMessage(message);
const terminal = openTerminal(find("main"), (data) => ask("feed", data));
window.terminal = terminal; // for the tests, which read the screen
find("#cover p").textContent = "Gathering nuts…";

function stop(why) {
  ask("flush");
  [isPlaying, isStopped] = [false, true];
  find("#cover p").textContent = why;
  find("progress").hidden = true;
  find("#cover").hidden = find("#cover button").hidden = false;
}

const asked = {
  progress: (bytes) => (find("progress").value += bytes),
  write: (data) => terminal.write(data),
  pick: () => find("input").click(),
  copy: (text) => navigator.clipboard?.writeText(text).catch(console.warn),
  async loaded() {
    if (isStopped) return;
    const files = await claim().catch(() => (isSaving = false));
    const isTouched = matchMedia("(pointer: coarse)").matches;
    worker.postMessage(["boot", files, location.href, isTouched, terminal.cols, terminal.rows]);
  },
  ready() {
    if (isStopped) return;
    isPlaying = find("#cover").hidden = true;
    terminal.focus();
    ask("resize", terminal.cols, terminal.rows);
    if (!isSaving) ask("warn", NOT_SAVED);
  },
  async save(files) {
    try {
      if (!(await keep(files))) stop(ELSEWHERE);
      isSaving = true;
    } catch {
      if (isSaving) ask("warn", NOT_SAVED);
      isSaving = false;
    }
  },
  name(title, link) {
    document.title = title;
    history.replaceState(null, "", link ? `#${link}` : location.pathname + location.search);
  },
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  },
  crash(details) {
    console.error(details);
    stop(`Sorry, the game has stopped. ${details.trim().split("\n").pop()}`);
  },
};

worker.onmessage = ({ data: [name, ...values] }) => asked[name](...values);
worker.onerror = (event) => asked.crash(event.message ?? "A part of it could not be loaded.");
tabs.onmessage = () => stop(ELSEWHERE);
tabs.postMessage("opened");
terminal.onResize(({ cols, rows }) => ask("resize", cols, rows));
window.onhashchange = () => ask("go_to", location.hash.slice(1));
document.onvisibilitychange = () => ask("flush");
find("#cover button").onclick = () => location.reload();
find("nav").onclick = ({ target }) => target.dataset.key && ask("feed", target.dataset.key);
find("nav").onmousedown = (event) => event.preventDefault(); // the keys stay with the game
find("input").onchange = async ({ target }) => {
  const [file] = target.files;
  // A little past the game's limit, so that it can refuse a huge file without reading it all.
  ask("open_file", file.name, new Uint8Array(await file.slice(0, 9 * 2 ** 20).arrayBuffer()));
  target.value = "";
};
