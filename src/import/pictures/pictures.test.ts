import { expect } from 'chai';
import { causeOf, wav } from '../../media/samples.harness.js';
import { inputsOf, pack, picture, pictures, read, reasons } from '../files.harness.js';
import { openFiles } from '../open.js';
import { arrange } from './arrange.js';
import { captionsOf } from './caption.js';

describe('captionsOf', () => {
  it('gives the words that a person chose', () => {
    const names = [
      'red_fox',
      '01_cat (2)',
      'Ka\u0308se',
      '猫',
      '3 pigs',
      'H2O',
      'facade',
      'picnic',
    ];
    const captions = ['red fox', 'cat', 'Käse', '猫', '3 pigs', 'H2O', 'facade', 'picnic'];
    expect(names.flatMap((name) => captionsOf([name]))).to.eql(captions);
  });

  for (const [names, captions] of [
    ['2_of_clubs', '2 of clubs'],
    ['2_of_clubs,3_of_hearts,ace_of_spades', '2 of clubs,3 of hearts,ace of spades'],
    ['1_of_cups,2_of_cups', '1 of cups,2 of cups'],
    ['01_clubs,02_clubs', '01 clubs,02 clubs'],
    ['1 dog,2 cats', '1 dog,2 cats'],
    ['1_cat,2_dog,3_owl', 'cat,dog,owl'],
    ['09-cat,10-dog', 'cat,dog'],
    ['7. cat,8 - dog', 'cat,dog'],
  ]) {
    it(`leaves out a number only if it sorts the files: ${names}`, () => {
      expect(captionsOf(names.split(',')).join()).to.equal(captions);
    });
  }

  it('gives nothing for a name that a machine chose', () => {
    const names = `IMG_1234|img_12|IMG_E0042|DSC0001|_DSC0001|DSCN12|P1010001|GOPR0042|image (3)|42|1_a
      PXL_20240101_101500123.MP|Screenshot 2024-03-01 at 10.15.00|Screen Shot 3|Untitled|微信图片_2024
      WhatsApp Image 2024-03-01 at 10.15.00|IMG-20240301-WA0001|d41d8cd98f00b204e9800998ecf8427e
      3F2504E0-4F89-11D3-9A0C-0305E82C3301|image-569deb3c2a249|Fx3kP9aXwAE7qZb`;
    expect(captionsOf(names.split(/\||\n +/)).filter(Boolean)).to.eql([]);
  });
});

describe('arrange', () => {
  const cards = (paths: string) =>
    arrange(paths.split(',').map((path) => ({ path, kind: 'image' }))).groups.map(
      ({ face, match }) => [face, match].flatMap((side) => side?.file.path ?? []).join('+'),
    );

  it('pairs a with b, however they are set off', () => {
    expect(cards('1_a.jpg,1_b.png,2-a.jpg,2-b.jpg,3a.jpg,3b.jpg,4 A.jpg,4 B.jpg')).to.eql([
      '1_a.jpg+1_b.png',
      '2-a.jpg+2-b.jpg',
      '3a.jpg+3b.jpg',
      '4 A.jpg+4 B.jpg',
    ]);
  });

  it('leaves accidents, halves and longer series alone', () => {
    const paths = 'pizza.jpg,pizzb.jpg,vitamin_a.jpg,x/1_a.jpg,y/1_b.jpg,2a.jpg,2b.jpg,2c.jpg';
    expect(cards(paths)).to.eql(paths.split(','));
  });
});

describe('importing pictures', () => {
  it('reads a folder in natural order, with its back and its name', async () => {
    const files = pictures('Zoo/owl 10.png', 'Zoo/owl 9.png', 'Zoo/Back.png', 'Zoo/._owl 9.png');
    const reading = await read({ ...files, 'Zoo/.DS_Store': '\0' });
    const { title, back, cards } = reading.deck;
    expect([title, ...cards.map(({ face }) => face.alt)]).to.eql(['Zoo', 'owl 9', 'owl 10']);
    expect(back).to.match(/\.png$/);
    expect(reading.skipped).to.eql([]);
  });

  it('takes the largest of a picture’s sizes, for the back too', async () => {
    const reading = await read(pictures('fox.png', 'fox@2x.png', 'owl@3x.png', 'back@2x.png'));
    expect(reading.deck.cards.map(({ face }) => face.alt)).to.eql(['fox', 'owl']);
    expect(reading.deck.back).to.match(/\.png$/);
    expect(reasons(reading)).to.eql(['fox.png: unusedFile']);
  });

  it('pairs a lone picture with its name only by choice', async () => {
    const files = pictures('fox.png', 'IMG_1234.png', 'owl_a.png', 'owl_b.png');
    const [twins, named] = [await read(files), await read(files, { captions: true })];
    expect([twins.choices, named.choices]).to.eql([{ captions: false }, { captions: true }]);
    expect(twins.deck.cards.map(({ match }) => !!match)).to.eql([false, false, true]);
    expect(named.deck.cards.map(({ match }) => match?.text)).to.eql(['fox', undefined, undefined]);
    expect((await read(pictures('1.png', '2.png'))).choices).to.eql({});
  });

  it('joins a sound to its picture, and makes a card of a lone one', async () => {
    const { deck } = await read({
      'a/cat.png': picture(),
      'b/Cat.wav': wav(),
      'b/dog.wav': wav(1),
    });
    expect(deck.cards.map(({ face }) => Object.keys(face).join())).to.eql([
      'image,alt,audio',
      'alt,audio',
    ]);
  });

  it('reports everything in a zip that it does not use', async () => {
    const same = picture();
    const zip = pack({
      ...{ 'a.png': same, 'b.png': same, 'c.jpg': 'no picture', 'more.zip': await pack({}) },
      ...{ 'README.txt': 'a.png - CC0', 'notes.txt': 'our - trip', 'a.png.json': { geo: 1 } },
    });
    const reading = await read({ 'Trip.zip': zip });
    expect([reading.deck.title, reading.deck.cards.length]).to.eql(['Trip', 1]);
    expect(reading.deck.cards[0].copies).to.equal(2);
    expect(reasons(reading)).to.have.members([
      'b.png: repeatedMedium',
      'c.jpg: brokenPicture',
      'more.zip: innerArchive',
      'README.txt: unusedFile',
      'notes.txt: unusedFile',
      'a.png.json: unusedFile',
    ]);
  });

  it('throws if no picture is usable', async () => {
    expect(await causeOf(read({ 'a.jpg': '', 'b.jpg': '' }))).to.eql(['brokenPicture', 'a.jpg']);
  });

  it('refuses too many cards before it reads any', async () => {
    const inputs = Array.from({ length: 10_001 }, (_, n) => ({ path: `${n}.png`, size: 1 }));
    expect(await causeOf(openFiles(inputs))).to.eql(['tooManyCards', 10_001]);
  });

  it('tells its progress, and reads no more once it is cancelled', async () => {
    const inputs = await inputsOf(pictures(...'cdefghij'.split('').map((name) => `${name}.png`)));
    let reads = 0;
    const counted = inputs.map((input) => ({
      ...input,
      size: 1e6,
      read: () => (reads++, input.read()),
    }));
    const controller = new AbortController();
    const steps = [];
    const onProgress = (done, total) => {
      steps.push(`${done}/${total}`);
      if (done === 2) controller.abort('enough');
    };
    const outcome = await openFiles(counted, { signal: controller.signal, onProgress }).catch(
      String,
    );
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect([outcome, ...steps]).to.eql(['enough', '0/8', '1/8', '2/8']);
    expect(reads).to.be.at.most(4);
  });
});
