import { expect } from 'chai';
import fc from 'fast-check';
import { bytesOf, causeOf, inspect, latin1, paint, raw, sample, wav } from './samples.harness.js';
import { stripSound } from './strip/sound.js';
import { untagged } from './untagged.js';
import { toWav } from './wav.js';

const SOUNDS = [
  'id3-ape.mp3',
  'id3-ape.aac',
  'cover.m4a',
  'text-track.m4a',
  'fragments.m4a',
  'vorbis.ogg',
  'opus.ogg',
  'flac.ogg',
  'cover.flac',
  'list.wav',
  'text-track.weba',
  'live.weba',
];
const [RED, BLUE] = [
  [1, 0, 0, 1],
  [0, 0, 1, 1],
];
const TAGS = /SECRET|\+52\.52|2020-02|Exif|EXIF|xmpmeta|loci|udta/;

async function levelsOf(sound: Blob) {
  const context = new OfflineAudioContext(1, 1, 16_000);
  return (await context.decodeAudioData(await sound.arrayBuffer())).getChannelData(0);
}

async function bareSample(name: string) {
  const bare = await untagged(await sample(name), name);
  expect(await latin1(bare)).not.to.match(TAGS);
  expect(await bytesOf(await untagged(bare, name))).to.eql(await bytesOf(bare));
  return bare;
}

describe('untagged', () => {
  it('does not copy a picture that has no tags', async () => {
    const bare = await untagged(await paint(), 'a');
    expect(await untagged(bare, 'a')).to.equal(bare);
  });

  for (const name of SOUNDS) {
    it(`keeps the sound of ${name}, and none of its tags`, async () => {
      const tagged = await sample(name);
      expect(await latin1(tagged)).to.include('SECRET');
      const [before, after] = [await levelsOf(tagged), await levelsOf(await bareSample(name))];
      // Tags at the end can make a decoder play on past the tone's 0.3 seconds.
      expect(after.length).to.be.within(Math.min(before.length, 4799), before.length);
      expect(after.slice(0, 4500)).to.eql(before.slice(0, 4500));
    });
  }

  it('clears the dates in the headers of MP4 and WebM', async () => {
    const date = Date.parse('2020-02-02T02:02:02Z');
    const hex = async (blob) =>
      Array.from(await bytesOf(blob), (byte) => byte.toString(16).padStart(2, '0')).join('');
    for (const [name, stamp] of [
      ['cover.m4a', (date - Date.UTC(1904, 0)) / 1000],
      ['live.weba', BigInt(date - Date.UTC(2001, 0)) * 1_000_000n],
    ]) {
      expect(await hex(await sample(name))).to.include(stamp.toString(16));
      expect(await hex(await bareSample(name))).not.to.include(stamp.toString(16));
    }
  });

  it('drops the tags between files that were joined', async () => {
    for (const name of ['id3-ape.mp3', 'opus.ogg']) {
      const [one, bare] = [await sample(name), await bareSample(name)];
      const joined = await untagged(new Blob([one, one]), name);
      expect(await bytesOf(joined)).to.eql(await bytesOf(new Blob([bare, bare])));
    }
  });

  it('keeps the samples of a WAV whose lengths were never filled in', async () => {
    const unfinished = (await bytesOf(wav())).fill(0, 4, 8).fill(0, 40, 44);
    const bare = await untagged(new Blob([unfinished]), 'a');
    expect(await bytesOf(bare)).to.eql(await bytesOf(wav()));
  });

  it('gets through any damaged sound', async () => {
    const files = await Promise.all(SOUNDS.map(async (name) => bytesOf(await sample(name))));
    const changes = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 1, 0x80, 0xff)));
    fc.assert(
      fc.property(fc.constantFrom(...files), changes, fc.nat(), (file, changes, cut) => {
        const bytes = file.slice(0, cut % 2 ? undefined : 16 + (cut % file.length));
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        expect(stripSound(bytes).bytes.length).to.be.below(bytes.length + 256);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('keeps a photo upright', async () => {
    const { size, at } = await inspect(await bareSample('turned.jpg'));
    expect([size, at(0.5, 0.2), at(0.5, 0.8)]).to.eql([[32, 64], RED, BLUE]);
  });

  for (const name of ['text.png', 'exif.webp', 'exif.avif', 'photo-inside.svg']) {
    it(`keeps the picture of ${name}, and none of its tags`, async () => {
      const { at } = await inspect(await bareSample(name));
      expect([at(0.2, 0.5), at(0.8, 0.5)]).to.eql([RED, BLUE]);
    });
  }

  for (const type of ['gif', 'png', 'webp']) {
    it(`keeps the frames of moving.${type}, and none of its tags`, async () => {
      const data = await bytesOf(await bareSample(`moving.${type}`));
      const decoder = new ImageDecoder({ data, type: `image/${type}` });
      (await decoder.decode({ frameIndex: 1 })).image.close();
      expect(decoder.tracks.selectedTrack.frameCount).to.equal(2);
    });
  }

  it('keeps an SVG a drawing, without its notes', async () => {
    const bare = await bareSample('notes.svg');
    const image = Object.assign(new Image(), { src: URL.createObjectURL(bare) });
    await image.decode();
    const { at } = await inspect(image);
    expect([bare.type, at(0.2, 0.5), at(0.8, 0.5)]).to.eql(['image/svg+xml', RED, BLUE]);
  });

  it('lets no picture through that it cannot read', async () => {
    const heic = new Blob([raw('\0\0\0\x18ftypheic\0\0\0\0mif1heicSECRET')]);
    const cut = (await sample('turned.jpg')).slice(0, -20);
    expect(await causeOf(untagged(heic, 'a'))).to.eql(['heicPicture', 'a']);
    expect(await causeOf(untagged(cut, 'a'))).to.eql(['brokenPicture', 'a']);
  });
});

describe('toWav', () => {
  it('turns Ogg and WebM into the same tone as a WAV', async () => {
    for (const name of ['opus.ogg', 'live.weba']) {
      const sound = await toWav(await sample(name));
      const [before, after] = [await levelsOf(await sample(name)), await levelsOf(sound)];
      expect(await latin1(sound)).to.match(/^RIFF.{4}WAVEfmt /s);
      expect(after.length).to.be.closeTo(before.length, 2);
      for (let at = 1000; at < 1040; at++) expect(after[at]).to.be.closeTo(before[at], 0.01);
    }
  });
});
