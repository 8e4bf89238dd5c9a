import { until } from './room-client.js';

const BEHIND_MORE = [
  ...['Shuffle', 'Look', 'Top card', 'Die', 'Coin', 'Counters'],
  ...['Attach', 'Put on top', 'Copy', 'Reveal', 'Under deck', 'Shuffle in'],
];

/** Acts by touch on a phone and by mouse elsewhere, and waits until the table has answered. */
export function playerAt(page, seat, how) {
  const table = page.locator('card-table');
  const spot = (name, side = seat) =>
    page.locator(`table-board [data-spot^="${side} ${name}"]`).first();
  const view = () => table.evaluate(({ view }) => view);
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  /** Opens More first, the table's or the selected card's, if that is where the button is. */
  async function press(name) {
    if (BEHIND_MORE.includes(name) && !(await button(name).count())) await press('More');
    await button(name)[how]();
  }
  const touch = (...where) => spot(...where)[how]();
  async function does(action, steps) {
    const { length } = (await view()).log;
    await steps();
    const isDone = (line) => line.seat === seat && line.action === action;
    return until(async () => (await view()).log.slice(length).find(isDone));
  }
  return {
    page,
    spot,
    view,
    press,
    touch,
    does,
    draw: () => does('draw', () => touch('deck')),
    uses: (action, tool) => does(action, () => press(tool)),
    /** Steps are spots, which are in lower case, or the names of buttons. */
    moves: (...steps) =>
      does('move', async () => {
        for (const step of steps)
          await (/^[A-Z]/.test(step) ? press(step) : touch(...[step].flat()));
      }),
    choose: (place) => page.locator('table-sheet .spot').nth(place)[how](),
  };
}
