// The script of a short link's page. It holds all that homework starts with, and none of the app.
import '../../../components/memory/artist.js';
import '../../../components/memory/hand-in/hand-in.js';
import '../../../components/memory/memory-game.js';
import '../../../components/memory/modes/modes.js';
import '../../../components/memory/sounds.js';
import { html, render } from 'lit';
import { Problem } from '../../deck/problem.js';
import { strings as english } from '../../locales/compiled/en/handIn.js';
import { strings as memory } from '../../locales/compiled/en/memory.js';
import type { Homework, HomeworkPage } from '../../rules/homework.js';
import { database } from '../../store/database.js';
import { SCOPE } from '../offline/scope.js';
import { pageControls } from '../pages/controls.js';
import { adoptPageLanguage, pageData } from '../pages/page.js';
import { attributes } from '../parts/attributes.js';
import { hasSound, isCalm } from '../preferences.js';
import { attributesOf } from './attributes.js';
import { changeListing, saveListing } from './listing.js';
import { dropPage, keepPage } from './page-copy.js';
import { keepHomework, readHomework, resultsAddress } from './published.js';

const { code, homework, isGone } = pageData() as HomeworkPage;
const [address, link] = [resultsAddress(code), `#/homework/${code}`];
const header = document.querySelector('header') ?? document.body;

function show(played: Homework, soundLabel: string) {
  const settings = { ...attributesOf(played.options), ...(isCalm() && { 'mismatch-time': 'tap' }) };
  render(
    pageControls(soundLabel, () => show(played, soundLabel)),
    header,
  );
  render(
    html`<main>
      <memory-game
        assignment
        hand-in=${address}
        ${attributes(settings)}
        ?sound=${hasSound()}
        .deck=${played.deck}
      ></memory-game>
    </main>`,
    document.body,
  );
}

async function play(text: string, lang?: string) {
  // A first board waits for storage, which takes a while to create. The game says if that fails.
  database().catch(() => undefined);
  const strings = await adoptPageLanguage(lang);
  document.documentElement.classList.toggle('calm', isCalm());
  const played = readHomework(text, code);
  // The server knows no name for a deck without a title, but the app's.
  document.title = played.deck.title ?? strings?.game ?? memory.game;
  header.querySelector('h1')?.replaceChildren(document.title);
  show(played, strings?.soundSwitch ?? english.soundSwitch);
  saveListing({ address, title: document.title, link, date: Date.now() });
  // Plain HTTP and a sandboxed frame have no cache, and play all the same.
  await keepPage()
    .then(() => keepHomework(code, text))
    .catch(() => undefined);
}

async function sayGone() {
  changeListing(address, { isGone: true });
  Promise.all([dropPage(), keepHomework(code)]).catch(() => undefined);
  await adoptPageLanguage();
  const { describeIn } = await import('../../locales/translated-problems.js');
  const describe = await describeIn(document.documentElement.lang);
  render(
    html`<main><p role="alert">${describe(new Problem('homeworkGone'))}</p></main>`,
    document.body,
  );
}

if (homework) void play(JSON.stringify(homework), homework.options.lang);
else if (isGone) void sayGone();
// The app has a screen that waits for the server.
else location.replace(SCOPE + link);
