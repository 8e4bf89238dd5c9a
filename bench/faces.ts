import { flipdeck } from './games.js';
import type { Lab } from './lab.js';
import { figure, section, table } from './markdown.js';
import { drawPhoto } from './own/inputs.js';
import { HOLD } from './phone.js';
import { interleave, median } from './sampling.js';
import { FACE_SHOWING } from './targets.js';
import { DEALING, timeTaps } from './trial.js';
import { wordDeck } from './words.js';

const PAIRS = 8;
const TAPS = 8;

async function decksOf({ site, withPhone }: Lab) {
  const photos = await withPhone({ path: [], cards: 0 }, (phone) =>
    phone.atFullSpeed(() =>
      Promise.all(
        Array.from({ length: PAIRS }, (_, number) =>
          phone.page.evaluate(drawPhoto, { number, width: 1024 }),
        ),
      ),
    ),
  );
  const images = photos.map((photo, at) =>
    site.add(`/face-${at}.jpg`, Buffer.from(photo, 'base64')),
  );
  const pairs = wordDeck(PAIRS).cards.map(({ face, match }) => `<dt>${face}<dd>${match}`);
  return {
    Emoji: '',
    Words: `<dl>${pairs.join('')}</dl>`,
    Photos: images.map((src) => `<img src="${src}" alt="photo">`).join(''),
  };
}

/** From finger down until a face shows, for each kind of face. */
export async function facesSection(lab: Lab, runs: number): Promise<string> {
  const pages = Object.entries(await decksOf(lab)).map(([name, content]) => ({
    name,
    url: lab.site.addPage(`faces-${name}`, flipdeck.head, `<memory-game>${content}</memory-game>`),
  }));
  const series = await interleave('Faces', runs, pages, ({ url }) =>
    lab.withPhone({ path: flipdeck.path, cards: 2 * PAIRS }, async (phone) => {
      await phone.page.goto(url);
      await phone.page.evaluate(() => probe.playable);
      await phone.page.waitForTimeout(DEALING);
      const spots = await phone.page.evaluate(() => probe.inView());
      return (await timeTaps(phone, spots.slice(0, TAPS))).map(({ showing }) => showing);
    }),
  );
  return section(
    'Faces',
    `Milliseconds from finger down, with a hold of ${HOLD}, until a face shows. The target is ${FACE_SHOWING}.`,
    table(
      ['Faces', 'Median tap', 'First tap'],
      series.map(({ subject, samples }) => [
        subject.name,
        figure(median(samples.flat())),
        figure(median(samples.flatMap((times) => times.slice(0, 1)))),
      ]),
    ),
  );
}
