import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { centre, deepText, focused, game, mount, until } from '../memory/game.harness.js';
import { puzzle } from '../puzzle/puzzle.harness.js';
import { sit } from '../table/table.harness.js';

const root = (player) => player.find('[part=game]');
const speaks = (player, name) => until(() => root(player).ariaLabel === name);

async function result(player) {
  await player.win();
  await until(() => player.find('dialog'));
  return player.text('dialog');
}

describe('the language of an element', () => {
  it('is its own on a shared page, and goes by the first part of a tag', async () => {
    const games = [
      [await game('lang="pt-BR"'), 'Jogo da memória'],
      [await game('lang="DE_at"'), 'Memo-Spiel'],
      [await puzzle('lang="ja-JP"'), '絵合わせパズル'],
      [await game('lang="eo"'), 'Memory game'],
      [await game('lang="constructor"'), 'Memory game'],
    ];
    for (const [player, name] of games) await speaks(player, name);
    expect(games.map(([player]) => root(player).lang)).to.eql(['pt', 'de', 'ja', 'en', 'en']);
  });

  it('changes in mid-game, with the words of the parts that load later', async () => {
    const player = await game('lang="es" pairs="2"');
    await player.flip(...player.pairs[0]);
    player.game.lang = 'de';
    await speaks(player, 'Memo-Spiel');
    expect(await result(player)).to.match(/Alle Paare gefunden.* \d+,\d s /);
    expect(player.button('Karten ansehen')).to.exist;
    expect(player.eventsOf('start')).to.have.length(1);
  });

  it('words its errors', async () => {
    const player = await game('lang="fr" pairs="1"');
    expect(player.eventsOf('error')).to.eql([
      { type: 'error', message: 'pairs="1" doit être un nombre entier de 2 à 100.' },
    ]);
  });

  it('mirrors the cards and their keys in Arabic, but never a picture', async () => {
    const [cards, tiles] = [await game('lang="ar"'), await puzzle('lang="ar"')];
    await until(() => root(cards).dir === 'rtl' && root(tiles).dir === 'rtl');
    cards.cards[0].focus();
    await sendKeys({ press: 'ArrowLeft' });
    expect(focused().getRootNode().host).to.equal(cards.cards[1]);
    expect(centre(cards.cards[1]).x).to.be.below(centre(cards.cards[0]).x);
    expect(centre(tiles.tiles[1]).x).to.be.above(centre(tiles.tiles[0]).x);
  });

  it('mirrors a table in Arabic, with each card on its spot', async () => {
    const player = await sit('lang="ar"');
    await speaks(player, 'طاولة البطاقات');
    await player.tap('deck');
    expect(player.line).to.equal('سحب بطاقة.');
    await player.rest();
    const card = player.spot('hand 0').querySelector('table-card').shadowRoot.firstElementChild;
    expect(card.getBoundingClientRect().right).to.be.closeTo(
      player.spot('hand 0').getBoundingClientRect().right,
      1,
    );
    await player.tap('deck');
    const [first, second] = ['hand 0', 'hand 1'].map(player.spot);
    expect(centre(second).x).to.be.below(centre(first).x);
    first.focus();
    await sendKeys({ press: 'ArrowLeft' });
    expect(focused()).to.equal(second);
  });
});

describe('a page’s own strings', () => {
  const own = () => ({ moves: 'Versuche', review: 'Zurück', best: (score) => `Top ${score}` });

  it('lie over the translation, and an equal object leaves the game alone', async () => {
    const player = await mount('<memory-game seed="x" pairs="2" lang="de"></memory-game>', {
      strings: own(),
    });
    await speaks(player, 'Memo-Spiel');
    await player.flip(...player.pairs[0]);
    player.game.strings = own();
    await player.game.updateComplete;
    expect([player.view.found, player.eventsOf('start').length]).to.eql([1, 1]);
    expect(await result(player)).to.match(/Versuche.*Noch einmal/);
    expect(player.button('Zurück')).to.exist;
  });

  it('bring another language, as text, to the gallery and the errors too', async () => {
    const strings = {
      lang: 'it',
      photo: '<b>Foto</b>',
      'scene:town': 'Città',
      problems: { option: (name) => `${name} non va` },
    };
    const player = await puzzle('lang="it"', { strings });
    player.game.choose();
    await until(() => player.button('Città'));
    expect([root(player).lang, deepText(player.find('label'))]).to.eql(['it', '<b>Foto</b>']);
    player.game.rows = 99;
    await until(() => player.eventsOf('error').length);
    expect(player.eventsOf('error')[0].message).to.equal('rows non va');
  });

  it('give way to English where they are of the wrong type', async () => {
    const strings = { place: 'here', moves: undefined, stars: 3, problems: { option: 'no' } };
    const player = await mount('<memory-game seed="x" pairs="2"></memory-game>', { strings });
    expect(player.button('Row 1, column 1, face down')).to.exist;
    expect(await result(player)).to.include('Moves');
    player.game.pairs = 1;
    await until(() => player.eventsOf('error').length);
    expect(player.eventsOf('error')[0].message).to.include('must be a whole number');
  });
});
