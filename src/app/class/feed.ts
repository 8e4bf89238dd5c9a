import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Result } from '../../rules/homework.js';
import { assignedOf, changeAssigned, handInsOf, removeHandIn } from '../../store/assigned.js';
import type { Assigned } from '../../store/database.js';
import { isPublished } from './assigning.js';
import { deleteResult, fetchReport, type Report } from './requests.js';
import { pupilKey, type Glossary } from './summary.js';

/** Milliseconds between two looks. A long list is asked for less often, by how long it took. */
const [PAUSE, LONGEST_PAUSE, PAUSE_FACTOR] = [3_000, 30_000, 10];

const idsOf = (results: readonly Result[]) => results.map(({ id }) => id).join();

/** The results of a deck's homework, from its server and its result links, kept up to date while shown. */
export class ResultFeed implements ReactiveController {
  assigned: readonly Assigned[] = [];
  results: readonly Result[] = [];
  glossary: Glossary = new Map();
  /** Why the last look failed. What was had before still shows. */
  error?: unknown;

  readonly #deckId: string;
  readonly #resultsOf = new Map<string, readonly Result[]>();
  readonly #reports: Map<string, Report>;
  #host?: ReactiveControllerHost;
  #timer?: ReturnType<typeof setTimeout>;
  #isShown = false;
  /** One after another, or a slow answer could bring back a result that has been deleted since. */
  #looking = Promise.resolve();

  /** `fetched` has the reports that are here already, by their homework's id. */
  constructor(deckId: string, fetched?: ReadonlyMap<string, Report>) {
    this.#reports = new Map(fetched);
    this.#deckId = deckId;
  }

  showIn(host: ReactiveControllerHost): void {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#isShown = true;
    this.#lookIn(PAUSE);
  }

  hostDisconnected(): void {
    this.#isShown = false;
    clearTimeout(this.#timer);
  }

  refresh(): Promise<void> {
    return (this.#looking = this.#looking.then(async () => {
      this.error = await this.#look().catch((error: unknown) => error);
      this.#host?.requestUpdate();
    }));
  }

  readonly remove = async (result: Result): Promise<void> => {
    const from = this.assigned.find(({ id }) =>
      this.#resultsOf.get(id)?.some((one) => one.id === result.id),
    );
    if (!from) return;
    await (isPublished(from) ? deleteResult(from, result.id) : removeHandIn(from.id, result.id));
    await this.refresh();
  };

  #lookIn(pause: number) {
    const look = async () => {
      const start = performance.now();
      if (!document.hidden) await this.refresh();
      const pause = Math.min(LONGEST_PAUSE, PAUSE_FACTOR * (performance.now() - start));
      if (this.#isShown) this.#lookIn(Math.max(PAUSE, pause));
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void look(), pause);
  }

  async #look() {
    this.assigned = await assignedOf(this.#deckId);
    const outcomes = await Promise.allSettled(this.assigned.map((one) => this.#read(one)));
    const results = this.assigned.flatMap(({ id }) => this.#resultsOf.get(id) ?? []);
    if (idsOf(results) !== idsOf(this.results)) {
      this.results = results;
      this.glossary = this.#glossary();
    }
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    if (failure) throw failure.reason;
    const pupils = new Set(results.map(({ name }) => pupilKey(name))).size;
    if (this.assigned.some((one) => (one.pupils ?? 0) !== pupils))
      await changeAssigned(this.#deckId, (all) => all.map((one) => ({ ...one, pupils })));
  }

  async #read(assigned: Assigned) {
    const { id } = assigned;
    if (!isPublished(assigned)) return void this.#resultsOf.set(id, await handInsOf(id));
    const report = await fetchReport(assigned, this.#reports.get(id));
    this.#reports.set(id, report);
    this.#resultsOf.set(id, report.results);
  }

  #glossary(): Glossary {
    const linked = this.assigned.flatMap(({ editions }) => Object.values(editions).flat());
    const published = this.assigned.flatMap(({ id }) => this.#reports.get(id)?.pairs ?? []);
    return new Map([...linked, ...published].map(({ pair, words }) => [pair, words]));
  }
}
