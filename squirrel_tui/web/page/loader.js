// The cover, and what it says while loading. This stands inside index.html, so that it can
// speak even when no other file arrives.
const PATIENCE = 8000; // milliseconds without progress
const NOT_LOADED = "A part of the game could not be loaded. Check your connection, and reload.";
const STALLED = "Nothing is arriving. You can wait, or check your connection and reload.";
const SLOW = "This is taking long. You can wait, or check your connection and reload.";
const TOO_OLD =
  "This browser is too old for the game, or has WebAssembly turned off. " +
  "It needs Safari 16.4, Firefox 114, Chrome 112 or later.";
const folder = document.body.dataset.game;
const element = document.querySelector("#cover");
const bar = element.querySelector("progress");
const reload = element.querySelector("button");
let stall;

function say(text, mayReload) {
  element.querySelector("p").textContent = text;
  reload.hidden = !mayReload;
}

const cover = {
  isFinal: false,
  advance(bytes) {
    if (cover.isFinal) return;
    clearTimeout(stall);
    bar.value += bytes;
    if (bar.value < bar.max) {
      say("Gathering nuts…", false);
      stall = setTimeout(say, PATIENCE, STALLED, true);
    } else {
      say("Waking the squirrel…", false);
      bar.removeAttribute("value"); // which sets it moving to and fro
      stall = setTimeout(say, PATIENCE, SLOW, true);
    }
  },
  lift() {
    clearTimeout(stall);
    element.hidden = true;
  },
  // The first reason stands, since any others follow from it.
  drop(why) {
    if (cover.isFinal) return;
    cover.isFinal = true;
    clearTimeout(stall);
    say(why, true);
    bar.hidden = true;
    element.hidden = false;
    reload.focus();
  },
  failToLoad(details) {
    console.error(details);
    if (!cover.isFinal) reloadIfRebuilt().catch(console.warn);
    cover.drop(NOT_LOADED);
  },
};

// An old index.html from the browser's cache asks for files that are gone.
async function reloadIfRebuilt() {
  const response = await fetch(location.pathname, { cache: "reload" });
  const newest = /data-game="(game-\w+)"/.exec(await response.text());
  if (newest && newest[1] !== folder) location.reload();
}

// Only a browser that has workers of the type "module" asks for their type.
function hasModuleWorkers() {
  let isAsked = false;
  const options = {
    get type() {
      isAsked = true;
      throw new Error("No worker is wanted yet.");
    },
  };
  try {
    new Worker("", options).terminate();
  } catch (_error) {}
  return isAsked;
}

function isNewEnough() {
  const hasWebAssembly = "WebAssembly" in window && "Exception" in WebAssembly;
  return (
    hasWebAssembly && "DecompressionStream" in window && "findLast" in [] && hasModuleWorkers()
  );
}

reload.onclick = () => location.reload();
if (!isNewEnough()) {
  cover.drop(TOO_OLD);
  reload.hidden = true;
} else if (location.protocol !== "file:") {
  cover.advance(0);
  // Python takes longest, so it starts first. Its worker needs this thread free to get going.
  const worker = new Worker(`${folder}/worker.js`, { type: "module" });
  const page = import(`./${folder}/page.js`);
  page.catch(cover.failToLoad);
  worker.onerror = cover.failToLoad;
  worker.onmessage = ({ data: [name, value] }) => {
    if (name === "downloaded") page.then((it) => it.start(worker, cover)).catch(cover.failToLoad);
    else cover[name](value);
  };
}
