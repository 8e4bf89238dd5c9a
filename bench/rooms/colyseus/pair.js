import { Client } from 'colyseus.js';

const until = (room, isSo) =>
  new Promise((resolve) => {
    function check() {
      if (!isSo(room.state)) return;
      room.onStateChange.remove(check);
      resolve();
    }
    room.onStateChange(check);
    check();
  });

/** They play as the pair in a memory room does. */
export async function colyseusPair(port, number) {
  const client = new Client(`ws://127.0.0.1:${port}`);
  const host = await client.create('memory');
  const players = [host, await client.joinById(host.roomId)];
  await Promise.all(players.map((player) => until(player, (state) => state?.cards?.length)));
  const pair = {
    act() {
      const { turn } = host.state;
      const { state } = players[turn];
      const down = Array.from(state.cards).flatMap(({ face }, index) => (face ? [] : index));
      if (state.isWrong || !down.length || state.turn !== turn) return undefined;
      const { flips } = state;
      players[turn].send('flip', down[Math.floor(Math.random() * down.length)]);
      return until(players[1 - turn], (other) => other.flips > flips);
    },
    close: () => players.forEach((player) => void player.leave()),
  };
  if (number % 2) await pair.act();
  return pair;
}
