/** The part of the items, from 0 to 1, that pass a test. */
export const shareOf = <Item>(
  items: readonly Item[],
  passes: (item: Item, index: number) => unknown,
): number => items.filter(passes).length / (items.length || 1);

export const wordsIn = (text: string): string[] => text.split(/\s+/);

/** Whether numbers mostly go up by one, as those of a numbered list do. It may start over at 1. */
export function countUp(numbers: readonly number[]): boolean {
  const steps = numbers.slice(1).map((number, before) => number - (numbers[before] ?? 0));
  const rising = shareOf(steps, (step) => step === 1);
  const restarting = shareOf(
    steps,
    (step, at) => steps[at - 1] === 1 && step < 0 && numbers[at + 1] === 1,
  );
  return rising + restarting > 0.6 && shareOf(steps, (step) => step === 0) < 0.15;
}

const LESSON_WORDS =
  wordsIn(`lesson unit chapter week section part module topic level lektion kapitel
  einheit woche teil leçon unité chapitre semaine lección unidad capítulo tema semana lição unidade
  lezione unità capitolo les hoofdstuk lekcja rozdział урок глава раздел тема`);

const LESSON = new RegExp(
  `^(?:(?:${LESSON_WORDS.join('|')}) ?\\d|第 ?[\\d一二三四五六七八九十]+ ?[课課章单單周週]|제? ?\\d+ ?과)`,
  'iu',
);

/** Such as “Lesson 3”. */
export const isLesson = (text: string): boolean => LESSON.test(text);

const DIVIDER = /^[-=_*~:|+ ]{3,}$/;
/** Such as `# Animals` and `=== Animals ===`, but not `#ff0000`. */
const MARKED_HEADING = /^(?:# \S|##|[-=*]{3,} ?\p{L})/u;
const LEAD_IN = /.[:：]$/;

export const isDivider = (text: string): boolean => DIVIDER.test(text);

export const isMarkedHeading = (text: string): boolean =>
  isDivider(text) || MARKED_HEADING.test(text);

export const looksLikeHeading = (text: string): boolean =>
  isMarkedHeading(text) || isLesson(text) || LEAD_IN.test(text);
