// The service worker, which keeps a copy of the site so that it plays offline.
const BUILD = "$build";
const FILES = $files;
const PREFIX = `gridiron ${registration.scope} `;
// On a connection that answers more slowly than this, the kept page is used.
const PATIENCE_MILLISECONDS = 3000;

async function keepFiles() {
  const cache = await caches.open(PREFIX + BUILD);
  await cache.addAll([new Request("index.html", { cache: "no-cache" }), ...FILES]);
  await skipWaiting();
}

// The build before this one stays, since an open tab may still be running it.
async function dropOldBuilds() {
  const older = (await caches.keys()).filter((it) => it.startsWith(PREFIX) && it !== PREFIX + BUILD);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

// Only the page keeps its address from build to build, so only it is asked for afresh.
async function latestPage(request) {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const response = await fetch(request.url, { cache: "no-cache", signal }).catch(() => null);
  if (response?.ok) return response.redirected ? Response.redirect(response.url) : response;
  return caches.match("index.html", { cacheName: PREFIX + BUILD });
}

oninstall = (event) => event.waitUntil(keepFiles());
onactivate = (event) => event.waitUntil(dropOldBuilds());
onfetch = (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(registration.scope).pathname.length);
  if (path === "" || path === "index.html") event.respondWith(latestPage(request));
  else event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
};
