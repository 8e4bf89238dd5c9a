import { goTo, makeDeck } from '../author.js';
import { tapAnew, tapButton, tapLink } from '../player.js';
import { admit, inPhase } from '../projector.js';
import { openRace, pupilAt, wordsFor } from '../race-client.js';
import { matchWords, missWords, WORDS } from '../racer.js';

export function* projector(page, server) {
  let pupils;
  const join = async () =>
    (pupils = await admit(page, server, ['Ada', 'Maximiliane Oberhuber', '', '', '']));
  const open = async () => {
    await page.getByLabel('Teams').selectOption('2');
    await tapButton(page, 'Open the race');
  };
  const lead = async () => {
    await inPhase(page, 'playing');
    await Promise.all([pupils[0].find(2), pupils[1].find(1), pupils[2].find(1)]);
    await pupils[3].play(pupils[3].two(false));
  };
  const after = (name) => () => page.keyboard.press('Escape').then(() => tapButton(page, name));
  const list = wordsFor(8).cards.map(({ face, match }) => `${face}\t${match}`);
  const setUp = async () => {
    await makeDeck(page, list.join('\n'));
    await goTo(page, `#/host/${/#\/\w+\/([^?]+)/.exec(page.url())[1]}`);
  };
  yield ['a race’s choices', setUp, 'Ask for names'];
  yield ['an empty lobby', open, 'Waiting for players'];
  yield ['a lobby', join, 'Blue team'];
  yield ['a dismissal', () => tapButton(page, /^Ada/), 'from the race?'];
  yield ['leaders', () => after('Start')().then(lead), 'In the lead'];
  yield ['the pupils', () => tapButton(page, /^Players/), 'Close'];
  yield ['ending', after('End'), 'for everyone?'];
  yield ['podium', () => tapAnew(page.locator('dialog .main')), 'Hardest'];
  yield ['a round’s report', () => tapLink(page, 'Report'), '5 pupils'];
  yield ['deleting it', () => tapButton(page, 'Delete this report'), 'for good?'];
  yield ['past rounds', () => page.evaluate(() => history.go(-2)), 'Past rounds'];
  yield ['home with a race', () => goTo(page, '#/'), 'Back to your room'];
}

export async function* racer(page, server) {
  const deck = {
    ...WORDS,
    theme: { accent: '#d81b60', logo: 'emoji:🏫', message: 'Gut gemacht!' },
  };
  const host = await openRace(server, {
    deck,
    options: { names: true, teams: 2, pairs: 3, timeLimit: 600 },
  });
  const { pin } = host.update.race;
  const typePin = (digits) => () => page.getByLabel('PIN').fill(digits);
  const giveOwnName = async () => {
    await page.getByLabel('Your name').fill('Maximiliane Oberhuber-Lindqvist');
    await tapButton(page, 'Join');
  };
  // The page's clock stands from here on, so that the countdown and the wait stay to be looked at.
  const start = () =>
    page
      .evaluate('((now) => { performance.now = () => now })(performance.now())')
      .then(() => host.act({ type: 'start' }));
  yield ['join', () => tapLink(page, 'Join'), 'six digits'];
  yield ['wrong PIN', typePin(pin === '111111' ? '222222' : '111111'), 'No race has this PIN'];
  yield ['a name', typePin(pin), 'The whole class'];
  yield ['lobby', giveOwnName, 'You are in!'];
  await pupilAt(server, host.code, { name: 'Ada' });
  yield ['countdown', start, 'Ready?'];
  yield ['board', () => {}, 'Time left'];
  yield ['wait', () => missWords(page), 'No match. Wait'];
  yield ['finished', () => page.reload().then(() => matchWords(page)), 'Wait for the others'];
  yield ['podium', () => host.act({ type: 'end' }), 'Place 1'];
  yield ['dismissed', () => host.act({ type: 'dismiss', id: 0 }), 'taken you out'];
  yield ['no race', () => page.goto(new URL('nothing', page.url()).href), 'not open'];
}
