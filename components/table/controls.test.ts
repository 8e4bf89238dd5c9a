import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { focused, tap, until } from '../common/page.harness.js';
import { drag, DRAGONS, keys, sit } from './table.harness.js';

const actions = (player) => player.view.log.map(({ action }) => action);

/** Types into a field of the open sheet, and sends its form. */
async function enter(player, label, text) {
  await player.sheet();
  const field = player.all('label').find(({ textContent }) => textContent.includes(label)).control;
  field.focus();
  field.select();
  await sendKeys({ type: text });
  await keys('Enter');
  await player.game.updateComplete;
}

describe("<card-table>'s controls", () => {
  it('draws an opening hand, and takes a mulligan to any number', async () => {
    const player = await sit('', null);
    await player.press('Draw');
    await player.sheet();
    player.find('dialog form button').click();
    expect(player.view.you.hand).to.have.length(7);
    await player.press('Draw');
    await enter(player, 'Cards in the new hand', '5');
    expect([player.view.you.hand.length, player.view.you.deck.length]).to.eql([5, 47]);
    expect(player.find('dialog')).to.be.undefined;
  });

  it('makes a token and a copy, straightens all, and undoes', async () => {
    const player = await sit();
    await player.press('Token');
    await enter(player, 'Name', '<b>Soldier');
    await player.tap('field 0');
    await player.use('Copy');
    expect(player.names('field').slice(0, 2)).to.eql(['<b>Soldier', '<b>Soldier']);
    await player.tap('field 1');
    await player.press('Sideways');
    await player.press('Straighten');
    expect(player.view.you.field[1].sideways).not.to.be.true;
    await player.press('Undo');
    expect(player.view.you.field[1].sideways).to.be.true;
  });

  it('attaches by a drag, stacks by taps, and takes a card from beneath', async () => {
    const player = await sit();
    const stack = () => {
      const [top] = player.view.you.field;
      return [top, ...(top.attached ?? [])].map(({ face }) => face.text);
    };
    await player.tap('deck', 'deck', 'deck');
    const [host, beneath, above] = player.names('hand');
    await player.tap('hand 0', 'field 0');
    await drag(player.spot('hand 1'), player.spot('field 0'));
    await player.tap('hand 2');
    await player.use('Put on top');
    await player.tap('field 0');
    expect(stack()).to.eql([above, host, beneath]);

    await player.tap('field 0');
    await player.press('Attached');
    await player.sheet();
    await player.press(host);
    await player.tap('discard');
    expect([stack(), player.names('discard')]).to.eql([[above, beneath], [host]]);
  });

  it("keeps a player's named counters", async () => {
    const player = await sit();
    await player.use('Counters');
    await enter(player, 'Name', 'Poison');
    await until(() => player.button('Add counter: Poison'));
    await player.press('Add counter: Poison');
    expect(player.text('.tallies')).to.equal('Poison 2');
    player.button('Take counter: Poison').focus();
    await keys('Enter', 'Enter');
    expect(player.view.you.tallies).to.eql([]);
    await until(() => player.game.matches(':focus-within'));
  });

  it('plays from the extra deck, whose pile shows a back and stays when it is empty', async () => {
    const player = await sit('', { cards: [...DRAGONS.cards, { face: 'Titan', pile: 'extra' }] });
    expect([player.spot('extra').ariaLabel.includes('Titan'), player.spot('sideboard')]).to.eql([
      false,
      null,
    ]);
    await player.tap('extra');
    await player.sheet();
    await player.press('Titan');
    await player.tap('field 0');
    expect(player.names('field')[0]).to.equal('Titan');
    await player.tap('field 0', 'extra');
    expect(player.names('extra')).to.eql(['Titan']);
  });

  it('has shortcuts, which reach neither the page nor a field that is typed in', async () => {
    const player = await sit();
    const heard = [];
    player.game.parentElement.onkeydown = ({ key }) => heard.push(key);
    player.spot('deck').focus();
    await keys('d', 'ArrowDown', 'p');
    await until(() => focused().matches('.spot'));
    player.spot('field 0').focus();
    await keys('x', '+', 'u', 'z', 'e', 'g', 'q');
    expect(actions(player).join(' ')).to.equal('draw move pose count straighten undo pass move');
    await keys('t');
    await until(() => focused().localName === 'input');
    await sendKeys({ type: 'dz?' });
    await keys('Enter');
    expect(player.names('field')[0]).to.equal('dz?');
    await until(() => focused().matches('.spot'));
    await keys('?');
    await player.sheet();
    expect(player.text('dialog')).to.include('D Draw').and.to.include('X Sideways');
    player.game.parentElement.onkeydown = null;
    expect(heard).to.eql(['q']);
  });

  it('finds a playing card by its words, and says when none has them', async () => {
    const player = await sit('', null);
    await player.press('Search');
    await player.sheet();
    player.find('input[type=search]').focus();
    await sendKeys({ type: 'Queen' });
    await until(() => player.all('.cards button').length === 4);
    await sendKeys({ type: ' hearts' });
    await until(() => player.all('.cards button').length === 1 && player.button('Q♥'));
    await sendKeys({ type: 'x' });
    await until(() => player.text('dialog').includes('No card has those words.'));
  });

  it('shows a searched card on the deck, and says in the list that the hand is full', async () => {
    const player = await sit('hand-limit="1"');
    await player.tap('deck');
    await player.press('Search');
    await player.sheet();
    const name = player.names('deck')[2];
    await tap(player.button(name));
    await until(() => player.text('.spot.deck').includes(name));
    await player.tap('hand');
    await player.sheet();
    expect(player.text('dialog')).to.include('The hand is full.');
  });
});
