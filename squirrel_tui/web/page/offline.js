// The service worker: it keeps one whole build of the site, for when there is no network.
// The builder fills in these two. A new build changes them, and so installs itself.
const FOLDER = "$GAME";
const FILES = "$FILES".split(" ");

const PATIENCE = 3000; // milliseconds for the network to answer
const { scope } = registration;
const CACHE = scope + FOLDER;

async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  const text = await page.clone().text();
  if (!text.includes(FOLDER)) throw new Error("The site is being rebuilt.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => `${FOLDER}/${name}`)); // all of them, or none
  await cache.put(scope, page);
  await skipWaiting();
}

async function dropOlderBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope}game-`) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

// The newest if it can be had. It names its own folder, so two builds are never mixed.
async function page(request) {
  const kept = await caches.match(scope, { cacheName: CACHE });
  if (!kept) return fetch(request);
  try {
    const newest = await fetch(scope, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
    await newest.clone().blob(); // all of it must come in time, and not only its headers
    return newest.ok && !newest.redirected ? newest : kept;
  } catch {
    return kept;
  }
}

async function file(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const isThePage = address === scope || address === `${scope}index.html`;
  if (isThePage && event.request.mode === "navigate") event.respondWith(page(event.request));
  else if (address.startsWith(`${scope}${FOLDER}/`)) event.respondWith(file(event.request));
});
