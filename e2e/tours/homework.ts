import { parseDeck } from '../../src/deck/parse.js';
import { packDeck } from '../../src/export/link.js';
import { goTo } from '../author.js';
import { attemptAt } from '../homework-client.js';
import { play, tapButton, tapLink } from '../player.js';
import { FARM, finish, giveName, miss } from '../pupil.js';
import { publishDeck, toHomework } from '../teacher.js';

export function* teaching(page, server) {
  const key = /#\/key\/\S+/.exec(server.lines.join('\n'))[0];
  yield ['server', () => goTo(page, '#/server'), 'Whoever runs the server'];
  yield ['key', () => goTo(page, key), 'You can publish homework'];
  yield ['homework', () => toHomework(page), 'Publish this deck'];
  let results, deck;
  const publish = async () => {
    const address = (await publishDeck(page)).replace('/d/', '/decks/');
    [results, deck] = [`${address}/results`, await (await fetch(`${address}/deck.json`)).json()];
  };
  yield ['published', publish, 'Copy link'];
  yield ['empty report', () => tapLink(page, /^Report/), 'No results yet'];
  const handIn = (pupil) =>
    fetch(results, { method: 'POST', body: JSON.stringify(attemptAt(deck, pupil, [0, pupil])) });
  yield ['report', () => Promise.all([1, 2].map(handIn)), '2 handed in'];
  const remove = () => tapButton(page, 'Pupil 1').then(() => tapButton(page, /^Delete the result/));
  yield ['a pupil', remove, 'for good?'];
  const after = (name) => () => tapButton(page, 'Close').then(() => tapButton(page, name));
  yield ['teacher’s link', after(/^Teacher’s link/), 'Keep this from pupils'];
  yield ['unpublish', after(/^Unpublish/), 'cannot be undone'];
  yield ['reports', () => goTo(page, '#/library'), 'Homework reports'];
  yield ['a cut result', () => goTo(page, '#/result/other.abc'), 'cut short'];
}

export function* homework(page) {
  let answer = (route) => route.abort();
  const publish = async () => {
    await page.route('**/decks/farm', (route) =>
      route.fulfill({ json: { deck: FARM, options: { pairs: 3 } } }),
    );
    await page.route('**/decks/farm/results', (route) => answer(route));
    await goTo(page, '#/homework/farm');
  };
  const answerWith = (status, json) => (answer = (route) => route.fulfill({ status, json }));
  const withoutServer = async () => {
    await goTo(page, `#/homework/link.${await packDeck(parseDeck(FARM))}?for=a&pairs=6`);
    await giveName(page, 'Maximiliane Oberhuber-Lindqvist');
    await miss(page);
    await finish(page);
  };
  yield ['a name', publish, 'Your name'];
  yield ['homework', () => giveName(page, 'Ada'), 'Round 1'];
  yield ['waiting', () => miss(page).then(() => finish(page)), 'Not handed in yet'];
  yield ['refused', () => answerWith(409, { cause: ['resultsFull'] }), 'Not accepted'];
  yield [
    'handed in',
    () => answerWith(201, {}) && tapButton(page, 'Send again'),
    /^\s*Handed in\s*$/,
  ];
  yield ['practising', () => tapButton(page, 'Practise my mistakes'), 'nothing is handed in'];
  yield ['practised', () => play(page), 'All pairs found'];
  yield [
    'another attempt',
    () =>
      tapButton(page.locator('memory-result'), 'Back to homework').then(() =>
        tapButton(page, 'Play again'),
      ),
    'Round 1',
  ];
  yield ['another pupil', () => tapButton(page, 'Change pupil'), 'Or go on as'];
  yield ['result link', withoutServer, 'Send this to your teacher'];
  yield ['long name', () => tapButton(page, 'Play again'), 'Round 1'];
  yield ['own results', () => tapButton(page, /Your results/), 'Copy link'];
  yield ['home with homework', () => goTo(page, '#/'), 'Ada · Handed in'];
  yield ['taken down', () => goTo(page, '#/homework/nothing'), 'taken down'];
}
