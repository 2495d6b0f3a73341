/** One voice of a sound: a tone that may glide to another pitch, or a hiss around a pitch. Times are in seconds. */
interface Voice {
  wave: OscillatorType | 'noise';
  pitch: number;
  to?: number;
  at?: number;
  length: number;
  volume: number;
}

const tune = (pitches: number[], gap: number, length = 0.25): Voice[] =>
  pitches.map((pitch, index) => ({ wave: 'triangle', pitch, at: index * gap, length, volume: 0.16 }));

const rattle = (times: number[], pitch: number): Voice[] =>
  times.map((at, index) => ({ wave: 'noise', pitch: pitch + (index % 3) * 350, at, length: 0.04, volume: 0.4 }));

const SOUNDS = {
  tap: [{ wave: 'sine', pitch: 620, to: 480, length: 0.05, volume: 0.14 }],
  card: [{ wave: 'noise', pitch: 2200, to: 900, length: 0.11, volume: 0.35 }],
  flip: [{ wave: 'noise', pitch: 1200, to: 3400, length: 0.08, volume: 0.35 }],
  shuffle: rattle([0, 0.04, 0.08, 0.115, 0.15, 0.18, 0.21, 0.24, 0.27], 2600),
  dice: rattle([0, 0.07, 0.12, 0.21, 0.27, 0.38], 1300),
  step: [{ wave: 'sine', pitch: 340, to: 190, length: 0.07, volume: 0.3 }],
  slap: [
    { wave: 'noise', pitch: 1100, length: 0.09, volume: 0.8 },
    { wave: 'sine', pitch: 160, to: 60, length: 0.12, volume: 0.4 },
  ],
  hit: [
    { wave: 'noise', pitch: 500, to: 150, length: 0.22, volume: 0.7 },
    { wave: 'triangle', pitch: 130, to: 45, length: 0.25, volume: 0.4 },
  ],
  pop: [{ wave: 'sine', pitch: 380, to: 920, length: 0.09, volume: 0.2 }],
  tick: [{ wave: 'square', pitch: 1100, length: 0.025, volume: 0.04 }],
  collect: tune([784, 988, 1319], 0.055, 0.14),
  good: tune([659, 880], 0.09),
  bad: [{ wave: 'sawtooth', pitch: 190, to: 95, length: 0.35, volume: 0.07 }],
  alert: tune([988, 988], 0.11, 0.09),
  turn: tune([587, 784], 0.12, 0.35),
  win: tune([523, 659, 784, 1047, 784, 1047], 0.12, 0.4),
  lose: tune([440, 392, 330], 0.2, 0.45),
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let muted = false;

export function setMuted(on: boolean): void {
  muted = on;
}

function sourceOf(audio: AudioContext, voice: Voice): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (voice.wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: voice.wave });
    return [oscillator, oscillator, oscillator.frequency];
  }
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  const hiss = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass' });
  return [hiss, hiss.connect(filter), filter.frequency];
}

/** Silent when muted, and until the player has touched the page, as browsers demand. */
export function playSound(name: SoundName, delayMs = 0): void {
  if (muted || typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state === 'suspended') context.resume().catch(() => {});
  for (const voice of SOUNDS[name] as Voice[]) {
    const start = context.currentTime + delayMs / 1000 + (voice.at ?? 0);
    const end = start + voice.length;
    const [source, output, pitch] = sourceOf(context, voice);
    pitch.setValueAtTime(voice.pitch, start).exponentialRampToValueAtTime(voice.to ?? voice.pitch, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(voice.volume, start + 0.005)
      .exponentialRampToValueAtTime(0.001, end);
    output.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}
