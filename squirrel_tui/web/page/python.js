// Fetching Pyodide and the game, and starting Python with the game imported.
//
// The first visit keeps a snapshot of Python's memory, taken before any game is opened, and later
// visits start from that. Pyodide does not promise this feature, so its version is pinned.
const CACHE = new URL(".", location).href.slice(0, -1); // offline.js drops it with its build
const SNAPSHOT = "snapshot";

async function unpacked(name, advance) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      advance(chunk.length);
      next.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"));
  return new Response(body).arrayBuffer();
}

// Every file is fetched here, since Pyodide would wait for ever for one that it failed to get.
export async function download(advance) {
  const packed = ["pyodide.bin", "python.bin", "game.bin", "lock.bin"];
  const [loader, engine, snapshot, wasm, library, game, lock] = await Promise.all([
    import("./pyodide.js"),
    import("./pyodide.asm.js"),
    readSnapshot().catch(() => undefined), // plain http has no caches
    ...packed.map((name) => unpacked(name, advance)),
  ]);
  return { loader, engine, snapshot, wasm, library, game, lock };
}

export async function startPython(parts, env) {
  if (parts.snapshot) {
    try {
      return await start(parts, env);
    } catch (error) {
      console.warn(error);
    }
  }
  const pyodide = await start({ ...parts, snapshot: undefined }, env);
  pyodide.runPython("import gc, sys; gc.disable(); sys.path.insert(0, '/game')");
  pyodide.runPython("import squirrel_tui.web.app");
  keepSnapshot(pyodide).catch(console.warn);
  return pyodide;
}

async function start({ loader, engine, snapshot, wasm, library, game, lock }, env) {
  const files = {
    "pyodide.asm.wasm": new Response(wasm, { headers: { "Content-Type": "application/wasm" } }),
    "python_stdlib.zip": new Response(library),
    "pyodide-lock.json": new Response(lock),
  };
  // Pyodide fetches these by name. Nothing else in this worker fetches after it.
  self.fetch = async (url) => files[String(url).split("/").pop()];
  const pyodide = await loader.loadPyodide({
    indexURL: new URL(".", location).href,
    env,
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
    async createPyodideModule(settings) {
      const module = await engine.default(settings);
      if (snapshot) module.growMemory(snapshot.byteLength);
      return module;
    },
  });
  pyodide.unpackArchive(game, "zip", { extractDir: "/game" }); // a snapshot holds no files
  return pyodide;
}

async function readSnapshot() {
  const kept = await caches.match(SNAPSHOT, { cacheName: CACHE });
  const isOfThisBrowser = kept?.headers.get("Made-By") === navigator.userAgent;
  return isOfThisBrowser ? kept.arrayBuffer() : undefined;
}

async function keepSnapshot(pyodide) {
  if (!self.caches) return;
  const headers = { "Made-By": navigator.userAgent };
  const snapshot = new Response(pyodide.makeMemorySnapshot(), { headers });
  const cache = await caches.open(CACHE);
  await cache.put(SNAPSHOT, snapshot);
}

// After a crash, so that a reload does not start from the same memory.
export async function forgetSnapshot() {
  const cache = await self.caches?.open(CACHE);
  await cache?.delete(SNAPSHOT);
}
