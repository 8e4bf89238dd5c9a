import { expect } from 'chai';
import { database } from '../../src/store/database.js';
import { gamesUnder } from '../../src/store/games.js';
import { lookAlikes } from './alike.js';
import { PICTURE_SIDE } from './canvas.js';
import { drawn, frames, PICTURE, puzzle, until } from './puzzle.harness.js';
import { paint } from './scenes/brush.js';
import { SCENES } from './scenes/index.js';
import { paintSticker } from './scenes/sticker.js';

const address = async (...picture) => URL.createObjectURL(await drawn(...picture));
const pixelsOf = (canvas, y) => canvas.getContext('2d').getImageData(0, y, canvas.width, 1).data;

/** Red rises from left to right, and green from top to foot. */
function ramps(context) {
  const { width, height } = context.canvas;
  const image = new ImageData(width, height);
  for (let at = 0; at < width * height; at++) {
    image.data.set(
      [((at % width) * 255) / (width - 1), (Math.floor(at / width) * 255) / (height - 1), 0, 255],
      4 * at,
    );
  }
  context.putImageData(image, 0, 0);
}

async function givePhoto(player, photo, name) {
  await player.press('Choose a picture');
  const transfer = new DataTransfer();
  transfer.items.add(new File([photo], name));
  const input = Object.assign(player.find('input[type=file]'), { files: transfer.files });
  input.dispatchEvent(new Event('change'));
}

describe('<picture-puzzle> pictures', () => {
  it('gives a picture of the library, or a plain emoji, a background with no two tiles alike', async () => {
    for (const emoji of ['🦊', '🍎', '☁️', '👍🏿']) {
      const picture = await paintSticker(`emoji:${emoji}`, PICTURE_SIDE);
      for (const side of [3, 4]) expect(lookAlikes(picture, side, side), emoji).to.eql([]);
      // Smaller tiles can lie wholly within the drawing's flat colours, but none at the edge does.
      const isAtEdge = (home) => [home % 8, Math.floor(home / 8)].some((at) => at % 7 === 0);
      expect(lookAlikes(picture, 8, 8).filter(isAtEdge), emoji).to.eql([]);
    }
    const apple = await paintSticker('emoji:🍎', PICTURE_SIDE);
    const middle = apple.getContext('2d').getImageData(PICTURE_SIDE / 2, PICTURE_SIDE / 2, 1, 1);
    expect([...middle.data]).to.eql([0xf8, 0x31, 0x2f, 255]);
  });

  for (const [width, height, rows, cols] of [
    [101, 37, 3, 7],
    [9, 2003, 11, 2],
  ]) {
    it(`cuts ${width} x ${height} into ${rows} x ${cols} with nothing lost or repeated`, async () => {
      const player = await puzzle(
        `rows="${rows}" cols="${cols}" src="${await address(width, height, ramps)}"`,
      );
      const canvases = player.tiles
        .toSorted((a, b) => a.home - b.home)
        .map((tile) => tile.shadowRoot.querySelector('canvas'));
      const reds = canvases
        .slice(0, cols)
        .flatMap((one) => [...pixelsOf(one, 0)].filter((_, at) => at % 4 === 0));
      const greens = canvases
        .filter((_, home) => home % cols === 0)
        .flatMap((one) => Array.from({ length: one.height }, (_, y) => pixelsOf(one, y)[1]));
      const ramp = width > height ? reds : greens;
      expect([ramp[0] < 2, ramp.at(-1) > 253]).to.eql([true, true]);
      expect(
        ramp.slice(1).filter((value, at) => value - ramp[at] < -1 || value - ramp[at] > 2),
      ).to.eql([]);
      expect(canvases.filter((one) => pixelsOf(one, one.height - 1).at(-1) < 255)).to.have.length(
        0,
      );
    });
  }

  it("keeps the picture's shape in any box, and shows it whole once it is solved", async () => {
    const player = await puzzle(`rows="2" src="${await address(300, 200, ramps)}"`);
    const whole = player.find('.tiles > canvas');
    for (const size of ['width: 280px; height: 560px', 'width: 780px; height: 300px']) {
      player.game.style.cssText = size;
      await frames();
      const [box, frame] = [whole, player.game].map((one) => one.getBoundingClientRect());
      expect(box.width / box.height).to.be.closeTo(1.5, 0.02);
      expect([box.right <= frame.right, box.bottom <= frame.bottom]).to.eql([true, true]);
    }
    await player.solve();
    await until(() => getComputedStyle(whole).opacity === '1');
  });

  it('stands a camera photo upright', async () => {
    const jpeg = await drawn(60, 30, ramps, 'image/jpeg');
    const turned =
      '\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0';
    const photo = new Blob([
      jpeg.slice(0, 2),
      Uint8Array.from(turned, (one) => one.charCodeAt(0)),
      jpeg.slice(2),
    ]);
    const whole = (await puzzle(`src="${URL.createObjectURL(photo)}"`)).find('.tiles > canvas');
    expect([whole.height / whole.width, pixelsOf(whole, 0)[1] > 230]).to.eql([2, true]);
  });

  it('numbers the tiles of a plain sky, and no others', async () => {
    const sky = await address(300, 300, (context) => {
      ramps(context);
      context.fillStyle = 'skyblue';
      context.fillRect(0, 0, 300, 100);
    });
    const player = await puzzle(`src="${sky}"`);
    expect(
      player
        .having('numbered')
        .map((position) => player.view.tiles[position])
        .sort(),
    ).to.eql([0, 1, 2]);
  });

  it('has six scenes in which no two tiles of any board are alike', () => {
    const sides = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
    const shapes = [...sides.map((side) => [side, side]), [2, 12], [12, 2], [11, 12], [12, 11]];
    const faults = Object.entries(SCENES).flatMap(([name, draw]) => {
      const picture = paint(draw, PICTURE_SIDE);
      return shapes
        .filter((shape) => lookAlikes(picture, ...shape).length)
        .map((shape) => `${name} ${shape}`);
    });
    expect([Object.keys(SCENES).length, faults]).to.eql([6, []]);
  });

  it('plays a picture from another origin without CORS, where numbers are a tap away', async () => {
    const player = await puzzle(`src="http://localhost:${location.port}${PICTURE}"`);
    expect(() => pixelsOf(player.find('.tiles > canvas'), 0)).to.throw('cross-origin');
    await player.press('Tile numbers');
    expect(player.having('numbered')).to.have.length(9);
    await player.solve();
  });

  it('says why a picture fails, and lets the player pick another', async () => {
    for (const [src, cause] of [
      ['data:image/png,no', '“data:image/png,no” is damaged'],
      ['/reply?status=404&name=a.jpg', 'could not be loaded (HTTP 404)'],
      ['/reply?body=%3C!DOCTYPE%20html%3E&name=a.jpg', 'is a web page, not a picture'],
      ['/reply?name=a.jpg', 'is an empty file'],
      ['/reply?body=words&name=a.jpg', 'is damaged, or not a picture'],
      [`http://localhost:${location.port}/none.jpg`, 'none.jpg” could not be loaded.'],
      ['/reply?status=404', '“/reply?status=404” could not'],
    ]) {
      const player = await puzzle(`src="${src}"`);
      expect(player.events.map(({ type }) => type)).to.eql(['error']);
      expect(player.text('[role=alert]')).to.include(cause);
      player.find('[role=alert] .main').click();
      await until(() => player.button('Reef'));
      await player.press('Reef');
      await until(() => player.tiles.length === 9);
      expect(player.eventsOf('start').map(({ picture }) => picture.image)).to.eql(['scene:reef']);
    }
  });

  it("makes a gallery of a deck's pictures, and an equal deck restarts nothing", async () => {
    const deck = () => ({
      cards: [
        { face: 'word', match: { image: PICTURE, alt: 'icon' } },
        { face: { image: '/public/icon-512.png' } },
      ],
    });
    const src = `data:application/json,${encodeURIComponent(JSON.stringify(deck()))}`;
    for (const player of [await puzzle(`src="${src}"`), await puzzle('', { deck: deck() })]) {
      expect(player.view.picture.alt).to.equal('icon');
      await player.press('Choose a picture');
      expect(
        player.all('puzzle-gallery')[0].shadowRoot.querySelectorAll('div > button'),
      ).to.have.length(8);
      await player.press('Picture 2');
      await until(() => player.view.picture.image?.endsWith('512.png'));
      player.game.move(0, 1);
      const before = player.game.deck;
      player.game.deck = deck();
      await until(() => player.game.deck !== before);
      await player.game.updateComplete;
      expect([player.view.moves, player.eventsOf('start').length]).to.eql([1, 2]);
    }
    const words = await puzzle('', { deck: { cards: [{ face: 'a' }] } });
    expect(words.events[0].message).to.include('no pictures');
  });

  it("resumes each level's own picture, until the page changes its picture", async () => {
    const player = await puzzle('persist="levels" src="scene:reef"');
    const shows = (name) => until(() => player.view.picture.image === `scene:${name}`);
    player.game.move(0, 1);
    await until(async () => (await gamesUnder('levels')).length);
    player.game.rows = 4;
    await until(() => player.tiles.length === 16);
    await player.press('Choose a picture');
    await player.press('Town');
    await shows('town');
    player.game.rows = 3;
    await shows('reef');
    expect(player.view.moves).to.equal(1);
    player.game.src = 'scene:space';
    await shows('space');
  });

  it('undoes the choice of a picture that is broken', async () => {
    const player = await puzzle('', {
      deck: { cards: [PICTURE, 'data:,'].map((image) => ({ face: { image } })) },
    });
    player.game.move(0, 1);
    await player.press('Choose a picture');
    await player.press('Picture 2');
    await until(() => player.eventsOf('error').length);
    player.game.undo();
    await until(() => player.view.moves === 1);
  });

  it("keeps the player's photo before the first move", async () => {
    const first = await puzzle('persist="untouched"');
    await givePhoto(first, await drawn(200, 100, ramps), 'holiday.png');
    // A game without a move is not among those under way.
    await until(async () => (await database()).countFromIndex('games', 'key', 'untouched'));
    first.game.remove();

    const second = await puzzle('persist="untouched"');
    const whole = second.find('.tiles > canvas');
    expect([second.view.moves, whole.width / whole.height]).to.eql([0, 2]);
  });

  it("takes the player's photo, and resumes with it and keeps the best score", async () => {
    const first = await puzzle('persist="photo"');
    await givePhoto(first, 'no picture', 'notes.jpg');
    await until(() => first.find('[role=alert]')?.textContent.includes('“notes.jpg” is damaged'));
    await first.press('Close');
    await givePhoto(first, await drawn(200, 100, ramps), 'holiday.png');
    await until(() => first.view.picture.image?.startsWith('media/'));
    first.game.move(0, 1);
    await until(async () => (await gamesUnder('photo')).length);
    first.game.remove();

    const second = await puzzle('persist="photo"');
    const whole = second.find('.tiles > canvas');
    expect([second.view.tiles, whole.width / whole.height]).to.eql([first.view.tiles, 2]);
    expect(second.events[0].resumed).to.be.true;
    await second.solve();
    await until(() => second.view.standing);
    expect(second.view.standing.best).to.equal(second.view.outcome.score);
  });
});
