// Runs the app in Pyodide, and passes messages between it and the page.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const HOME = "/saves";
const fetchAsIs = fetch;
const post = (...message) => postMessage(message);
self.onunhandledrejection = ({ reason }) => post("crash", reason.type ?? String(reason));

async function unpacked(name, type) {
  const response = await fetchAsIs(name);
  if (!response.ok) throw new Error(`${name} could not be loaded.`);
  const counter = new TransformStream({
    transform(chunk, next) {
      post("progress", chunk.length);
      next.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

async function load() {
  const packed = {
    "pyodide.asm.wasm": unpacked("pyodide.bin", "application/wasm"),
    "python_stdlib.zip": unpacked("python.bin", "application/zip"),
  };
  self.fetch = (url) => packed[String(url).split("/").pop()] ?? fetchAsIs(url);
  const game = unpacked("game.bin", "application/zip").then((it) => it.arrayBuffer());
  const env = { SQUIRREL_TUI_HOME: HOME, COLORTERM: "truecolor", TERM: "xterm-256color" };
  const indexURL = new URL(".", location).href;
  const pyodide = await loadPyodide({ indexURL, createPyodideModule, env });
  pyodide.unpackArchive(await game, "zip", { extractDir: "/game" });
  pyodide.runPython("import gc, sys; gc.disable(); sys.path.insert(0, '/game')");
  serve(pyodide.FS, pyodide.pyimport("squirrel_tui.web.app").WebApp);
}

function serve(disk, WebApp) {
  let app;
  const tell = (name, ...values) => {
    if (name !== "save") return post(name, ...values);
    const names = disk.readdir(HOME).filter((it) => !it.startsWith("."));
    post(name, new Map(names.map((it) => [it, disk.readFile(`${HOME}/${it}`)])));
  };
  self.onmessage = async ({ data: [name, ...values] }) => {
    if (name === "open_file") disk.writeFile(values[0], values.pop());
    if (name !== "boot") return app[name](...values);
    const [files, address, isTouched, ...size] = values;
    disk.mkdir(HOME);
    for (const [file, content] of files || []) disk.writeFile(`${HOME}/${file}`, content);
    app = WebApp(tell, address, isTouched);
    await app.boot(...size);
  };
  post("loaded");
}

load();
