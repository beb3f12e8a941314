// Keeps one whole release for use offline. The build fills in the first two values.

const RELEASE = "__RELEASE__";
const FILES = ["__FILES__"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Sites under different paths of one host share their caches.
const PREFIX = `gomoku ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const PAGE = "index.html";

/** All of the release or none: a failure leaves the old one in charge. */
async function install() {
  const responses = await Promise.all(
    FILES.map(async (file) => {
      // Some hosts redirect index.html, and a redirected response cannot answer a navigation.
      const response = await fetch(file === PAGE ? "./" : file, {
        cache: file.startsWith("assets/") ? "default" : "no-cache",
      });
      if (!response.ok) throw new Error(`${file}: ${response.status}`);
      return new Response(await response.blob(), {
        headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
      });
    }),
  );
  const page = await responses[FILES.indexOf(PAGE)].clone().text();
  const named = page.match(/assets\/[\w./-]+/g) ?? [];
  if (named.length === 0 || !named.every((asset) => FILES.includes(asset))) {
    throw new Error("the page is of another release");
  }
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
}

/** A browser that is short of room may empty the cache, and leave this worker in place. */
async function refill() {
  const kept = await (await caches.open(CACHE)).keys();
  // Offline, or with another release on the host, this fails and changes nothing.
  if (kept.length < FILES.length) await install().catch(() => {});
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const isPage = new URL(request.url).pathname === new URL(worker.registration.scope).pathname;
  const kept = await caches.match(isPage ? PAGE : request, { cacheName: CACHE, ignoreSearch: true });
  return kept ?? fetch(request);
}

/**
 * Takes over only if the page that asks is the only one open: another may be in mid-game.
 * @param {ExtendableMessageEvent} event
 */
async function takeOver(event) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(worker.registration.scope)).length <= 1) {
    await worker.skipWaiting();
  } else {
    event.source?.postMessage("not now");
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(event.data === "refill" ? refill() : takeOver(event)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
