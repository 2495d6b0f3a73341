let low = 0;
let high = 0;
const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);

function mix(word: number): void {
  low = Math.imul(low ^ word, 0x9e3779b1);
  low ^= low >>> 15;
  high = Math.imul(high + word + low, 0x85ebca6b);
  high ^= high >>> 13;
}

function mixData(data: unknown): void {
  if (typeof data === 'number' && (data | 0) === data) mix(data);
  else if (typeof data === 'number') {
    float[0] = data;
    mix(halves[0]);
    mix(halves[1]);
  } else if (typeof data === 'string') {
    mix(0x51000000 + data.length);
    for (let at = 0; at < data.length; at++) mix(data.charCodeAt(at));
  } else if (Array.isArray(data)) {
    mix(0x52000000 + data.length);
    for (let at = 0; at < data.length; at++) mixData(data[at]);
  } else if (typeof data === 'object' && data !== null) {
    for (const key in data) {
      mix(0x53000000 + key.length);
      for (let at = 0; at < key.length; at += 2) mix((key.charCodeAt(at) << 16) | key.charCodeAt(at + 1));
      mixData((data as Record<string, unknown>)[key]);
    }
    mix(0x54000000);
  } else mix(data === true ? 0x55000001 : data === false ? 0x55000002 : 0x55000003);
}

/** A quick 53-bit hash of plain data, which goes on from an earlier one. It tells positions apart, and guards nothing. */
export function hashData(data: unknown, earlier = 0): number {
  low = (earlier | 0) ^ 0x2545f491;
  high = (earlier / 2 ** 32) | 0;
  mixData(data);
  mix(0x56000000);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** A hash of an open state and of something more. It leaves out the options, who may act, and the timer. */
export function hashPosition(open: object, more: unknown): number {
  low = high = 0x2545f491;
  for (const key in open) {
    if (key !== 'options' && key !== 'acting' && key !== 'timer') mixData((open as Record<string, unknown>)[key]);
  }
  return hashData(more, (high >>> 11) * 2 ** 32 + (low >>> 0));
}
