import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  centre,
  focused,
  frames,
  PICTURE,
  render,
  sleep,
  tap,
  touch,
  until,
} from '../common/page.harness.js';
import { drag, DRAGONS, keys, sit } from './table.harness.js';

describe('<card-table>, for one', () => {
  it('deals 52 playing cards without a deck, and has every zone in its view', async () => {
    const { view, events } = await sit('', null);
    expect(view.you.deck).to.eql(Array(52).fill({}));
    expect(view.you.field).to.eql(Array(10).fill(null));
    for (const zone of ['deck', 'hand', 'discard', 'banished'])
      expect(view.opponent[zone]).to.eql([]);
    expect(events).to.eql([{ type: 'start', resumed: false }]);
  });

  it('draws on a tap, and says why it cannot, each time', async () => {
    const player = await sit('hand-limit="2"');
    await player.tap('deck');
    expect(player.spoken).to.equal(`Drew a card. ${player.names('hand')[0]}`);
    await player.tap('deck', 'deck', 'deck');
    expect([player.view.you.hand.length, player.view.you.deck.length]).to.eql([2, 3]);
    expect([player.line, player.spoken]).to.eql(
      Array(2).fill('The hand is full. Play or discard a card first.'),
    );
    expect(player.eventsOf('error')).to.have.length(2);

    const drained = await sit('', { cards: [{ face: 'Only' }] });
    drained.game.draw();
    drained.game.draw();
    expect(drained.eventsOf('error')).to.eql([{ type: 'error', message: 'The deck is empty.' }]);
  });

  it('sounds a draw only with `sound`', async () => {
    const { start } = OscillatorNode.prototype;
    let tones = 0;
    OscillatorNode.prototype.start = function (...when) {
      tones++;
      start.apply(this, when);
    };
    const player = await sit();
    await player.tap('deck');
    expect(tones).to.equal(0);
    player.game.sound = true;
    await until(async () => (await player.tap('deck'), tones));
    OscillatorNode.prototype.start = start;
  });

  it('selects and places, face down and sideways if that is chosen first', async () => {
    const player = await sit();
    await player.tap('deck', 'deck', 'hand 0', 'hand 1');
    const [first, second] = player.names('hand');
    expect(player.spoken).to.equal(`Choose a place for ${second}.`);
    await player.press('Face down');
    await player.press('Sideways');
    await player.tap('field 6');
    expect(player.spot('field 6').ariaLabel).to.equal(
      `Field, Row 2, column 2, ${second}, face down, sideways`,
    );
    await player.tap('field 6');
    await player.press('Face down');
    await player.tap('field 6');
    await player.use('Add counter');
    expect(player.view.you.field[6]).to.include({ down: false, sideways: true, counters: 1 });
    await player.tap('field 6', 'banished', 'hand 0', 'field 0');
    expect(player.view.you.field[0].down).not.to.be.true;
    expect([player.names('banished'), player.names('field')[0]]).to.eql([[second], first]);
  });

  it('ends the selection with each action, so that the next tap moves no card', async () => {
    const player = await sit();
    player.game.move({ zone: 'deck' }, { zone: 'field' });
    await player.tap('deck');
    const [name] = player.names('field');
    for (const [tool, next] of [
      ['Sideways', 'deck'],
      ['Add counter', 'hand 0'],
      ['Face down', 'deck'],
      ['Reveal', 'discard'],
    ]) {
      await player.tap('field 0');
      await player.use(tool);
      expect(player.spot('field 0').ariaPressed).to.equal('false');
      await player.tap(next);
      expect(player.names('field')[0]).to.equal(name);
    }
  });

  it('picks nothing up when a finger drifts while it reads a card', async () => {
    const player = await sit();
    await player.tap('deck');
    const { x, y } = centre(player.spot('hand 0'));
    await touch('Start', { x, y });
    await until(() => player.find('figure'));
    await touch('Move', { x, y: y + 20 });
    await touch('End');
    await frames();
    expect(player.spot('hand 0').ariaPressed).to.equal('false');
  });

  it('deals its `<img>` children', async () => {
    const [table] = render(`<card-table>
      <img src="${PICTURE}" alt="Small"><img src="/public/icon-512.png" alt="Large">
    </card-table>`);
    await table.updateComplete;
    table.search();
    expect(table.view.you.deck.map(({ face }) => face.alt)).to.eql(['Small', 'Large']);
  });

  it('drags between zones, and leaves a card that is dropped on nothing', async () => {
    const player = await sit();
    await drag(player.spot('deck'), player.spot('field 0'));
    player.game.move({ zone: 'deck' }, { zone: 'field', index: 0 });
    await player.game.updateComplete;
    expect(player.line).to.equal('That place is taken.');
    await drag(player.spot('field 0'), player.find('[part=tools]'));
    const [name] = player.names('field');
    await drag(player.spot('field 0'), player.spot('discard'));
    await drag(player.spot('discard'), player.spot('hand'));
    expect(player.view.you.hand).to.eql([
      { face: { text: name }, note: `${name} flies.`, slot: 0 },
    ]);
    expect(player.view.log).to.have.length(3);
  });

  it('plays by keys, with one tab stop among the spots', async () => {
    const player = await sit();
    expect(player.all('.spot[tabindex="0"]')).to.eql([player.spot('deck')]);
    player.spot('deck').focus();
    await keys('Enter', 'ArrowDown');
    expect(focused()).to.equal(player.spot('hand 0'));
    const [name] = player.names('hand');
    expect(player.text('figure')).to.include(`${name} flies.`);
    await keys('Space', 'Escape');
    expect(player.spot('hand 0').ariaPressed).to.equal('false');
    await keys('Space', 'ArrowUp', 'Enter');
    expect(player.names('field')[7]).to.equal(name);
    await keys('Enter', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter', 'Tab', 'Tab', 'Tab', 'Tab');
    expect(focused().textContent.trim()).to.equal('Under deck');
    await keys('Enter');
    await until(() => focused() === player.spot('field 7'));
    expect(player.view.you.deck).to.have.length(5);
  });

  it('shows a card large on hover, and on a long press that selects nothing', async () => {
    const player = await sit();
    await player.tap('deck');
    const { x, y } = centre(player.spot('hand 0'));
    await sendMouse({ type: 'move', position: [x, y] });
    await until(() => player.find('figure'));
    await sendMouse({ type: 'move', position: [700, 5] });
    await until(() => !player.find('figure'));
    await touch('Start', { x, y });
    await until(() => player.find('figure'));
    await touch('End');
    await frames();
    expect(player.text('figure')).to.include('flies.');
    expect(player.spot('hand 0').ariaPressed).to.equal('false');
    await tap(player.find('figure'));
    await until(() => !player.find('figure'));
  });

  it('searches by name, looks, and browses the discard pile', async () => {
    const player = await sit('', null);
    await player.press('Search');
    await player.sheet();
    player.find('input[type=search]').focus();
    await sendKeys({ type: 'q♥' });
    await until(() => player.all('.cards button').length === 1);
    await tap(player.button('Q♥'));
    await player.tap('discard');
    expect(player.view.log.map(({ action }) => action)).to.eql(['search', 'shuffle', 'move']);
    expect(player.names('discard')).to.eql(['Q♥']);

    await player.use('Look');
    await player.sheet();
    await player.press('One more');
    const [top, second] = player.names('deck');
    await until(() => player.button(second));
    await player.press(second);
    await player.tap('deck');
    expect(player.names('deck').slice(0, 3)).to.eql([second, top, undefined]);
    await until(() => focused().localName === 'dialog');
    await keys('Escape');
    expect(player.view.you.looking).to.equal(0);

    await player.tap('discard');
    await player.sheet();
    await player.press('Q♥');
    await player.tap('hand 0');
    expect(player.names('hand')).to.eql(['Q♥']);
  });

  it('shows the name of a missing picture, or its number, and keeps hidden cards out of the page', async () => {
    const cards = [
      { image: '/none.png', alt: '<b>Wyrm' },
      { image: '/gone.png' },
      { image: PICTURE, alt: 'Logo' },
    ];
    const player = await sit('', { cards: cards.map((face) => ({ face })) });
    expect(
      player
        .all('*')
        .map(({ outerHTML }) => outerHTML)
        .join(),
    ).not.to.match(/Wyrm|Logo|\.png/);
    await player.tap('deck', 'deck', 'deck');
    await until(() => player.all('img').some(({ hidden }) => !hidden));
    await sleep(50);
    expect(
      player.all('flipdeck-face').map(({ shadowRoot }) => shadowRoot.textContent.trim()),
    ).to.have.members(['<b>Wyrm', '#2', '']);
  });

  it('takes a double tap as one, where the first tap puts something else under the finger', async () => {
    const player = await sit('', null);
    await player.tap('deck', 'deck');
    await player.press('More');
    for (const name of ['Top card', 'Reveal', 'Search', '6♠']) {
      if (name === 'Search') await keys('Escape');
      await until(() => player.button(name) ?? player.button('7♠') ?? player.button('8♠'));
      const point = centre(player.button(name) ?? player.button('7♠') ?? player.button('8♠'));
      await sleep(360);
      await tap(point);
      await tap(point);
    }
    expect(player.view.log.map(({ action }) => action)).to.eql([
      'draw',
      'draw',
      'reveal',
      'search',
    ]);
    expect(player.line).to.match(/^Choose a place for/);
  });

  it('names a bad option or deck', async () => {
    const message = async (...given) => (await sit(...given)).events[0].message;
    expect(await message('hand-limit="0"')).to.equal(
      'hand-limit="0" must be a whole number from 1 to 20.',
    );
    expect(await message('', { cards: [{ face: 'Many', copies: 1e9 }] })).to.match(
      /limit is 10,000/,
    );
  });

  it('goes on through an equal deck and a move, undoes a restart, and resumes with `persist`', async () => {
    const key = `persist="table-${Math.random()}"`;
    const player = await sit(key);
    await player.tap('deck', 'deck');
    const { you } = player.view;
    player.game.deck = structuredClone(DRAGONS);
    player.game.parentNode.append(player.game);
    player.game.restart();
    expect(player.view.you.hand).to.eql([]);
    player.game.undo();
    expect(player.view.you).to.eql(you);
    player.game.remove();
    const again = await sit(key);
    expect([again.view.you, again.events[0].resumed]).to.eql([you, true]);
    expect((await sit(key, { cards: [{ face: 'Other' }] })).view.you.hand).to.eql([]);
  });

  it('shows the whole name of a small card', async () => {
    const deck = { cards: [{ face: 'Ember Drake' }] };
    const player = await sit('hand-limit="20"', deck, 'width: 390px; height: 400px');
    await player.tap('deck');
    const face = player
      .spot('hand 0')
      .querySelector('table-card')
      .shadowRoot.querySelector('.named');
    await frames();
    expect(face.scrollHeight).to.be.within(1, face.clientHeight);
    expect(face.firstElementChild.scrollWidth).to.be.within(1, face.firstElementChild.clientWidth);
  });

  for (const size of ['width: 280px; height: 500px', 'width: 780px; height: 300px']) {
    it(`keeps every spot within a box of ${size}, and large enough to hit`, async () => {
      const player = await sit('hand-limit="20"', null, size);
      player.game.draw(20);
      await player.game.updateComplete;
      const box = player.game.getBoundingClientRect();
      expect(player.all('.spot')).to.have.length(33);
      for (const { right, bottom, width, height } of player
        .all('.spot')
        .map((spot) => spot.getBoundingClientRect())) {
        expect(Math.min(width, height)).to.be.at.least(24);
        expect(right <= box.right && bottom <= box.bottom).to.be.true;
      }
    });
  }
});
