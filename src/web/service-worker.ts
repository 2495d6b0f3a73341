// Keeps the whole site for use offline. It is built apart, as sw.js, and is told these two by the build.
declare const FILES: string[];
declare const BUILD: string;

interface WorkerEvent {
  request: Request;
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// The page's types and a service worker's cannot be loaded together, so the little that is used is named here.
const worker = globalThis as unknown as {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const CACHE = `${scope} ${BUILD}`;
const PATIENCE_MS = 3000;

// A new build never skips the wait: until every page of the old one has closed, they keep all their files.
worker.addEventListener('install', (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(['./', ...FILES])));
});

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));

/** From the server if it answers, so that a page is never older than the tables that it joins. */
async function page(request: Request): Promise<Response> {
  const fetched = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetched.catch(() => undefined), late]);
  if (fresh && fresh.status < 500) return fresh;
  return (await caches.match(scope, { cacheName: CACHE, ignoreVary: true })) ?? fetched;
}

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length);
  if (request.mode === 'navigate' && !path.startsWith('api/')) event.respondWith(page(request));
  else if (path.startsWith('assets/') || FILES.includes(path)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});

async function showTable(url: string): Promise<void> {
  const open = (await worker.clients.matchAll()).find((client) => client.url === url);
  await (open ? open.focus() : worker.clients.openWindow(url));
}

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data));
});

export {};
