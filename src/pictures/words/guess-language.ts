import { alternativesOf, verbIn, withoutArticle } from './forms.js';
import { GRAMMAR } from './grammar.js';
import { readSketch } from './sketch.js';
import { simplify } from './spelling.js';

const SAMPLE = 40;
/** Just more than one word, which a sketch may have got wrong. */
const HEAD_START = 1.1;
/** A sketch is wrong now and then, so one word or a small share of them proves nothing. */
const [FEWEST_WORDS, LEAST_SHARE] = [2, 0.1];

/**
 * The language that knows most of some words, without fetching each one's index. The user's own
 * languages have a head start, and in a tiny list need only one word.
 */
export async function guessLanguage(
  texts: readonly string[],
  preferred: readonly string[],
): Promise<string | undefined> {
  const { SKETCHES } = await import('./compiled/sketches.js');
  const stride = Math.ceil(texts.length / SAMPLE);
  const sample = texts.filter((_, place) => place % stride === 0);
  const scores = Object.entries(SKETCHES).map(([language, sketch]) => {
    const [has, grammar] = [readSketch(sketch), GRAMMAR[language] ?? {}];
    const words = sample.map((text) => {
      const [written = ''] = alternativesOf(text.slice(0, 100), grammar);
      const bare = withoutArticle(written, grammar) ?? verbIn(written, grammar);
      return { isKnown: has(simplify(bare ?? written)), isMarked: !!bare };
    });
    const known = words.filter(({ isKnown }) => isKnown).length;
    const marked = words.filter(({ isMarked }) => isMarked).length;
    const isPreferred = preferred.includes(language);
    const fewest = isPreferred && sample.length <= FEWEST_WORDS + 1 ? 1 : FEWEST_WORDS;
    const isEnough = known >= Math.max(fewest, LEAST_SHARE * sample.length);
    return { language, score: isEnough ? known + marked / 4 + (isPreferred ? HEAD_START : 0) : 0 };
  });
  const [best] = scores.sort((a, b) => b.score - a.score);
  return best?.score ? best.language : undefined;
}
