import { expect } from 'chai';
import fc from 'fast-check';
import { mount } from '../../components/memory/game.harness.js';
import { sidesOf } from '../deck/deck.js';
import { textDecks } from './decks.harness.js';
import { fileName } from './file-name.js';
import { toSingleFile } from './page.js';
import { toSnippet } from './snippet.js';

const GAME = { tag: 'memory-game', attributes: {} };
const media = new Map();
const asPlayed = ({ cards }) => cards.map((card) => [sidesOf(card), card.note]);

describe('exported markup', () => {
  it('gives the element the same pairs, whatever their text', () =>
    fc.assert(
      fc.asyncProperty(textDecks, async (deck) => {
        const snippet = await toSnippet(
          { deck, media },
          { ...GAME, attributes: { relaxed: '' } },
          'game.js',
        );
        const { game } = await mount(snippet.replace(/^.*\n/, ''));
        expect([asPlayed(game.deck), game.relaxed]).to.eql([asPlayed(deck), true]);
        game.remove();
      }),
      { seed: 3, numRuns: 50 },
    ));

  it('is a list where that will do, and nothing where it is too large to paste', async () => {
    const deckOf = (face) => ({ version: 1, cards: [{ face, match: { text: '3 < 5' } }] });
    expect(await toSnippet({ deck: deckOf({ text: 'a' }), media }, GAME, 'game.js')).to.include(
      '<dt>a</dt><dd>3 &lt; 5</dd>',
    );
    const large = new Map([['a.png', new Blob([new Uint8Array(800_000)])]]);
    expect(await toSnippet({ deck: deckOf({ image: 'a.png' }), media: large }, GAME, 'game.js')).to
      .be.undefined;
  });

  it("keeps a single file's deck, title and game inside their own elements", () =>
    fc.assert(
      fc.asyncProperty(textDecks, async (deck) => {
        const runtime = "return '<!--<script></script>'";
        const file = await toSingleFile({ deck, media }, { ...GAME, lang: 'en', runtime });
        const page = new DOMParser().parseFromString(await file.text(), 'text/html');
        const [json, , game, ...others] = page.scripts;
        expect([JSON.parse(json.text), others.length]).to.eql([deck, 0]);
        expect(page.querySelector('title').textContent).to.equal(deck.title ?? 'Flipdeck');
        expect(new Function(game.text)()).to.equal('<!--<script></script>');
      }),
      { seed: 4, numRuns: 50 },
    ));

  it('puts each medium into a single file wherever it is used, and nowhere else', async () => {
    const deckWith = (a, b) => ({
      version: 1,
      back: b,
      cards: [{ face: { image: a, text: 'a' }, match: { image: 'emoji:🦊', audio: b } }],
    });
    const files = new Map([
      ['a', new Blob(['A'], { type: 'x/"</script>' })],
      ['b', new Blob(['B'], { type: 'x/b' })],
    ]);
    const file = await toSingleFile(
      { deck: deckWith('a', 'b'), media: files },
      { ...GAME, lang: 'en', runtime: '' },
    );
    const page = new DOMParser().parseFromString(await file.text(), 'text/html');
    expect(JSON.parse(page.scripts[0].text)).to.eql(
      deckWith('data:x/"</script>;base64,QQ==', 'data:x/b;base64,Qg=='),
    );
  });

  it('has a file name that is only a name', () => {
    const titles = ['../a/b: c?', ' . ', 'CON', 'gpj.\u202eexe', '第 3 课', 'x'.repeat(300)];
    expect(titles.map((title) => fileName(title, 'zip'))).to.eql([
      'a b c.zip',
      'deck.zip',
      '_CON.zip',
      'gpj. exe.zip',
      '第 3 课.zip',
      `${'x'.repeat(60)}.zip`,
    ]);
  });
});
