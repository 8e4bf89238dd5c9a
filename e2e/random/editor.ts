import assert from 'node:assert/strict';
import { makeDeck, stored } from '../author.js';
import { records, tapButton } from '../player.js';

const SIDES = ['face', 'match'];
const LETTERS = [...'ab ß猫<&"'];
const BLANK = ['', ''];

/** What the editor should hold: rows of two texts, and the steps to undo and redo. */
class Model {
  past = [];
  future = [];

  constructor(rows) {
    this.rows = rows;
  }

  /** Typing on in one field is one step. */
  change(rows, run) {
    if (!run || run !== this.run) this.past.push(this.rows);
    Object.assign(this, { rows, run, future: [] });
  }

  step(from, to) {
    if (!from.length) return;
    to.push(this.rows);
    Object.assign(this, { rows: from.pop(), run: undefined });
  }
}

const drawnRows = (page) =>
  page
    .locator('pair-row')
    .evaluateAll((rows) =>
      rows.map(({ index, shadowRoot }) => [
        index,
        [...shadowRoot.querySelectorAll('textarea')].map(({ value }) => value),
      ]),
    );

export async function editAtRandom(user, steps) {
  const { page } = user;
  const { keyboard } = page;
  const first = Array.from({ length: 5 }, (_, row) => [
    `Wort ${'abcde'[row]}`,
    `term ${'vwxyz'[row]}`,
  ]);
  await makeDeck(page, first.map((row) => row.join('\t')).join('\n'), { then: 'edit' });
  const fragment = new URL(page.url()).hash;
  let model = new Model(first);

  /** Gives the focus to a control of any row that is drawn, and returns the row's place. */
  const enter = (control) =>
    page.locator('pair-row').evaluateAll(
      (rows, [share, control]) => {
        const row = rows[Math.floor(share * rows.length)];
        const field = row.shadowRoot.getElementById(control);
        field.focus();
        field.setSelectionRange?.(field.value.length, field.value.length);
        return row.index;
      },
      [user.random(), control],
    );

  async function write(act) {
    const side = user.below(2);
    const at = await enter(SIDES[side]);
    const [before, text] = [model.rows[at][side], await act(model.rows[at][side])];
    if (text !== before)
      model.change(model.rows.with(at, model.rows[at].with(side, text)), `${at} ${side}`);
  }

  async function type(text) {
    const letter = user.pick(LETTERS);
    await keyboard.type(letter);
    return text + letter;
  }

  async function erase(text) {
    if (text) await keyboard.press('Backspace');
    return text.slice(0, -1);
  }

  async function insert() {
    const at = await enter('match');
    await keyboard.press('Control+Enter');
    model.change(model.rows.toSpliced(at + 1, 0, BLANK));
  }

  async function add() {
    await tapButton(page, 'Add pair');
    if (model.rows.at(-1).join('').trim()) model.change([...model.rows, BLANK]);
  }

  async function remove() {
    const at = await enter('remove');
    await keyboard.press('Enter');
    model.change(model.rows.length > 1 ? model.rows.toSpliced(at, 1) : [BLANK]);
  }

  async function move() {
    const [at, by] = [await enter(user.pick(['face', 'grip'])), user.pick([-1, 1])];
    await keyboard.press(by < 0 ? 'Alt+ArrowUp' : 'Alt+ArrowDown');
    const { rows } = model;
    if (rows[at + by]) model.change(rows.with(at, rows[at + by]).with(at + by, rows[at]));
  }

  async function swap() {
    const at = await enter('details');
    await keyboard.press('Enter');
    await tapButton(page, 'Swap sides');
    await keyboard.press('Escape');
    await page.locator('side-fields').first().waitFor({ state: 'detached' });
    const [word, match] = model.rows[at];
    model.change(word.trim() && !match.trim() ? model.rows : model.rows.with(at, [match, word]));
  }

  const retrace = (key, from, to) => async () => {
    await keyboard.press(key);
    model.step(model[from], model[to]);
  };

  async function reload() {
    await stored(page);
    await user.reload();
    model = new Model(model.rows);
  }

  async function check() {
    await page.locator('pair-row textarea').first().waitFor();
    await stored(page);
    const drawn = await drawnRows(page);
    assert.deepEqual(
      drawn,
      drawn.map(([index]) => [index, model.rows[index]]),
    );
    const [{ cards }] = await records(page, 'drafts');
    assert.deepEqual(
      cards.map((card) => SIDES.map((side) => card[side]?.text ?? '')),
      model.rows,
    );
  }

  await user.wander(
    steps,
    {
      type: [8, () => write(type)],
      erase: [2, () => write(erase)],
      insert: [2, insert],
      add: [1, add],
      remove: [2, remove],
      move: [3, move],
      swap: [1, swap],
      undo: [3, retrace('Control+z', 'past', 'future')],
      redo: [2, retrace('Control+y', 'future', 'past')],
      scroll: [1, () => page.mouse.wheel(0, user.below(1200) - 600)],
      resize: [1, user.resize],
      network: [1, user.switchNetwork],
      reload: [1, reload],
      leave: [1, () => user.comeBackTo(fragment)],
    },
    check,
  );
}
