const subtags = (tag: string) => tag.toLowerCase().split(/[-_]/);

/**
 * The device's best voice for a language. A voice on the network would send the card's text to its
 * maker, and one of another language would teach the wrong sounds, so neither will do.
 */
function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const [language, ...wished] = subtags(lang);
  const region = wished.at(-1) ?? likelyRegion(lang);
  const worth = (voice: SpeechSynthesisVoice) =>
    2 * Number(subtags(voice.lang).includes(region, 1)) + Number(voice.default);
  return voices()
    .filter((voice) => voice.localService && subtags(voice.lang)[0] === language)
    .sort((a, b) => worth(b) - worth(a))[0];
}

/** So that `zh` gets Mandarin rather than Cantonese. */
function likelyRegion(language: string) {
  return /^[a-z]{2,3}$/i.test(language)
    ? (new Intl.Locale(language).maximize().region?.toLowerCase() ?? '')
    : '';
}

/** Browsers list their voices only some time after they are first asked. Web views may have none. */
export const voices = (): SpeechSynthesisVoice[] =>
  'speechSynthesis' in globalThis ? speechSynthesis.getVoices() : [];

/** Says the text, if there is a voice for it, and returns a way to cut it short. */
export function say(text: string, lang: string): (() => void) | undefined {
  const voice = voiceFor(lang);
  if (!voice) return undefined;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  let isOver = false;
  utterance.onend = utterance.onerror = () => (isOver = true);
  speechSynthesis.speak(utterance);
  // Cancelling silences the whole page, so it is done only while this text is being said.
  return () => {
    if (!isOver) speechSynthesis.cancel();
    isOver = true;
  };
}
