// The service worker: it keeps one whole build of the site, for when there is no network.
// The builder fills in these two. A new build changes them, and so installs itself.
const FOLDER = "$GAME";
const FILES = "$FILES".split(" ");

const PATIENCE = 3000; // milliseconds for the network to answer
const { scope } = registration;
const PAGE = `${scope}index.html`; // some hosts refuse the address of a folder
const CACHE = scope + FOLDER;

// Fetches whatever is missing. The page goes in last, so it is kept only with all that it needs.
async function keepTheBuild() {
  const cache = await caches.open(CACHE);
  const missing = [];
  for (const name of FILES) {
    if (!(await cache.match(`${FOLDER}/${name}`))) missing.push(`${FOLDER}/${name}`);
  }
  await cache.addAll(missing);
  if (await cache.match(PAGE)) return;
  const response = await fetch(PAGE, { cache: "no-cache" });
  const text = await response.text();
  if (!text.includes(FOLDER)) throw new Error("The site is being rebuilt.");
  // A copy, since a response that came by a redirect may not answer a navigation.
  await cache.put(PAGE, new Response(text, { headers: { "Content-Type": "text/html" } }));
}

async function dropOlderBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope}game-`) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

// The newest if it can be had. It names its own folder, so two builds are never mixed.
async function page(request) {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fetch(request);
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const newest = await fetch(request.url, { cache: "no-cache", redirect: "manual", signal });
    if (newest.type === "opaqueredirect") return newest; // for the browser to follow
    await newest.clone().blob(); // all of it must come in time, and not only its headers
    return newest.ok ? newest : kept;
  } catch {
    return kept;
  }
}

async function file(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepTheBuild().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const isThePage = address === scope || address === PAGE;
  if (isThePage && event.request.mode === "navigate") {
    event.respondWith(page(event.request));
    event.waitUntil(keepTheBuild().catch(console.warn)); // any page of this host may empty a cache
  } else if (address.startsWith(`${scope}${FOLDER}/`)) {
    event.respondWith(file(event.request));
  }
});
