import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  centre,
  focused,
  game,
  mount,
  PICTURE,
  render,
  sleep,
  tap,
  touch,
  until,
  WORDS,
} from './game.harness.js';

const angle = (card) => {
  const { m11 } = new DOMMatrix(
    getComputedStyle(card.shadowRoot.querySelector('[part~=card]')).transform,
  );
  return Math.round((Math.acos(m11) * 180) / Math.PI);
};

async function slide(from, dx, dy) {
  await touch('Start', from);
  for (let step = 1; step <= 6; step++) {
    await touch('Move', { x: from.x + (dx * step) / 6, y: from.y + (dy * step) / 6 });
  }
  // A finger that has come to rest flings nothing.
  await sleep(150);
  await touch('End');
}

const press = async (...keys) => {
  for (const key of keys) await sendKeys({ press: key });
};

describe('<memory-game> by touch', () => {
  it('tilts on finger down, and flips once on release', async () => {
    const player = await game();
    await touch('Start', centre(player.cards[1]));
    await until(() => angle(player.cards[1]) === 28);
    expect(player.up).to.eql([]);
    await touch('End');
    await until(() => angle(player.cards[1]) === 180);
    expect(player.view.flips).to.equal(1);
  });

  it('loses none of a run of fast taps, nor counts one twice', async () => {
    const player = await game('', WORDS);
    for (const text of [
      'Hund',
      'cat',
      'cat',
      'Maus',
      'dog',
      'Hund',
      'Maus',
      'cat',
      'Katze',
      'cat',
    ]) {
      await tap(player.cards[player.at(text)]);
    }
    expect(player.view).to.include({ flips: 10, found: 2 });
  });

  it('takes two fingers at once', async () => {
    const player = await game();
    const [first, second] = [0, 1].map((id) => ({ ...centre(player.cards[id]), id }));
    await touch('Start', first);
    await touch('Start', first, second);
    await touch('End');
    expect([player.view.flips, player.all('[pressed]').length]).to.eql([2, 0]);
  });

  it('takes two sliding fingers as two taps, and not as a zoom', async () => {
    const player = await game();
    const fingers = (spread) =>
      [0, 1].map((id) => {
        const { x, y } = centre(player.cards[5 + id]);
        return { x: x + (id ? spread : -spread), y, id };
      });
    await touch('Start', ...fingers(0));
    for (const spread of [10, 20, 30, 40]) await touch('Move', ...fingers(spread));
    await touch('End');
    expect([player.view.flips, visualViewport.scale]).to.eql([2, 1]);
  });

  it('takes two fingers on one card as one tap', async () => {
    const player = await game('', WORDS);
    await player.turn('Hund');
    const { x, y } = centre(player.cards[player.at('cat')]);
    await touch('Start', { x: x - 25, y, id: 0 });
    await touch('Start', { x: x - 25, y, id: 0 }, { x: x + 25, y, id: 1 });
    await touch('End');
    expect(player.view).to.include({ flips: 2, wrong: true });
  });

  it('flips after a long press on a picture, with no menu', async () => {
    const deck = { back: PICTURE, cards: [{ face: 'a' }, { face: 'b' }] };
    const player = await mount('<memory-game></memory-game>', { deck });
    await touch('Start', centre(player.cards[0]));
    await sleep(1200);
    const menu = new MouseEvent('contextmenu', { bubbles: true, cancelable: true, composed: true });
    expect(player.cards[0].dispatchEvent(menu)).to.be.false;
    await touch('End');
    expect(player.up).to.eql([0]);
  });

  it('flips after a sliding press, in a page that could scroll', async () => {
    const player = await game('style="margin-bottom: 2000px"');
    await slide(centre(player.cards[5]), 40, 0);
    await slide(centre(player.cards[6]), 0, -24);
    expect(player.eventsOf('flip').map(({ index }) => index)).to.eql([5, 6]);
  });

  it('lets a scroll that starts on a card scroll, and flips nothing', async () => {
    const player = await game('style="margin-bottom: 2000px"');
    await slide(centre(player.cards[13]), 0, -150);
    expect(scrollY).to.be.above(100);
    expect([player.view.flips, player.all('[pressed]').length]).to.eql([0, 0]);
  });

  it('flips nothing when the board itself scrolls', async () => {
    const player = await game('pairs="100" style="width: 300px"');
    await slide(centre(player.cards[25]), 0, -120);
    expect(player.find('.table').scrollTop).to.be.above(80);
    expect(player.view.flips).to.equal(0);
  });

  it('changes nothing for a tap on the card that is up, a found card or a gap', async () => {
    const player = await game('style="--flipdeck-gap: 12px"', WORDS);
    await player.turn('Hund', 'dog', 'cat');
    const { right, top, bottom } = player.cards[1].getBoundingClientRect();
    const left = player.cards[1].getBoundingClientRect().left;
    const gaps = [right + 6, left - 6].map((x) => ({
      x,
      y: (top + bottom) / 2,
      radiusX: 15,
      radiusY: 15,
    }));
    for (const target of [
      player.cards[player.at('cat')],
      player.cards[player.at('dog')],
      ...gaps,
    ]) {
      await tap(target);
    }
    await sleep(100);
    expect([player.view.flips, player.up]).to.eql([3, [player.at('cat')]]);
  });
});

describe('<memory-game> by mouse', () => {
  afterEach(() => resetMouse());
  const position = (card) => Object.values(centre(card));

  it('flips once for a click, and not for the right button', async () => {
    const player = await game('', WORDS);
    await player.turn('Hund');
    await sendMouse({ type: 'click', position: position(player.cards[player.at('cat')]) });
    await sendMouse({
      type: 'click',
      position: position(player.cards[player.at('dog')]),
      button: 'right',
    });
    expect(player.view).to.include({ flips: 2, wrong: true });
  });

  it('lets the player back out by moving away', async () => {
    const player = await game();
    await sendMouse({ type: 'move', position: position(player.cards[0]) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: position(player.cards[2]) });
    await sendMouse({ type: 'up' });
    expect([player.view.flips, player.all('[pressed]').length]).to.eql([0, 0]);
  });
});

describe('<memory-game> by keyboard', () => {
  const place = (player) => player.cards.indexOf(focused().getRootNode().host);

  it('takes no focus until used, and has one tab stop for the board', async () => {
    const player = await game();
    render('<button>after</button>');
    expect(focused().localName).to.equal('body');
    player.button('Full screen').focus();
    await press('Tab', 'ArrowDown', 'ArrowRight', 'Tab');
    expect(focused().textContent).to.equal('after');
    await press('Shift+Tab');
    expect(place(player)).to.equal(5);
    await press('End');
    expect(place(player)).to.equal(15);
    await press('Home');
    expect(place(player)).to.equal(0);
  });

  it('mirrors the arrows in a right-to-left page', async () => {
    const player = await game('dir="rtl"');
    player.cards[0].focus();
    await press('ArrowLeft');
    expect(place(player)).to.equal(1);
    expect(centre(player.cards[1]).x).to.be.below(centre(player.cards[0]).x);
  });

  it('plays a whole game, from Start to Play again', async () => {
    const player = await game('pairs="2" preview="0.1"');
    player.button('Start').focus();
    await press('Enter');
    await until(() => player.view.phase === 'playing');
    for (const [turn, index] of player.pairs.flat().entries()) {
      await press('Home', ...Array(index).fill('ArrowRight'), turn % 2 ? 'Space' : 'Enter');
    }
    expect(player.view).to.include({ phase: 'won', flips: 4 });
    await until(() => focused().localName === 'dialog');
    await press('Enter');
    expect(player.view.phase).to.equal('won');
    await press('Tab', 'Enter');
    await until(() => focused() === player.button('Start'));
  });

  it('returns the focus to the board when a control goes away', async () => {
    const player = await game('pairs="2"');
    player.cards[1].focus();
    await player.flip(0);
    player.game.pause();
    await until(() => focused().textContent.includes('Resume'));
    await press('Enter');
    await until(() => place(player) === 1);
    await player.win();
    await until(() => focused().localName === 'dialog');
    await press('Escape');
    await until(() => place(player) === 1);
  });

  it('leaves the focus elsewhere in the page when a game ends', async () => {
    const player = await game('pairs="2"');
    const [field] = render('<input>');
    field.focus();
    await player.win();
    await sleep(50);
    expect(focused().localName).to.equal('input');
  });
});
