// Runs the app in Pyodide, and passes messages between it and the page.
import { download, forgetSnapshot, startPython } from "./python.js";

const HOME = "/saves";
const ENVIRONMENT = { SQUIRREL_TUI_HOME: HOME, COLORTERM: "truecolor", TERM: "xterm-256color" };
const post = (...message) => postMessage(message);

let python; // a promise, from the time that the files have arrived
let disk;
let app;

function tell(name, ...values) {
  if (name === "crash") forgetSnapshot().catch(console.warn);
  if (name === "save") {
    const names = disk.readdir(HOME).filter((it) => !it.startsWith("."));
    post(name, new Map(names.map((it) => [it, disk.readFile(`${HOME}/${it}`)])));
  } else {
    post(name, ...values.map((it) => it.toJs?.({ dict_converter: Object.fromEntries }) ?? it));
  }
}

// The start, and a file for the app to open. Any other goes straight to the app.
const ownMessages = {
  async boot(files, visit, size) {
    const pyodide = await python;
    disk = pyodide.FS;
    disk.mkdir(HOME);
    for (const [file, content] of files) disk.writeFile(`${HOME}/${file}`, content);
    app = pyodide.pyimport("squirrel_tui.web.app").WebApp(tell, ...visit);
    await app.boot(...size);
  },
  file(method, name, content) {
    disk.writeFile(name, content);
    app[method](name);
  },
};

self.onmessage = async ({ data: [name, ...values] }) => {
  const receiver = name in ownMessages ? ownMessages : app;
  return receiver[name](...values);
};
self.onunhandledrejection = ({ reason }) => tell("crash", reason.type ?? String(reason));

download((bytes) => post("advance", bytes)).then(
  (parts) => {
    post("downloaded");
    python = startPython(parts, ENVIRONMENT);
  },
  (error) => post("failToLoad", String(error)),
);
