import { tapButton, tapLink } from '../player.js';

/** The parts that only a page of its own shows: the plain status bars, credits, and an undo. */
export function* embeds(page) {
  const markup = `<html lang="en"><title>Host</title><meta name="color-scheme" content="light dark">
    <script type="module" src="embed/memory-game.js"></script>
    <script type="module" src="embed/picture-puzzle.js"></script>
    <style>body { background: Canvas }</style>
    <main><h1>Host</h1><picture-puzzle mode="slide"></picture-puzzle>
    <memory-game face-up mismatch-time="tap" seed="a">
      <dl><dt>Hund<dd>dog<dt>Maus<dd><img src="icon-192.png" alt="mouse" data-credit="CC0"></dl>
    </memory-game></main>`;
  const game = page.locator('memory-game');
  const turn = (name) => game.getByRole('button', { name }).tap();
  yield [
    'host page',
    () =>
      page
        .route('**/host', (route) => route.fulfill({ contentType: 'text/html', body: markup }))
        .then(() => page.goto(`${page.url()}host`)),
    'Credits',
  ];
  yield ['credits', () => game.getByText('Credits').tap(), 'CC0'];
  yield [
    'a wrong pair',
    () =>
      game
        .getByText('Credits')
        .tap()
        .then(() => turn('Hund'))
        .then(() => turn('Maus')),
    'Maus',
  ];
  yield ['after a restart', () => tapButton(game, 'Restart'), 'Undo'];
}

export function* playground(page) {
  yield ['playground', () => tapLink(page, 'Playground'), 'memory-start'];
  yield ['its puzzle', () => tapButton(page, 'picture-puzzle'), 'puzzle-start'];
  yield ['its table', () => tapButton(page, 'card-table'), 'table-start'];
  yield ['its race', () => tapButton(page, 'memory-race'), 'Waiting for players'];
  yield ['its pictures', () => tapButton(page, 'pictures'), /^banana$/];
}
