// The script of the page at `/join` and `/r/CODE`. It holds all that a race needs, and none of the app.
import '../../../components/memory/artist.js';
import '../../../components/memory/memory-game.js';
import '../../../components/memory/modes/modes.js';
import '../../../components/memory/race/racing.js';
import '../../../components/memory/result.define.js';
import '../../../components/memory/sounds.js';
import { html, render } from 'lit';
import { strings as handIn } from '../../locales/compiled/en/handIn.js';
import { strings as racer } from '../../locales/compiled/en/racer.js';
import { raceCodeIn } from '../../rules/protocol.js';
import { SCOPE } from '../offline/scope.js';
import { socketAt } from '../online/server.js';
import { pageControls } from '../pages/controls.js';
import { adoptPageLanguage } from '../pages/page.js';
import { hasSound, isCalm } from '../preferences.js';
import './pin-form.js';

const header = document.querySelector('header') ?? document.body;
let strings = { ...racer, soundSwitch: handIn.soundSwitch };

const codeNow = () => raceCodeIn(location.href.slice(SCOPE.length));

function enter({ detail: code }: CustomEvent<string>) {
  history.pushState(null, '', `${SCOPE}r/${code}`);
  open();
}

function show() {
  const code = codeNow();
  const game = document.querySelector('memory-game');
  const title = (code && game?.deck?.title) ?? strings.joinRace;
  document.title = title;
  render(
    html`<h1 dir="auto">${title}</h1>
      ${pageControls(strings.soundSwitch, show)}`,
    header,
  );
  const content = code
    ? html`<memory-game
        tabindex="-1"
        room=${socketAt(SCOPE, 'races', code)}
        ?sound=${hasSound()}
        @memory-start=${show}
        ><a slot="refused" href="join">${strings.joinRace}</a></memory-game
      >`
    : html`<pin-form .server=${SCOPE} .strings=${strings} @race-found=${enter}></pin-form>`;
  render(html`<main>${content}</main>`, document.body);
}

function open() {
  show();
  // The game then keeps the focus on what is to be used. On a phone, its ring would look like a chosen card.
  if (matchMedia('(hover: hover)').matches) document.querySelector('memory-game')?.focus();
}

async function begin() {
  strings = { ...strings, ...(await adoptPageLanguage()) };
  // Its address is relative to the page's, which changes with a PIN.
  document.querySelector('base')?.setAttribute('href', SCOPE);
  document.documentElement.classList.toggle('calm', isCalm());
  addEventListener('popstate', open);
  open();
}

void begin();
