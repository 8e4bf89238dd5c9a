import { Reader } from '@zip.js/zip.js/lib/zip-core-custom.js';

const WINDOW_BYTES = 1 << 20;

/** Reads ahead in a Blob for zip.js, since each read of one is a round trip to another process. */
export class WindowReader extends Reader<Blob> {
  readonly #blob: Blob;
  #window = { start: 0, bytes: new Uint8Array() };

  constructor(blob: Blob) {
    super(blob);
    this.#blob = blob;
    this.size = blob.size;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    let window = this.#window;
    if (start < window.start || start + length > window.start + window.bytes.length) {
      const slice = this.#blob.slice(start, start + Math.max(length, WINDOW_BYTES));
      window = this.#window = { start, bytes: new Uint8Array(await slice.arrayBuffer()) };
    }
    return window.bytes.slice(start - window.start, start - window.start + length);
  }
}
