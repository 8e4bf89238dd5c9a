export const PIN_LENGTH = 6;

const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps each script's digits together, from 0 to 9. Some such runs lie side by side. */
function valueOf(digit: string) {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (isDigit(code - before - 1)) before++;
  return before % 10;
}

/** The digits of what was typed or pasted, in whatever script, as 0 to 9. */
export const digitsIn = (typed: string): string =>
  (typed.match(/\p{Nd}/gu) ?? []).map(valueOf).join('');

export type PinFailure = 'wrongPin' | 'tooManyPins' | 'noRaceServer';
type PinAnswer = { readonly code: string } | { readonly failure: PinFailure };

/** Milliseconds. A server that has had many wrong PINs is slow on purpose. */
const PATIENCE = 20_000;

/** Asks a server which race has this PIN. */
export async function lookUp(server: string, pin: string): Promise<PinAnswer> {
  try {
    const response = await fetch(`${server}pins/${pin}`, { signal: AbortSignal.timeout(PATIENCE) });
    if (response.status === 429) return { failure: 'tooManyPins' };
    // A site that is no race server answers too, but with neither of these.
    const { code, cause } = (await response.json()) as { code?: unknown; cause?: unknown[] };
    if (response.ok && typeof code === 'string') return { code };
    return { failure: cause?.[0] === 'wrongPin' ? 'wrongPin' : 'noRaceServer' };
  } catch {
    return { failure: 'noRaceServer' };
  }
}
