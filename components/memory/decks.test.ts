import { expect } from 'chai';
import { zip } from '../../src/export/zip.js';
import { gamesUnder } from '../../src/store/games.js';
import { deepText, frames, game, mount, PICTURE, sleep, until, WORDS } from './game.harness.js';

const deckOf = (...faces) => ({ cards: faces.map((face) => ({ face })) });
const reply = (body, more = {}) =>
  `/decks/reply?${new URLSearchParams({ body: typeof body === 'string' ? body : JSON.stringify(body), ...more })}`;
const texts = ({ game }) => game.deck.cards.map(({ face }) => face.text).join();
const absolute = (path) => new URL(path, location).href;

describe('<memory-game> decks', () => {
  it('prefers the property to src, src to children, and children to emoji', async () => {
    const player = await mount(
      `<memory-game src="${reply(deckOf('s', 't'))}">${WORDS}</memory-game>`,
    );
    expect(texts(player)).to.equal('s,t');
    player.game.deck = deckOf('p', 'q');
    expect(texts(player)).to.equal('p,q');
    player.game.deck = undefined;
    player.game.removeAttribute('src');
    await player.game.updateComplete;
    expect(texts(player)).to.equal('Hund,Katze,Maus');
    player.game.replaceChildren();
    await until(() => player.game.deck.cards.length === 100);
  });

  it('reads a description list as editors write it', async () => {
    const player = await game(
      '',
      `<div><dl>
        <div><dt lang="de"><p>der <b>H</b>und</p></dt><dd>big<br>dog</dd><dd>a note</dd></div>
        <dt>2 + 2</dt><dt>3 + 1</dt><dd>4</dd>
        <dt><audio title="a bark"><source src="/bark.mp3">No audio here</audio></dt>
        <dd><a href="/"><img src="${PICTURE}" alt="cat" data-credit="CC0"></a></dd>
        <dt>alone</dt>
      </dl></div>`,
    );
    expect(player.game.deck.cards).to.eql([
      { face: { text: 'der Hund', lang: 'de' }, match: { text: 'big dog' }, note: 'a note' },
      { face: { text: '2 + 2' }, match: { text: '4' } },
      { face: { text: '3 + 1' }, match: { text: '4' } },
      {
        face: { audio: absolute('/bark.mp3'), alt: 'a bark' },
        match: { image: absolute(PICTURE), alt: 'cat', credit: 'CC0' },
      },
      { face: { text: 'alone' } },
    ]);
  });

  it('reads wrapped pictures as twins', async () => {
    const player = await game(
      '',
      `<p><a href="/"><img src="${PICTURE}" alt="owl"></a></p>
       <figure><img srcset="${PICTURE}?2 1x, /big.png 9x" alt="fox"><figcaption>Red fox</figcaption></figure>
       <div slot="actions"><img src="${PICTURE}" alt="logo"></div>`,
    );
    expect(player.game.deck.cards).to.eql([
      { face: { image: absolute(PICTURE), alt: 'owl' } },
      { face: { image: absolute(`${PICTURE}?2`), alt: 'fox' }, note: 'Red fox' },
    ]);
  });

  it('keeps powers and list items apart, and sees through lazy loaders', async () => {
    const player = await game(
      '',
      `<dl><dt>10<sup>3</sup><style>p{}</style></dt><dd><ul><li>one</li><li>two</li></ul></dd></dl>
       <img src="data:," data-src="${PICTURE}"><img src="" srcset="${PICTURE}?2">`,
    );
    expect(player.game.deck.cards).to.eql([
      { face: { text: '10^3' }, match: { text: 'one two' } },
      { face: { image: absolute(PICTURE) } },
      { face: { image: absolute(`${PICTURE}?2`) } },
    ]);
  });

  it('goes on when it is moved after the page changed its address and language', async () => {
    const player = await game(
      '',
      WORDS.replace('dog', `<img src="${PICTURE.slice(1)}" alt="dog">`),
    );
    await player.flip(0);
    const { href } = location;
    history.replaceState(null, '', '/lesson/2');
    player.game.lang = 'fr';
    player.game.parentElement.append(player.game);
    await player.game.updateComplete;
    history.replaceState(null, '', href);
    expect(player.view.flips).to.equal(1);
  });

  it('takes a URL object as src', async () => {
    const src = new URL(reply(deckOf('u', 'v')), location);
    const player = await game();
    player.game.src = src;
    await until(() => player.game.deck && texts(player) === 'u,v');
  });

  it('reads children again when they change', async () => {
    const player = await game('', WORDS);
    player.game.querySelector('dt').firstChild.data = 'Wolf';
    await until(() => player.eventsOf('start').length === 2);
    expect(texts(player)).to.equal('Wolf,Katze,Maus');
  });

  it("resolves addresses against the deck's file, which may start with a byte order mark", async () => {
    const json = JSON.stringify(deckOf('a', { image: `..${PICTURE}` }, { audio: 'b.mp3' }));
    const player = await mount(`<memory-game src="${reply(`\ufeff${json}`)}"></memory-game>`);
    expect(player.game.deck.cards[2].face.audio).to.equal(absolute('/decks/b.mp3'));
  });

  it('imports a list at src, and tells the page what it left out', async () => {
    const reports = [];
    addEventListener('flipdeck-import', ({ detail }) => reports.push(detail), { once: true });
    const list = reply('Deutsch;Englisch\nKäse;cheese\nTür;\n1/2;0.50');
    const player = await mount(`<memory-game seed="x" src="${list}"></memory-game>`);
    expect(player.game.deck.cards).to.eql([
      { face: { text: 'Käse', lang: 'de' }, match: { text: 'cheese', lang: 'en' } },
      { face: { text: '1/2', lang: 'de' }, match: { text: '0.50', lang: 'en' } },
    ]);
    expect(reports[0].skipped.map(({ place }) => place)).to.eql([1, 3]);
    expect(reports[0].skipped[1].reason).to.include('Row 3 lacks a side');
  });

  it('imports a zip of pictures, whose saved game resumes under new addresses', async () => {
    const picture = async (size) => (await fetch(`/public/icon-${size}.png`)).blob();
    const archive = await zip([
      ['fox.png', await picture(192)],
      ['owl.png', await picture(512)],
    ]);
    const markup = `<memory-game seed="x" persist="zip" src="${URL.createObjectURL(archive)}"></memory-game>`;
    const first = await mount(markup);
    await first.turn('fox');
    await until(async () => (await gamesUnder('zip')).length);
    first.game.remove();

    const second = await mount(markup);
    const { image } = second.view.cards[second.at('fox')].face;
    expect(image).to.equal(second.game.deck.cards[0].face.image);
    expect(image).not.to.equal(first.game.deck.cards[0].face.image);
    expect((await createImageBitmap(await (await fetch(image)).blob())).width).to.equal(192);
  });

  it('lets the last src win', async () => {
    const player = await game();
    for (const src of [
      reply(deckOf('slow', 'one'), { delay: 200 }),
      reply('', { status: 404, delay: 100 }),
    ]) {
      player.game.src = src;
      await sleep(10);
    }
    expect(player.view.phase).to.equal('waiting');
    player.game.src = reply(deckOf('last', 'one'));
    await sleep(400);
    expect([texts(player), player.eventsOf('error')]).to.eql(['last,one', []]);
  });

  it('goes on when an equal deck or option is set', async () => {
    const player = await mount('<memory-game pairs="2"></memory-game>', { deck: deckOf('a', 'b') });
    await player.flip(0);
    Object.assign(player.game, {
      deck: deckOf({ text: 'a' }, 'b'),
      pairs: '2',
      preview: null,
      lang: 'fr',
    });
    await player.game.updateComplete;
    expect([player.up, player.eventsOf('start').length]).to.eql([[0], 1]);
  });

  it('keeps deck text as text', async () => {
    const markup = '<img src=x onerror="document.title=1">';
    const face = { text: markup, credit: markup, lang: '"><b>' };
    const deck = { cards: [{ face, match: '3 < 5', note: markup }, { face: '</script>' }] };
    const player = await mount('<memory-game seed="x"></memory-game>', { deck });
    await player.turn(markup, '3 < 5');
    await until(() => player.find('[part=note]'));
    expect(deepText(player.cards[player.at(markup)])).to.equal(markup);
    expect([player.text('[part=note]'), player.all('img, b')]).to.eql([markup, []]);
  });

  describe('bad input', () => {
    for (const [name, attributes, content, cause] of [
      [
        'a missing file',
        `src="${reply('', { status: 404 })}"`,
        '',
        'could not be loaded (HTTP 404)',
      ],
      ['a bad address', 'src="http://["', '', '“http://[” could not be loaded'],
      ['malformed JSON', `src="${reply('{"cards": [')}"`, '', 'is not valid JSON'],
      ['JSON that is no deck', `src="${reply('null')}"`, '', 'list of “cards”'],
      ['a web page', `src="${reply('<!doctype html><html>')}"`, '', '“reply” is a web page'],
      ['an oversized file', `src="${reply('{', { length: 3e8 })}"`, '', 'limit of 200 MB'],
      ['an empty list', '', '<dl></dl>', 'The deck is empty'],
      ['content of another kind', '', '<ul><li>a</li><li>b</li></ul>', '<dl>'],
      ['one pair', '', '<dl><dt>a</dt></dl>', 'at least 2'],
      ['a blank side', '', '<dl><dt>a</dt><dd>b</dd><dt>c</dt><dd> </dd></dl>', 'Card 2: “match”'],
      ...['abc', '1', '101', '2.5', '-4'].map((pairs) => [
        `pairs="${pairs}"`,
        `pairs="${pairs}"`,
        '',
        `pairs="${pairs}" must be a whole number from 2 to 100`,
      ]),
      ['a negative preview', 'preview="-1"', '', 'preview="-1" must be a number of seconds'],
      ['an endless limit', 'time-limit="Infinity"', '', 'time-limit="Infinity"'],
      ['an unknown wait', 'mismatch-time="soon"', '', 'or “tap”'],
      ['an unknown choice', 'matched="hide"', '', '“keep” or “remove”'],
    ]) {
      it(`names the cause for ${name}`, async () => {
        const player = await mount(`<memory-game ${attributes}>${content}</memory-game>`);
        await frames();
        expect(player.events).to.have.length(1);
        expect(player.events[0].message).to.include(cause);
        expect(player.text('[role=alert]')).to.include(player.events[0].message);
        expect([player.view.phase, player.cards]).to.eql(['waiting', []]);
      });
    }

    it('reads attributes as people type them', async () => {
      const player = await game(
        'pairs=" 3 " preview="" matched="Remove" mismatch-time="TAP" time-limit="1,5"',
      );
      expect(player.view).to.include({ pairs: 3, phase: 'playing', secondsLeft: 1.5 });
    });

    it('keeps the game while an option is wrong', async () => {
      const player = await game('pairs="4"');
      await player.flip(2);
      player.game.pairs = 0;
      await until(() => player.eventsOf('error').length);
      player.game.pairs = 4;
      await player.game.updateComplete;
      expect([player.up, player.find('[role=alert]')]).to.eql([[2], undefined]);
    });
  });
});
