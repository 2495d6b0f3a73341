// Keeps the whole site for use offline. It is built apart, as sw.js, and is told these two by the build.
declare const FILES: string[];
declare const BUILD: string;

interface WorkerEvent {
  request: Request;
  notification: Notification;
  data: { json(): { table: string; title: string; body: string } } | null;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

interface PageClient {
  url: string;
  focus(): Promise<unknown>;
  postMessage(message: unknown, transfer: Transferable[]): void;
}

// The page's types and a service worker's cannot be loaded together, so the little that is used is named here.
const worker = globalThis as unknown as {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<PageClient[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const CACHE = `${scope} ${BUILD}`;
const PATIENCE_MS = 3000;
/** A browser lets a worker open a window only just after the tap. */
const ANSWER_MS = 400;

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

worker.addEventListener('push', (event) => {
  if (!event.data) return;
  const { table, title, body } = event.data.json();
  const options = {
    body,
    tag: table,
    renotify: true,
    icon: `${scope}icon-192.png`,
    data: `${scope}t/${encodeURIComponent(table)}`,
  };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** `client.url` does not follow `pushState`, so it serves only for a page that is asleep and does not answer. */
function pathOf(client: PageClient): Promise<string> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    client.postMessage('where', [port2]);
    setTimeout(() => resolve(new URL(client.url).pathname), ANSWER_MS);
  });
}

async function showTable(url: string): Promise<void> {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = pages[(await Promise.all(pages.map(pathOf))).indexOf(new URL(url).pathname)];
  await (open ? open.focus() : worker.clients.openWindow(url));
}

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data));
});

export {};
