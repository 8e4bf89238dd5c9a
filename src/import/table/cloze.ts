import { textOf, type Cell, type Row } from './table.js';

/** `{{c1::answer::hint}}`, with no other inside it. One gap may be on several cards: `c1,2`. */
const INNERMOST = /\{\{c(\d+(?:,\d+)*)::((?:(?!\{\{c[\d,]+::).)*?)\}\}/gs;
const NUMBERS = /\{\{c(\d+(?:,\d+)*)::/g;
const GAP = '…';
const MAX_DEPTH = 8;
const MAX_GAPS = 100;

const numbersIn = (list: string) => list.split(',').map(Number);

function ask(text: string, asked: number) {
  const answers: string[] = [];
  const fill = (_: string, numbers: string, inside: string) => {
    const [answer = ''] = inside.split('::');
    if (!numbersIn(numbers).includes(asked)) return answer;
    answers.push(answer.trim());
    return GAP;
  };
  let question = text;
  for (let depth = 0; depth < MAX_DEPTH && question.includes('{{c'); depth++) {
    question = question.replace(INNERMOST, fill);
  }
  return { question, answer: [...new Set(answers)].join(', ') };
}

const withText = (cell: Cell, text: string): Cell =>
  typeof cell === 'string' ? text : { ...cell, text };

/**
 * Gives an Anki cloze note a row for each of its gaps, which pairs the sentence with what is missing
 * from it. The field after the sentence is the note. Any other row is given back as it is.
 */
export function clozeRows(row: Row, metadata: readonly number[] = []): Row[] {
  const fields = row.cells.filter((_, column) => !metadata.includes(column));
  const at = fields.findIndex((cell) => textOf(cell).search(NUMBERS) >= 0);
  const [sentence, note] = fields.slice(at);
  if (at < 0 || !sentence) return [row];
  const text = textOf(sentence);
  const gaps = new Set([...text.matchAll(NUMBERS)].flatMap(([, list = '']) => numbersIn(list)));
  return [...gaps]
    .sort((a, b) => a - b)
    .slice(0, MAX_GAPS)
    .map((gap) => {
      const { question, answer } = ask(text, gap);
      return { ...row, card: { face: withText(sentence, question), match: answer, note } };
    });
}
