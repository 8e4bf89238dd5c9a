import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { unzipSync } from 'fflate';
import { GAMES } from '../games.js';
import { KEY, until } from '../room-client.js';

const [MEMORY] = GAMES;
const WORDS = { Hund: 'dog', Banane: 'banana', Apfel: 'apple' };
const LIST = Object.entries(WORDS)
  .map((pair) => pair.join(' - '))
  .join('\n');

async function siteWith(t, markup, files = {}) {
  const post = `<!doctype html><html lang="en"><body style="margin: 0">${markup}`;
  const types = { js: 'text/javascript', svg: 'image/svg+xml' };
  const server = createServer(({ url }, response) =>
    response
      .setHeader('content-type', types[url.split('.').at(-1)] ?? 'text/html')
      .end(files[url.slice(1)] ?? post),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** A site with the plugin's files, and a post as its PHP writes one. */
function postWith(t, settings) {
  const files = unzipSync(readFileSync('dist/wordpress/flipdeck-with-pictures.zip'));
  const view = Object.keys(files).find((name) => name.endsWith('/view.js'));
  const markup = `<script type="module" src="/${view}"></script>
    <flipdeck-block settings="${encodeURIComponent(JSON.stringify(settings))}"></flipdeck-block>`;
  return siteWith(t, markup, files);
}

/** Plays a board of twins, and remembers each card that it has seen. */
async function playByMemory(hand) {
  const seen = [];
  for (let taps = 0; taps < 100; taps++) {
    const { cards, turned, outcome } = await hand.view();
    if (outcome) return;
    cards.forEach(({ face }, index) => (seen[index] ??= face?.image));
    const open = [...cards.keys()].filter((index) => cards[index].state !== 'matched');
    const partner = (of) => open.find((one) => one !== of && seen[of] && seen[one] === seen[of]);
    const known = turned.length === 1 ? partner(turned[0]) : open.find((one) => partner(one) >= 0);
    await hand.tap('memory-card', known ?? open.find((one) => !seen[one]));
  }
  assert.fail('The game does not end.');
}

/** Steps through pictures, homework, WordPress, oEmbed and the screens for families. */
export async function features({ t, step, tab, app }) {
  const says = (text) =>
    until(() =>
      tab.evaluate(
        (text) => window.all('*').some((one) => one.offsetWidth && one.innerText?.includes(text)),
        text,
      ),
    );
  const press = (text) =>
    until(() =>
      tab.evaluate((text) => {
        const control = window
          .all('button:enabled, a')
          .find((one) => one.offsetWidth && one.innerText.trim() === text);
        control?.click();
        return !!control;
      }, text),
    );
  async function type(selector, value) {
    await tab.sees(selector);
    await tab.evaluate(
      (selector, value) => {
        const [field] = window.all(selector);
        Object.assign(field, { value }).dispatchEvent(new Event('input', { bubbles: true }));
      },
      selector,
      value,
    );
  }
  const showsPictures = (within) =>
    until(() =>
      tab.evaluate((within) => {
        const pictures = window.all('img[src*="emoji/"]', within);
        return pictures.length > 0 && pictures.every((one) => one.complete && one.naturalWidth);
      }, within),
    );
  async function matchWords() {
    const hand = await tab.handOf(MEMORY);
    const names = (await hand.view()).cards.map(({ face }) => face.text ?? face.alt);
    for (const name of Object.entries(WORDS).flat()) {
      const index = names.indexOf(name);
      await hand.tap('memory-card', index);
      await until(async () => {
        const { turned, cards } = await hand.view();
        return turned.includes(index) || cards[index].state === 'matched';
      });
    }
  }
  async function handInAs(name) {
    await type('form input', name);
    await press('Start');
    await tab.handOf(MEMORY);
    await showsPictures('memory-board');
    await tab.shoot(`homework-${name}`);
    await matchWords();
    await says('Handed in');
  }

  let deckId, link;
  await step('finds pictures for a word list, and publishes it as homework', async () => {
    await tab.open(`${app}#/key/${KEY}`);
    await says('You can publish homework');
    await tab.open(`${app}#/new`);
    await type('textarea', LIST);
    await press('Add pictures');
    await says('3 of 3 words have a picture');
    await showsPictures('body');
    await tab.shoot('add-pictures');
    await press('Use 3 pictures');
    await press('Save and play');
    await tab.handOf(MEMORY);
    deckId = await tab.evaluate(() => /#\/\w+\/([^?]+)/.exec(location.hash)[1]);
    await tab.open(`${app}#/share/${deckId}?for=homework`);
    await press('Publish');
    link = await until(() =>
      tab.evaluate(
        () => window.all('input, textarea').find(({ value }) => value.includes('/d/'))?.value,
      ),
    );
  });

  await step('hands it in from its short link', async () => {
    await tab.open(link);
    await handInAs('Ada');
  });

  await step('plays typed pairs and that homework by the WordPress plugin’s script', async () => {
    await tab.open(await postWith(t, { text: LIST, options: { 'face-up': '' } }));
    await matchWords();
    await tab.sees('dialog', MEMORY.tag);
    await tab.open(await postWith(t, { link, options: {} }));
    await handInAs('Bo');
  });

  await step('reports both pupils', async () => {
    await tab.open(`${app}#/class/${deckId}`);
    await says('2 handed in · average 100%');
    await tab.shoot('report');
  });

  await step('wins a sticker in Little ones', async () => {
    await tab.open(`${app}#/little`);
    const hand = await tab.handOf(MEMORY);
    await tab.shoot('little');
    await playByMemory(hand);
    await tab.sees('little-win');
    await showsPictures('little-win');
    await tab.shoot('little-win');
  });

  await step('finishes Today’s board, which outlasts a reload', async () => {
    await tab.open(`${app}#/today`);
    await playByMemory(await tab.handOf(MEMORY));
    await tab.sees('today-summary');
    await tab.reload();
    await tab.sees('today-summary');
    await tab.shoot('today');
  });

  await step('plays a word deck, large and calm', async () => {
    await tab.evaluate(() => localStorage.setItem('flipdeck:calm', 'on'));
    await tab.open(`${app}#/memory/words.farm.en.de.pictures?pairs=3&face-up=1`);
    assert.equal((await (await tab.handOf(MEMORY)).view()).relaxed, true);
    await showsPictures('memory-board');
    await tab.shoot('calm');
    await tab.evaluate(() => localStorage.removeItem('flipdeck:calm'));
  });

  // Last, since WebKit empties the app's cache while another site is open, and the app then reloads.
  await step('hands homework in from its oEmbed frame, also in a sandbox', async () => {
    const { html } = await (await fetch(`${app}oembed?url=${encodeURIComponent(link)}`)).json();
    const frames = { Cy: html, Di: html.replace('<iframe', '<iframe sandbox="allow-scripts"') };
    for (const [name, frame] of Object.entries(frames)) {
      // Another site, to which a browser gives storage of its own or none.
      await tab.open((await siteWith(t, frame)).replace('127.0.0.1', 'localhost'));
      await tab.enterFrame();
      await handInAs(name);
    }
  });
}
