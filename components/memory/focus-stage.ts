import type { ReactiveElement } from 'lit';

/** Moves the focus to what a game now shows: the `panel` in place of its board, its result, or the board. */
export async function focusStage(game: ReactiveElement, panel: string): Promise<void> {
  await game.updateComplete;
  const find = (selector: string) => game.renderRoot.querySelector<ReactiveElement>(selector);
  const target = find(`${panel}, memory-result`) ?? find('memory-board');
  await target?.updateComplete;
  target?.focus({ preventScroll: true });
}
