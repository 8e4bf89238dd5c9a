const LESSON_WORDS = `lesson unit chapter week section part module topic level lektion kapitel
  einheit woche teil leçon unité chapitre semaine lección unidad capítulo tema semana lição unidade
  lezione unità capitolo les hoofdstuk lekcja rozdział урок глава раздел тема`.split(/\s+/);

const LESSON = new RegExp(
  `^(?:(?:${LESSON_WORDS.join('|')}) ?\\d|第 ?[\\d一二三四五六七八九十]+ ?[课課章单單周週]|제? ?\\d+ ?과)`,
  'iu',
);

/** Such as “Lesson 3”. */
export const isLesson = (text: string): boolean => LESSON.test(text);

/** A code fence, or a row of dashes. */
export const isDivider = (text: string): boolean =>
  text.startsWith('```') || (/^[-=_*~:|+ ]+$/.test(text) && /([-=_*~])\1\1|-:|:--|-\|/.test(text));

/** A lesson's name, or a line marked as a heading or comment. `#ff0000` is neither. */
export const isHeading = (text: string): boolean =>
  isLesson(text) || /^(?:# \S|##|[-=*]{3,} ?\p{L})/u.test(text);

export const withoutHeadingMarks = (text: string): string =>
  text.replace(/^[#=*-]{1,20} ?| ?[#=*-]{2,20}$|[:：]$/g, '');
