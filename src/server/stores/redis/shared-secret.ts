import { randomName } from '../../secrets.js';

/**
 * A secret that the processes on one Redis agree on by messages alone, which Redis never writes down.
 * The oldest wins, so it lasts for as long as any of them runs.
 */
export class SharedSecret {
  value = `${Date.now()}-${randomName()}`;

  readonly #tell: (secret: string) => void;

  constructor(tell: (secret: string) => void) {
    this.#tell = tell;
  }

  /** Call it whenever messages may have been missed. */
  readonly offer = (): void => this.#tell(this.value);

  readonly hear = (other: string): void => {
    if (other < this.value) this.value = other;
    else if (other > this.value) this.offer();
  };
}
