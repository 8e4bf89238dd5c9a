import { setTimeout as sleep } from 'node:timers/promises';

/** Asks until the answer is truthy, and resolves to that. */
export async function until(what, ask) {
  for (let tries = 0; tries < 600; tries++) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(50);
  }
  throw new Error(`Gave up waiting until ${what}.`);
}
