/** A piece is inflated whole, up to a thousandfold, before it is counted against the declared size. */
const PIECE_BYTES = 1 << 14;

/** A `DecompressionStream` that takes its input in small pieces, however large they come. */
export class Inflater {
  readonly readable: ReadableStream;
  readonly writable: WritableStream<Uint8Array<ArrayBuffer>>;

  constructor(format?: string) {
    const { readable, writable } = new DecompressionStream(format as CompressionFormat);
    const writer = writable.getWriter();
    this.readable = readable;
    this.writable = new WritableStream({
      async write(bytes) {
        for (let start = 0; start < bytes.length; start += PIECE_BYTES)
          await writer.write(bytes.subarray(start, start + PIECE_BYTES));
      },
      close: () => writer.close(),
      abort: (reason) => writer.abort(reason),
    });
  }
}
