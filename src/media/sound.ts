import { Problem } from '../deck/problem.js';
import type { Medium } from './bundle.js';
import { mediumOf } from './medium.js';
import { headOf, soundFormatOf } from './signature.js';
import { bytesOf, type Bytes } from './strip/bytes.js';
import { stripSound } from './strip/sound.js';
import { hasVideo } from './video.js';

/** Decoding takes up to a hundred times a file's size in memory. */
const MAX_DECODED_BYTES = 1e6;
const PATIENCE_MS = 2000;

/** Takes the tags out of a file or a recording, and checks that it is a sound that plays. */
export async function prepareSound(file: Blob, name: string, head?: string): Promise<Medium> {
  const format = soundFormatOf(head ?? (await headOf(file)));
  if (!format) throw new Problem('brokenSound', name);
  if (await hasVideo(file, format)) throw new Problem('isVideo', name);
  const bare = stripSound(await bytesOf(file));
  const medium = await mediumOf(bare.bytes, bare.format);
  if ((await decodes(bare.bytes)) || (await loads(medium.blob))) return medium;
  throw new Problem('brokenSound', name);
}

/** Answers without a tap, on iOS and in a hidden tab too. */
async function decodes(sound: Bytes): Promise<boolean> {
  if (sound.length > MAX_DECODED_BYTES) return false;
  try {
    await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(sound.slice().buffer);
    return true;
  } catch {
    return false;
  }
}

/** For long sounds, and for formats that a browser plays but does not hand to Web Audio. */
async function loads(sound: Blob): Promise<boolean> {
  const address = URL.createObjectURL(sound);
  const audio = new Audio(address);
  let timer;
  const loaded = await new Promise<boolean>((resolve) => {
    audio.onloadeddata = () => resolve(audio.duration !== 0);
    audio.onerror = () => resolve(false);
    // iOS loads nothing before a tap, which leaves only the format to go by.
    timer = setTimeout(() => resolve(audio.canPlayType(sound.type) !== ''), PATIENCE_MS);
  });
  clearTimeout(timer);
  audio.removeAttribute('src');
  audio.load();
  URL.revokeObjectURL(address);
  return loaded;
}
