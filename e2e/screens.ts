import { launchFlipdeck } from '../scripts/processes.js';
import { parseDeck } from '../src/deck/parse.js';
import { packDeck } from '../src/export/link.js';
import { ANIMALS, file, goTo, icon, makeDeck } from './author.js';
import { DRAKES } from './decklists.js';
import { challenge, choose, toDeckPage, toResults } from './deck-page.js';
import { answerGate, winSticker } from './family.js';
import { attemptAt } from './homework-client.js';
import { play, sees, solve, tapAnew, tapButton, tapCard, tapLink, viewOf } from './player.js';
import { admit, inPhase } from './projector.js';
import { FARM, finish, giveName, miss } from './pupil.js';
import { openRace, pupilAt, wordsFor } from './race-client.js';
import { missWords, matchWords, WORDS } from './racer.js';
import { afterTest, scratchFolder, stranger } from './site.js';
import { publishDeck, toHomework } from './teacher.js';

const LONG =
  'Donaudampfschifffahrt ist ein langes Wort, und dieser Satz ist noch viel länger. '.repeat(9);

/** At the top of the editor, half of a row lies under the dock. */
const toEnd = (page) => page.evaluate('scrollTo(0, 1e4)');

/** Each step is a name for what then shows, how to get there, and a text that says it has come. */
function* memory(page) {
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

function* modes(page) {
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

function* calm(page) {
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
    () => makeDeck(page, ANIMALS, { then: 'edit' }).then(() => toEnd(page)),
    'Add pair',
  ];
  yield ['calm hand out', () => tapButton(page, 'Hand out'), 'Copy link'];
  yield ['calm word decks', () => goTo(page, '#/words'), 'I speak'];
  yield ['calm library', () => goTo(page, '#/library'), 'Untitled deck'];
}

function* puzzle(page) {
  yield ['gallery', () => goTo(page, '#/puzzle/scenes?rows=2&cols=2&mode=swap'), 'Your photo'];
  yield [
    'puzzle',
    () => tapButton(page, 'Town').then(() => tapButton(page, 'Tile numbers')),
    'In place',
  ];
  yield ['puzzle solved', () => solve(page), 'Next level'];
  yield ['the puzzle’s deck', () => toDeckPage(page), 'Best score'];
}

function* making(page) {
  yield ['empty library', () => goTo(page, '#/library'), 'Make one'];
  yield ['new deck', () => goTo(page, '#/new'), 'Start with an empty deck'];
  yield [
    'refused file',
    () => page.getByLabel('Files').setInputFiles(file('notes.pdf', '%PDF-1.7')),
    'notes.pdf”',
  ];
  yield ['list preview', () => page.getByRole('textbox').fill(`${ANIMALS}\nPferd -`), 'Left out'];
  yield ['add pictures', () => tapButton(page, 'Add pictures'), 'Tap one to change it'];
  yield ['picture search', () => tapButton(page, 'Search for a picture for Maus'), 'A picture for'];
  const leavePictures = async () => {
    await tapButton(page, 'computer mouse');
    await tapButton(page, 'Use 3 pictures');
  };
  yield ['preview with pictures', leavePictures, '3 pictures added'];
  yield [
    'editor',
    () =>
      tapButton(page, 'Undo')
        .then(() => tapButton(page, 'Save and edit'))
        .then(() => sees(page, 'saved'))
        .then(() => toEnd(page)),
    'Add pair',
  ];
  yield ['look', () => page.getByText('Colour, card back and logo').tap(), 'Message for a win'];
  yield ['add a list', () => tapButton(page, 'Add a list or files'), 'Paste or type'];
  yield [
    'hand out',
    () => tapButton(page, 'Close').then(() => tapButton(page, 'Hand out')),
    'Copy link',
  ];
  yield ['on a website', () => tapButton(page, 'On my website'), 'Live preview'];
  yield ['homework with no server', () => tapButton(page, 'Homework'), 'Copy link'];
  yield ['QR code', () => tapButton(page, 'Show full screen'), 'Hand out'];
  yield ['print', () => tapButton(page, 'Close').then(() => tapLink(page, 'Print')), 'Card size'];
  yield [
    'long text',
    () => makeDeck(page, `${LONG}a\t${LONG}b\n${LONG}c\t${LONG}d`).then(() => tapCard(page, 0)),
    'Donau',
  ];
  yield [
    'pair sheet',
    () =>
      makeDeck(page, [icon('a.png'), icon('b.png', 'icon-512')], {
        then: 'edit',
        title: 'Icons',
      })
        .then(() => toEnd(page))
        .then(() => tapButton(page, 'Pictures, sounds and note of pair 2')),
    'Alt text',
  ];
  yield ['crop', () => page.getByRole('button', { name: 'Crop' }).first().tap(), 'Cancel'];
  yield ['library', () => goTo(page, '#/library'), 'Icons'];
  yield ['deck actions', () => tapButton(page, 'Actions: Icons'), 'Duplicate'];
  yield ['undo a deletion', () => tapButton(page, 'Delete'), 'Deleted'];
  yield ['recently deleted', () => page.getByText('Recently deleted').tap(), '30 days left'];
  yield ['delete for good', () => tapButton(page, 'Delete for good: Icons'), 'cannot be undone'];
  yield ['home with decks', () => goTo(page, '#/'), 'Untitled deck'];
}

async function enter(page, name, button) {
  await page.getByLabel('Your name').fill(name);
  await tapButton(page, button);
}

async function* online(page) {
  yield ['open a room', () => goTo(page, '#/online/fruit?pairs=6'), 'Your name'];
  yield ['lobby', () => enter(page, 'Red', 'Open a room'), 'Red (you)'];
  const guest = await stranger(await page.getByLabel('Link', { exact: true }).inputValue());
  await enter(guest, 'Blue', 'Join');
  yield ['room', () => tapButton(page, 'Start').then(() => viewOf(guest)), 'Your turn'];
  yield ['a player away', () => guest.close(), 'Away: Blue'];
}

function* projector(page, server) {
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

function* playground(page) {
  yield ['playground', () => tapLink(page, 'Playground'), 'memory-start'];
  yield ['its puzzle', () => tapButton(page, 'picture-puzzle'), 'puzzle-start'];
  yield ['its table', () => tapButton(page, 'card-table'), 'table-start'];
  yield ['its race', () => tapButton(page, 'memory-race'), 'Waiting for players'];
}

async function* table(page) {
  const tapSpot = (name) => page.locator(`table-board [data-spot^="0 ${name}"]`).first().tap();
  const sheet = (name) => async () => {
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name }).first().tap();
  };
  yield ['table setup', () => goTo(page, '#/table'), 'Hand limit'];
  yield ['table', () => tapButton(page, 'Try it alone'), 'Tap the deck'];
  yield ['a card chosen', () => tapSpot('deck').then(() => tapSpot('hand 0')), 'Sideways'];
  yield ['a card played', () => tapSpot('field 1'), 'Moved'];
  yield ['search', () => tapButton(page, 'Search'), 'Close and shuffle'];
  yield ['life points', sheet('Life points'), 'Gain'];
  yield ['draw', sheet(/^Draw$/), 'Mulligan'];
  yield ['token', sheet('Token'), 'Make a token'];
  yield ['more', sheet('More'), 'Shuffle the hand'];
  yield ['shortcuts', () => tapButton(page, 'Shortcuts'), 'For the selected card'];
  yield ['counters', () => sheet('More')().then(() => tapButton(page, 'Counters')), 'Add counter'];
  yield ['log', sheet(/^Log/), 'Close'];
  yield [
    'open a table',
    () => goTo(page, '#/table').then(() => tapButton(page, 'Play online')),
    'Your name',
  ];
  yield ['table lobby', () => enter(page, 'Red', 'Open a room'), 'Copy link'];
  const guest = await stranger(await page.getByLabel('Link', { exact: true }).inputValue());
  await enter(guest, 'Blue', 'Join');
  yield ['table for two', () => tapSpot('deck'), 'Drew a card'];
  yield ['chat', sheet(/^Log/), 'Send'];
  yield ['concede', () => sheet('More')().then(() => tapButton(page, 'Concede')), 'Keep playing'];
}

async function* decklist(page) {
  const paste = (on) => on.getByLabel('Or paste a decklist').fill(DRAKES);
  const act = (on, action) => on.locator('card-table').evaluate(action);
  yield [
    'a pasted list',
    () => goTo(page, '#/table').then(() => paste(page)),
    '5 in the sideboard',
  ];
  await tapButton(page, 'Play online');
  await enter(page, 'Red', 'Open a room');
  const guest = await stranger(await page.getByLabel('Link', { exact: true }).inputValue());
  await enter(guest, 'Blue', 'Join');
  await guest.locator('table-board').waitFor();
  yield ['undo asked', () => act(guest, (table) => [table.draw(7), table.undo()]), 'Refuse'];
  yield ['duel over', () => act(guest, (table) => table.concede()), 'Change deck'];
  yield ['sideboard', () => tapButton(page, 'Sideboard'), 'Changes count'];
  await tapButton(page, 'Close');
  yield ['change deck', () => tapButton(page, 'Change deck'), 'Use this deck'];
  const id = await page.evaluate(() => localStorage.getItem('flipdeck:table'));
  yield ['a decklist’s page', () => goTo(page, `#/deck/${id}`), 'no picture'];
}

/** The parts that only a page of its own shows: the plain status bars, credits, and an undo. */
function* embeds(page) {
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

function* family(page) {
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

function* teaching(page, server) {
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

function* homework(page) {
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

async function* racer(page, server) {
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

export const TOURS = {
  racer,
  homework,
  family,
  memory,
  modes,
  calm,
  puzzle,
  making,
  teaching,
  projector,
  online,
  table,
  decklist,
  embeds,
  playground,
};

/** A dialog that has yet to fade in would pass any check of its looks. */
function endAnimations(elements) {
  const roots = [document, ...elements.flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  for (const animation of roots.flatMap((root) => root.getAnimations())) animation.finish();
}

/** Shows each screen, sheet and dialog of a tour in a new profile, and calls `look` with its name. */
export async function takeTour(tour, settings, look) {
  const server = await launchFlipdeck(['--data', scratchFolder()]);
  afterTest(() => server.stop());
  const page = await stranger(`http://127.0.0.1:${server.port}/`, settings);
  for await (const [name, arrive, text] of tour(page, server)) {
    await arrive();
    await sees(page, text);
    await page.locator('*').evaluateAll(endAnimations);
    await look(page, name);
  }
}
