import { StoredMap } from '../stored-map.js';

/** One pupil at one homework. */
export interface Pupil {
  /** Where results go. */
  readonly address: string;
  /** Tells this homework from others with the same address. */
  readonly homework: string;
  readonly name: string;
}

/** The attempt that a pupil is at. Every tab adds to it, so that opening another tab loses no miss. */
export interface Worksheet extends Pupil {
  readonly attempt: string;
  /** As `packProgress` gives it. Empty until the attempt's first move. */
  readonly progress: string;
  readonly seconds: number;
}

const worksheets = new StoredMap<Worksheet>('flipdeck:pupil:');

/** "ada" and "Ada" are the same pupil. */
export const pupilKey = ({ homework, name }: Pupil): string =>
  JSON.stringify([homework, name.toLowerCase()]);

const newAttempt = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) =>
    part.toString(36).padStart(7, '0'),
  ).join('');

export function saveWorksheet(worksheet: Worksheet): Worksheet {
  worksheets.set(pupilKey(worksheet), worksheet);
  return worksheet;
}

export const beginAttempt = (pupil: Pupil): Worksheet =>
  saveWorksheet({ ...pupil, attempt: newAttempt(), progress: '', seconds: 0 });

export const worksheetOf = (pupil: Pupil): Worksheet =>
  worksheets.get(pupilKey(pupil)) ?? beginAttempt(pupil);

/** Those who have begun this homework on this device. */
export const pupilsAt = (homework: string): Pupil[] =>
  worksheets
    .values()
    .filter((one) => one.homework === homework)
    .map(({ address, name }) => ({ address, homework, name }))
    .sort((a, b) => a.name.localeCompare(b.name));

const tabKeyOf = (homework: string) => `flipdeck:pupil:${homework}`;

/** A reload keeps the pupil. Another tab asks, since another pupil may have the device by then. */
export function nameInTab(homework: string): string {
  try {
    return sessionStorage.getItem(tabKeyOf(homework)) ?? '';
  } catch {
    return '';
  }
}

export function keepNameInTab(homework: string, name: string): void {
  try {
    sessionStorage.setItem(tabKeyOf(homework), name);
  } catch {
    // After a reload, the game asks again.
  }
}
