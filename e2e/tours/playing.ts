import { ANIMALS, goTo, icon, makeDeck, scrollToEnd } from '../author.js';
import { challenge, choose, toDeckPage, toResults } from '../deck-page.js';
import { answerGate, winSticker } from '../family.js';
import { play, sees, solve, tapAnew, tapButton, tapCard, tapLink } from '../player.js';

export function* memory(page) {
  yield ['home', () => {}, 'Ready to play'];
  yield ['settings', () => tapButton(page, 'Settings'), 'Large and calm'];
  yield [
    'no results',
    () => tapButton(page, 'Close').then(() => tapLink(page, 'Results')),
    'Finish a game',
  ];
  yield ['not found', () => goTo(page, '#/memory/dragons'), 'nothing at this address'];
  yield ['wrong option', () => goTo(page, '#/memory/sums?pairs=many'), 'whole number'];
  yield ['before a preview', () => goTo(page, '#/memory/animals?pairs=8&preview=60'), 'Remember'];
  yield ['preview', () => tapButton(page, 'Start'), 'Time left'];
  yield ['paused', () => tapButton(page, 'Pause'), 'Resume'];
  yield ['a deck', () => toDeckPage(page), 'Match up'];
  yield ['together', () => choose(page, 'Together'), 'Player 2'];
  yield ['more', () => tapButton(page, 'More'), 'Time limit'];
  yield ['share', () => tapButton(page, 'Share'), 'Copy link'];
  yield ['home with a game', () => goTo(page, '#/'), 'Continue'];
  yield [
    'time up',
    () =>
      goTo(page, '#/memory/fruit?pairs=2&time-limit=0.1')
        .then(() => sees(page, '0 / 2'))
        .then(() => tapCard(page, 0))
        .then(() => page.getByRole('dialog').waitFor()),
    'Time is up',
  ];
  yield [
    'a found pair',
    () =>
      goTo(page, '#/memory/chinese?pairs=2')
        .then(() => sees(page, 'Chinese words'))
        .then(() => play(page, 1)),
    '1 / 2',
  ];
  yield ['won', () => play(page), 'Best'];
  yield ['challenge', () => challenge(page), 'Copy link'];
  yield ['recap', () => tapButton(page, 'Close'), '2 / 2'];
  yield ['word decks', () => goTo(page, '#/words'), 'I learn'];
  yield ['history', () => goTo(page, '#/results/chinese?pairs=2'), 'History'];
}

export function* modes(page) {
  yield [
    'four players',
    () =>
      goTo(page, '#/memory/english?pairs=6&sides=1&players=Alexandra,Benjamin,Charlotte,Dominik'),
    'Charlotte',
  ];
  yield ['duel', () => goTo(page, '#/memory/nature?pairs=2&opponent=easy&face-up=1'), 'Computer'];
  yield ['duel won', () => play(page), 'Winner'];
  yield ['duel history', () => toResults(page), 'Losses'];
  yield ['assignment', () => goTo(page, '#/memory/sums?pairs=2&assignment=1'), 'Round 1'];
  yield ['round done', () => play(page), 'Next round'];
  yield ['results', () => goTo(page, '#/results'), '1 game'];
}

export function* calm(page) {
  const turnOn = () => page.getByRole('switch', { name: 'Large and calm' }).tap();
  yield ['calm settings', () => tapButton(page, 'Settings').then(turnOn), 'Large and calm'];
  yield ['calm home', () => tapButton(page, 'Close'), 'Ready to play'];
  yield ['calm deck', () => tapButton(page, 'Choose a level: Fruit'), 'Match up'];
  yield ['calm together', () => choose(page, 'Together'), 'Player 2'];
  yield ['calm game', () => goTo(page, '#/memory/sums?pairs=2'), '0 / 2'];
  yield ['calm win', () => play(page), 'Next level'];
  yield ['calm results', () => toResults(page), 'Fewest moves'];
  yield ['calm new deck', () => goTo(page, '#/new'), 'Paste or type'];
  yield [
    'calm editor',
    () => makeDeck(page, ANIMALS, { then: 'edit' }).then(() => scrollToEnd(page)),
    'Add pair',
  ];
  yield ['calm hand out', () => tapButton(page, 'Hand out'), 'Copy link'];
  yield ['calm word decks', () => goTo(page, '#/words'), 'I speak'];
  yield ['calm library', () => goTo(page, '#/library'), 'Untitled deck'];
}

export function* puzzle(page) {
  yield ['gallery', () => goTo(page, '#/puzzle/scenes?rows=2&cols=2&mode=swap'), 'Your photo'];
  yield [
    'puzzle',
    () => tapButton(page, 'Town').then(() => tapButton(page, 'Tile numbers')),
    'In place',
  ];
  yield ['puzzle solved', () => solve(page), 'Next level'];
  yield ['the puzzle’s deck', () => toDeckPage(page), 'Best score'];
}

export function* family(page) {
  yield ['today', () => goTo(page, '#/today'), '0 moves'];
  yield ['today done', () => play(page), 'Well done!'];
  yield [
    'little ones',
    () =>
      goTo(page, '#/little')
        .then(() => sees(page, 'Little ones'))
        .then(() => play(page, 1)),
    'Little ones',
  ];
  yield ['a sticker', () => winSticker(page), 'Little ones'];
  yield ['album', () => tapAnew(page.locator('little-win .strip')), 'Stickers'];
  yield [
    'picker',
    () => page.keyboard.press('Escape').then(() => tapButton(page, 'Choose pictures')),
    'Choose pictures',
  ];
  yield ['gate', () => tapButton(page, 'Add photos'), '×'];
  yield [
    'grown-ups',
    () =>
      answerGate(page)
        .then(() =>
          page.getByLabel('Add photos').setInputFiles([icon('a.png'), icon('b.png', 'icon-512')]),
        )
        .then(() => page.getByLabel('Name 2').waitFor()),
    'Our photos',
  ];
}
