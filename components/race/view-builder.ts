import type { HostUpdate, Racer } from '../../src/rules/race/types.js';
import { nickname } from '../common/room/animals.js';
import { entranceOf } from './entrance.js';
import type { RaceStrings } from './strings.js';
import type { RacePlayer, RaceView, RoundReport } from './view.js';

/** Makes views in one language. What an update leaves alone keeps its identity, and so is not drawn anew. */
export class ViewBuilder {
  readonly strings: RaceStrings;
  readonly #made = new WeakMap<object, unknown>();

  constructor(strings: RaceStrings) {
    this.strings = strings;
  }

  /** `time` is the race's clock, in milliseconds. */
  view(update: HostUpdate, address: string, time: number): Omit<RaceView, 'isLive'> {
    const { phase, pin, title, theme, total, teams, round, locked, deadline, network } =
      update.race;
    const seconds = Math.floor(time / 1000);
    return {
      ...{ phase, pin, title, theme, total, teams, round, locked, seconds },
      secondsLeft: deadline && Math.max(0, Math.ceil(deadline / 1000) - Math.max(0, seconds)),
      entrance: this.#once(network, () => entranceOf(address, network)),
      players: this.#once(update.players, () => update.players.map((one) => this.#player(one))),
      report: this.#report(update),
    };
  }

  #player(racer: Racer): RacePlayer {
    return this.#once(racer, () => ({ ...racer, name: nickname(racer, this.strings) }));
  }

  #report({ report, players }: HostUpdate): RoundReport | undefined {
    if (!report) return undefined;
    return this.#once(report, () => {
      const names = new Map(players.map((racer) => [racer.id, this.#player(racer).name]));
      const results = report.results.map(({ player, ...result }) => ({
        ...result,
        name: names.get(player) ?? result.name,
      }));
      return { ...report, results };
    });
  }

  #once<Made>(from: object, make: () => Made): Made {
    if (!this.#made.has(from)) this.#made.set(from, make());
    return this.#made.get(from) as Made;
  }
}
