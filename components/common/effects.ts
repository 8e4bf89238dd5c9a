import { prefersStillness } from './motion.js';

interface Score {
  /** Steps of a pentatonic scale from C5, so that effects that overlap never clash. */
  readonly notes: readonly number[];
  /** Seconds between the notes, and seconds that each rings. */
  readonly apart: number;
  readonly ring: number;
  readonly volume: number;
  /** Milliseconds of vibration and of rest, in turn. */
  readonly pulses?: readonly number[];
}

const EFFECTS = {
  flip: { notes: [-2], apart: 0, ring: 0.09, volume: 0.1 },
  match: { notes: [0, 3], apart: 0.08, ring: 0.5, volume: 0.16, pulses: [15] },
  mismatch: { notes: [-4, -6], apart: 0.11, ring: 0.22, volume: 0.11 },
  star: { notes: [8], apart: 0, ring: 0.6, volume: 0.1, pulses: [10] },
  won: {
    notes: [0, 2, 3, 5, 7],
    apart: 0.09,
    ring: 0.9,
    volume: 0.14,
    pulses: [20, 70, 20, 70, 60],
  },
  lost: { notes: [-1, -3, -5, -6], apart: 0.18, ring: 0.6, volume: 0.13 },
} satisfies Record<string, Score>;

export type Effect = keyof typeof EFFECTS;

const SCALE = [0, 2, 4, 7, 9];
/** Higher than this, an effect would be shrill. */
const MOST_LIFT = 6;
/** A struck wooden bar: each partial's multiple of the pitch, and its share of the volume and the ring. */
const PARTIALS = [
  [1, 1],
  [4, 0.2],
] as const;

const pitchOf = (step: number) =>
  523.25 * 2 ** (Math.floor(step / 5) + (SCALE.at(step % 5) ?? 0) / 12);

let context: AudioContext | undefined;
let sounding = 0;
/** The latest effect that waits for the audio device. */
let awaited: [Effect, number] | undefined;

function strike(audio: AudioContext, pitch: number, start: number, ring: number, volume: number) {
  const tone = new OscillatorNode(audio, { frequency: pitch });
  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.005)
    .exponentialRampToValueAtTime(0.0005, start + ring);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(start + ring);
  sounding++;
  // A running context keeps the audio hardware awake even in silence.
  tone.onended = () => {
    if (--sounding === 0) void audio.suspend();
  };
}

/** A browser complains of a vibration in a page that has not been used. */
function vibrate(pulses: readonly number[]) {
  if ('vibrate' in navigator && navigator.userActivation.hasBeenActive && !prefersStillness())
    navigator.vibrate([...pulses]);
}

function openDevice() {
  context = new AudioContext();
  if (awaited) playEffect(...awaited);
}

/**
 * Synthesises a short effect, and lets a device that can vibrate do so. `lift` makes it that many
 * notes higher, and firmer. Call it within the user's gesture, or the browser stays silent.
 */
export function playEffect(effect: Effect, lift = 0): void {
  if (!context) {
    // Opening the audio device takes tens of milliseconds, so the tap is first answered on screen.
    if (!awaited) requestAnimationFrame(() => setTimeout(openDevice));
    awaited = [effect, lift];
    return;
  }
  const audio = context;
  void audio.resume();
  const { notes, apart, ring, volume, pulses }: Score = EFFECTS[effect];
  const raised = Math.min(lift, MOST_LIFT);
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * apart;
    for (const [multiple, share] of PARTIALS)
      strike(audio, multiple * pitchOf(note + raised), start, share * ring, share * volume);
  });
  if (pulses) vibrate(pulses.map((length) => length + 6 * raised));
}
