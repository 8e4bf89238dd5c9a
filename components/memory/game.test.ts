import { ContextConsumer } from '@lit/context';
import { expect } from 'chai';
import { html, LitElement } from 'lit';
import { pass, passAtOnce, stopClock } from '../common/clock.harness.js';
import { memoryViewContext } from './context.js';
import { frames, game, hidePage, mount, sleep, until, WORDS } from './game.harness.js';

describe('<memory-game>', () => {
  describe('classic forms', () => {
    it('plays 4 x 4 twins that stay up, to a dialog with the time', async () => {
      const player = await game();
      const lefts = player.cards.map((card) => card.getBoundingClientRect().x);
      expect([lefts.length, new Set(lefts).size]).to.eql([16, 4]);
      await player.flip(0);
      await sleep(120);
      await player.win();

      const [end] = player.eventsOf('end');
      expect(end).to.deep.include({ won: true, moves: 8, flips: 16, score: 100, missed: [] });
      expect(end.seconds).to.be.at.least(0.11);
      expect(player.text('dialog[open]')).to.include(`${end.seconds.toFixed(1)} s`);
      expect(player.all('[part~=card]').every((box) => box.checkVisibility())).to.be.true;

      await player.press('Play again');
      expect(player.find('dialog')).to.be.undefined;
      expect(player.view).to.include({ phase: 'playing', found: 0 });
    });

    it('previews after Start, then keeps a clock, moves and a score', async () => {
      const player = await game('preview="0.3"', WORDS);
      expect([player.view.phase, player.up]).to.eql(['waiting', []]);
      await player.press('Start');
      player.cards[0].click();
      expect([player.view.phase, player.up.length, player.view.flips]).to.eql(['preview', 6, 0]);
      await until(() => player.text('memory-status').includes('Time 0:01'));
      expect(player.up).to.eql([]);
      await player.turn('Hund', 'cat');
      await player.win();
      expect(player.text('memory-status')).to.include('Moves 4 Pairs 3 / 3');
      expect(player.text('.score')).to.equal('Score 81');
    });

    it('removes found pairs of two faces, and moves no other card', async () => {
      const player = await game('matched="remove"', WORDS);
      const boxes = () => player.cards.map((card) => card.getBoundingClientRect().toJSON());
      const before = boxes();
      await player.turn('Hund', 'dog');
      const visible = () =>
        player
          .all('[part~=card]')
          .filter((box) => box.checkVisibility({ visibilityProperty: true }));
      await until(() => visible().length === 4);
      expect(boxes()).to.eql(before);
    });
  });

  it('fires its events in order, to the document', async () => {
    const player = await game('', WORDS);
    const bubbled = new Promise((resolve) => document.addEventListener('memory-match', resolve));
    await player.turn('Hund', 'cat', 'Hund', 'dog');
    expect(player.events.map(({ type }) => type).join()).to.equal(
      'start,flip,flip,mismatch,flip,flip,match',
    );
    expect(player.events[1]).to.eql({
      type: 'flip',
      index: player.at('Hund'),
      face: { text: 'Hund' },
    });
    expect((await bubbled).detail.pair).to.eql(player.game.deck.cards[0]);
  });

  it('lets a listener restart it', async () => {
    const player = await game('pairs="2"');
    player.game.addEventListener('memory-end', () => player.game.restart());
    await player.win();
    expect(player.events.slice(-3).map(({ type }) => type)).to.eql(['match', 'end', 'start']);
    expect(player.find('dialog')).to.be.undefined;
  });

  it('renders only the cards that changed', async () => {
    stopClock();
    const player = await game();
    await frames();
    const rendered = [];
    player.cards.forEach((card, index) =>
      card.addController({ hostUpdated: () => rendered.push(index) }),
    );
    player.cards[5].focus();
    await player.flip(5);
    await pass(1100);
    expect(rendered).to.eql([5]);
  });

  it('ends a relaxed game with pictures, and no clock or score', async () => {
    const player = await game('relaxed pairs="3"');
    expect(player.text('memory-status')).not.to.include(':');
    await player.win();
    expect(player.eventsOf('end')[0].score).to.be.null;
    expect(player.all('.celebration flipdeck-face')).to.have.length(3);
    expect(player.text('dialog')).not.to.match(/\d/);
  });

  it('shows the board again on request', async () => {
    const player = await game('pairs="2"');
    await player.win();
    expect(player.find('memory-board').inert).to.be.true;
    await player.press('See the cards');
    expect([player.find('dialog'), player.find('memory-board').inert]).to.eql([undefined, false]);
  });

  describe('clock', () => {
    it('loses the game at the time limit, counted from the first flip', async () => {
      stopClock();
      const player = await game('time-limit="0.2"');
      await pass(300);
      expect(player.view).to.include({ phase: 'playing', seconds: 0 });
      await player.flip(0);
      await pass(200);
      await until(() => player.find('dialog'));
      expect(player.eventsOf('end')[0]).to.include({ won: false, seconds: 0.2, score: 0 });
      expect(player.text('memory-status')).to.include('Time left 0:00');
    });

    it('runs in a game that has no box of its own', async () => {
      const player = await game('time-limit="0.1" style="display: contents"');
      await player.flip(3);
      await until(() => player.view.phase === 'lost');
    });

    /** For a hidden game with a limit of 5 seconds. */
    async function restsUntilShown(player, show) {
      await pass(6000);
      await frames();
      expect(player.view.phase).to.equal('playing');
      show();
      await until(async () => {
        await pass(1000);
        return player.view.phase === 'lost';
      });
    }

    it('rests in a closed <details>, and goes on once that opens', async () => {
      stopClock();
      const player = await mount(
        '<details open><memory-game time-limit="5"></memory-game></details>',
      );
      const details = player.game.parentElement;
      await player.flip(3);
      details.open = false;
      await restsUntilShown(player, () => (details.open = true));
    });

    it('goes on when a hidden panel into which it was moved is shown', async () => {
      stopClock();
      const player = await game('time-limit="5"');
      player.game.deck = { cards: [{ face: 'Hund' }, { face: 'Katze' }] };
      await player.flip(3);
      const panel = Object.assign(document.createElement('div'), { hidden: true });
      player.game.replaceWith(panel);
      await frames();
      panel.append(player.game);
      await restsUntilShown(player, () => (panel.hidden = false));
    });

    it('rests out of sight even if no frame comes, as in a hidden iframe', async () => {
      stopClock();
      const player = await game('time-limit="5"');
      await player.flip(3);
      player.game.hidden = true;
      await passAtOnce(6000);
      expect(player.view.phase).to.equal('playing');
    });

    for (const [when, leave, comeBack] of [
      ['paused', (game) => game.pause(), (game) => game.resume()],
      ['in a hidden tab', () => hidePage(true), () => hidePage(false)],
      [
        'out of the page',
        (game) => game.remove(),
        (game) => document.querySelector('main').append(game),
      ],
    ]) {
      it(`rests while ${when}`, async () => {
        stopClock();
        const player = await game('time-limit="0.5"');
        await player.flip(3);
        leave(player.game);
        await pass(600);
        comeBack(player.game);
        await player.game.updateComplete;
        expect([player.view.phase, player.up]).to.eql(['playing', [3]]);
        await pass(500);
        expect(player.view.phase).to.equal('lost');
      });
    }

    it('hides the board while paused', async () => {
      const player = await game('', WORDS);
      await player.turn('Hund', 'dog', 'cat');
      await player.press('Pause');
      expect(player.text('memory-board')).to.equal('Paused Resume');
      expect(player.cards[0].checkVisibility({ visibilityProperty: true })).to.be.false;
      await player.press('Resume');
      expect(player.text('memory-board')).to.include('cat');
    });
  });

  describe('restart', () => {
    it('leaves no timer, move or second behind', async () => {
      stopClock();
      const player = await game('mismatch-time="0.1"', WORDS);
      await player.turn('Hund', 'cat');
      await player.press('Restart');
      expect(player.view).to.include({ moves: 0, flips: 0, seconds: 0 });
      await player.turn('Maus');
      await pass(250);
      expect(player.up).to.eql([player.at('Maus')]);
    });

    it('ends a preview', async () => {
      stopClock();
      const player = await game('preview="0.1"');
      player.game.start();
      player.game.restart();
      await pass(250);
      expect([player.view.phase, player.up]).to.eql(['waiting', []]);
    });

    it('can be undone, even after a second restart and stray taps', async () => {
      const player = await game('', WORDS);
      await player.turn('Hund', 'dog', 'cat');
      const { cards } = player.view;
      expect(player.button('Undo')).to.be.undefined;
      await player.press('Restart');
      await player.press('Restart');
      await player.turn('Hund', 'cat');
      await player.press('Undo');
      expect(player.view).to.deep.include({ cards, flips: 3, undoable: false });
    });

    it('undoes to the game before a stray tap and another restart', async () => {
      const player = await game('', WORDS);
      await player.turn('Hund', 'dog');
      await player.press('Restart');
      await player.turn('cat');
      await player.press('Restart');
      await player.press('Undo');
      expect(player.view.found).to.equal(1);
    });

    it('works through a larger deck', async () => {
      const player = await mount('<memory-game pairs="10" preview="9"></memory-game>');
      const seen = new Set();
      for (let round = 0; round < 10; round++) {
        player.game.start();
        for (const { face } of player.view.cards) seen.add(face.text);
        player.game.restart();
      }
      expect(seen.size).to.equal(100);
    });
  });

  it("gives its view to a page's own status and result", async () => {
    customElements.define(
      'own-part',
      class extends LitElement {
        view = new ContextConsumer(this, { context: memoryViewContext, subscribe: true });
        render() {
          return html`${this.view.value.moves} moves`;
        }
      },
    );
    const player = await game(
      'pairs="2"',
      '<own-part slot="status"></own-part><own-part slot="result"></own-part>',
    );
    const [status, result] = player.game.children;
    expect(result.checkVisibility()).to.be.false;
    await player.win();
    expect(status.shadowRoot.textContent).to.equal('2 moves');
    expect([result.checkVisibility(), player.find('memory-status').checkVisibility()]).to.eql([
      true,
      false,
    ]);
    expect(player.find('dialog')).to.be.undefined;
  });
});
