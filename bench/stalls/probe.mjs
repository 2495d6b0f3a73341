// Loaded into the server. On SIGUSR2 it prints the longest turn of the event loop and the largest heap since it was last asked.
import { openSync, readSync } from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  // Linux gives this thread's processor time, so that a wait for a core is not taken for a stall.
  const file = openSync('/proc/thread-self/schedstat');
  const buffer = Buffer.alloc(64);
  const busyMs = () => Number.parseInt(buffer.toString('latin1', 0, readSync(file, buffer, 0, 64, 0)), 10) / 1e6;
  let last = busyMs();
  let most = { stallMs: 0, heapBytes: 0 };
  setInterval(() => {
    const now = busyMs();
    most.stallMs = Math.max(most.stallMs, now - last);
    last = now;
  }, 2).unref();
  setInterval(() => {
    most.heapBytes = Math.max(most.heapBytes, getHeapStatistics().used_heap_size);
  }, 50).unref();
  process.on('SIGUSR2', () => {
    console.log(JSON.stringify(most));
    most = { stallMs: 0, heapBytes: 0 };
  });
}
