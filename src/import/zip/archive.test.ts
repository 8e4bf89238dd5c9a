import { BlobWriter, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { expect } from 'chai';
import { causeOf } from '../../media/samples.harness.js';
import { openArchive } from './archive.js';
import { pack } from '../files.harness.js';
import { inputOf } from '../source.js';

const open = (bytes, options?) => openArchive(inputOf(new Blob([bytes]), 'in/a.zip'), {}, options);

/** Offsets in an entry of the central directory. */
const [FLAGS, CRC, SIZE, NAME] = [8, 16, 24, 46];

/** An archive of one file, whose entry is edited and then listed `count` times. */
async function forge(edit: (entry: DataView) => void, count = 1, content = 'text '.repeat(1e5)) {
  const bytes = await pack({ 'a.txt': content });
  const end = new DataView(bytes.slice(-22).buffer);
  const start = end.getUint32(16, true);
  const entry = bytes.slice(start, -22);
  edit(new DataView(entry.buffer));
  // An entry whose own header disagreed would be refused unread.
  bytes.set(entry.subarray(CRC, SIZE + 4), CRC - 2);
  end.setUint16(8, count, true);
  end.setUint16(10, count, true);
  end.setUint32(12, count * entry.length, true);
  const directory = new Uint8Array(count * entry.length).map((_, at) => entry[at % entry.length]);
  return new Blob([bytes.slice(0, start), directory, end]);
}

describe('openArchive', () => {
  it('lists files with forward slashes, and unpacks them on demand', async () => {
    const files = await open(await pack({ 'a/': '', 'a\\ü.txt': 'one', './b': 'three' }));
    expect(files.map(({ path, size }) => [path, size])).to.eql([
      ['a/ü.txt', 3],
      ['b', 5],
    ]);
    expect(await (await files[1].read()).text()).to.equal('three');
  });

  it('reads a name in a legacy code page', async () => {
    const [file] = await open(await forge((entry) => entry.setUint8(NAME, 0x84)));
    expect(file.path).to.equal('ä.txt');
  });

  it('refuses what unpacks past the limit, even from shared bytes', async () => {
    const vast = await forge((entry) => entry.setUint32(SIZE, 201e6, true));
    for (const bomb of [vast, await forge(() => {}, 401)]) {
      expect(await causeOf(open(bomb))).to.eql(['archiveTooLarge', 'a.zip']);
      expect(await causeOf(open(bomb, { backup: true }))).to.eql(['archiveTooLarge', 'a.zip']);
    }
  });

  it('refuses a large file unread, and too many entries, unless it is a backup', async () => {
    const large = { path: 'a.zip', size: 201e6, read: async () => new Blob([await pack({})]) };
    expect(await causeOf(openArchive(large))).to.eql(['fileTooLarge', 'a.zip']);
    expect(await openArchive(large, {}, { backup: true })).to.eql([]);
    const crowded = await forge(() => {}, 20_001, '');
    expect(await causeOf(open(crowded))).to.eql(['tooManyEntries', 'a.zip', 20_000]);
  });

  it('stops an entry that is larger than it says, or fails its checksum', async () => {
    for (const field of [SIZE, CRC]) {
      const [file] = await open(await forge((entry) => entry.setUint32(field, 10, true)));
      expect(await causeOf(file.read())).to.eql(['brokenArchive', 'a.zip']);
    }
  });

  it('inflates little of an entry that is far larger than it says', async () => {
    const lie = (entry) => entry.setUint32(SIZE, 10, true);
    const digits = Array.from({ length: 1e5 }, (_, n) => n ** 2).join();
    const [file] = await open(await forge(lie, 1, digits));
    const { write } = WritableStreamDefaultWriter.prototype;
    const { DecompressionStream } = globalThis;
    let [inflating, taken] = [undefined, 0];
    globalThis.DecompressionStream = class extends DecompressionStream {
      constructor(format) {
        super(format);
        inflating = this.writable.getWriter();
        this.writable.getWriter = () => inflating;
      }
    };
    WritableStreamDefaultWriter.prototype.write = function (bytes) {
      if (this === inflating) taken += bytes.length;
      return write.call(this, bytes);
    };
    try {
      expect(await causeOf(file.read())).to.eql(['brokenArchive', 'a.zip']);
    } finally {
      Object.assign(globalThis, { DecompressionStream });
      WritableStreamDefaultWriter.prototype.write = write;
    }
    expect(taken).to.be.within(1, 50_000);
  });

  it('leaves zip.js to write in large pieces', async () => {
    const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false, level: 0 });
    const steps = [];
    const onprogress = (done) => void steps.push(done);
    await writer.add('a', new Uint8ArrayReader(new Uint8Array(1e6)), { onprogress });
    expect(steps.length).to.be.within(1, 5);
  });

  it('names an archive that is cut short or locked', async () => {
    const cut = (await pack({ a: 'text' })).slice(0, -30);
    expect(await causeOf(open(cut))).to.eql(['brokenArchive', 'a.zip']);
    const locked = await forge((entry) => entry.setUint8(FLAGS, 1));
    expect(await causeOf(open(locked))).to.eql(['lockedArchive', 'a.zip']);
  });
});
