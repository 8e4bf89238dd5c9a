import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { hasPhp, launchFlipdeck, needs } from '../scripts/processes.js';
import { findProgram } from '../scripts/programs.js';
import { parseDeck } from '../src/deck/parse.js';
import { packDeck } from '../src/export/link.js';
import { icon } from './author.js';
import { publish } from './homework-client.js';
import { play, puzzleOf, sees, solve, tapButton, viewOf } from './player.js';
import { FARM, finish, giveName } from './pupil.js';
import { KEY, until } from './room-client.js';
import { scratchFolder, visit } from './site.js';
import { confined, newPost, signedIn } from './wordpress/author.js';
import { launchWordPress, WORDPRESS } from './wordpress/server.js';

const HOSTILE = [
  ['<b>fett</b>', 'a < b &amp; c'],
  ['"><img src=x onerror=alert(1)>', "it's \\ --> [gallery]"],
  ['</script>', 'Wordpress :) 100%'],
];

const isThere = existsSync(WORDPRESS) && hasPhp() && !!findProgram('mariadbd');

async function pairsIn(root) {
  await root.locator('memory-card').first().waitFor({ state: 'attached' });
  return root
    .locator('memory-game')
    .evaluate(({ deck }) => deck.cards.map(({ face, match }) => [face.text, match?.text]));
}

describe('in WordPress', needs('WordPress, PHP or MariaDB', isThere), () => {
  const endings = [];
  let site, flipdeck, app;

  before(async () => {
    flipdeck = await launchFlipdeck(['--data', scratchFolder()], undefined, { FLIPDECK_KEY: KEY });
    endings.push(() => flipdeck.stop());
    app = `http://127.0.0.1:${flipdeck.port}/`;
    site = await launchWordPress(flipdeck.port, (ending) => endings.push(ending));
  });
  after(() => Promise.all(endings.map((ending) => ending())));

  /** Saves a post as the Author, through the filters that WordPress has for one. */
  const postOf = (content) =>
    site.php(`wp_set_current_user(2); kses_init();
      $content = wp_slash(base64_decode('${Buffer.from(content).toString('base64')}'));
      echo get_permalink(wp_insert_post(['post_title' => 'Lesson', 'post_status' => 'publish', 'post_content' => $content]));`);

  test('without the plugin, a pasted short link plays and hands in from a sandboxed frame', async () => {
    const homework = await publish(flipdeck, { deck: { ...FARM, title: '<i>"Farm"' } });
    const post = await newPost(site);
    await post.page.keyboard.type('/embed');
    await post.page.getByRole('option', { name: 'Embed', exact: true }).click();
    await post.canvas.getByLabel('Embed URL').fill(`${app}d/${homework.code}`);
    await post.page.keyboard.press('Enter');
    await post.canvas.locator('.wp-block-embed__wrapper iframe').waitFor();

    const page = await visit(await confined(), await post.publish());
    const frame = page.locator('.wp-block-embed iframe');
    assert.equal(await frame.getAttribute('sandbox'), 'allow-scripts');
    const { x, width, height } = await frame.boundingBox();
    assert.ok(x + width <= 390 && height >= 600, `${width} by ${height}`);
    const game = await (await frame.elementHandle()).contentFrame();
    await sees(game, '<i>"Farm"');
    await giveName(game, 'Ada');
    await finish(game);
    await sees(game, /^\s*Handed in\s*$/);
    assert.equal((await homework.results())[0].name, 'Ada');
  });

  test('the zip installs within PHP’s own limit on uploads, and other pages load none of it', async () => {
    const page = await signedIn(site, 'admin', 'plugin-install.php?tab=upload');
    await page.getByLabel('Plugin zip file').setInputFiles('dist/wordpress/flipdeck.zip');
    await page.getByRole('button', { name: 'Install Now' }).click();
    await page.getByRole('link', { name: 'Activate Plugin' }).click();
    await sees(page, 'Plugin activated.');
    assert.doesNotMatch(await (await fetch(`${site.url}/?p=1`)).text(), /flipdeck/i);
  });

  test('an Author types pairs, picks pictures and a file, and pastes a link', async () => {
    const post = await newPost(site);
    const typed = await post.add('Pairs');
    await typed.getByRole('textbox').fill(HOSTILE.map((pair) => pair.join('\t')).join('\n'));
    await post.page.getByLabel('All cards face up').check();
    await sees(typed.preview, '<b>fett</b>');
    assert.deepEqual(await pairsIn(typed.preview), HOSTILE);

    await post.nextParagraph(typed);
    const pictures = await post.add('Pictures');
    await pictures.getByRole('button', { name: 'Choose pictures' }).click();
    await post.upload([icon('fox.png'), icon('owl.png', 'icon-512')]);
    await post.page.getByLabel('Game', { exact: true }).selectOption('Picture puzzle');
    await post.page.getByLabel('Rows').fill('2');
    await pictures.preview.locator('picture-puzzle[rows="2"] puzzle-tile').first().waitFor();

    await post.nextParagraph(pictures);
    const file = await post.add('Deck file');
    await file.getByRole('button', { name: 'Choose a file' }).click();
    const buffer = Buffer.from(JSON.stringify(FARM));
    await post.upload([{ name: 'farm.json', mimeType: 'application/json', buffer }]);
    await sees(file, 'farm.json');

    await post.nextParagraph(file);
    const linked = await post.add('Link');
    const packed = await packDeck(parseDeck(FARM));
    const link = `https://app.example/#/memory/link.${packed}?pairs=3&face-up=1&onclick=alert(1)`;
    await linked.getByRole('textbox').fill(link);
    await linked.preview.locator('memory-game[pairs="3"] memory-card').first().waitFor();

    const address = await post.publish();
    await post.page.reload();
    const reopened = post.canvas.locator('[data-type="flipdeck/game"]').first();
    await reopened.click();
    assert.equal(
      await reopened.getByRole('textbox').inputValue(),
      HOSTILE.map((pair) => pair.join('\t')).join('\n'),
    );

    const page = await visit(await confined(), address);
    const games = await page.locator('flipdeck-block').all();
    assert.deepEqual(await pairsIn(games[0]), HOSTILE);
    assert.ok((await play(games[0])).outcome.won);
    assert.equal((await solve(games[1])).phase, 'won');
    assert.equal((await pairsIn(games[2])).length, FARM.cards.length);
    assert.equal((await viewOf(games[3])).pairs, 3);
    assert.equal(await page.locator('[onclick], [onerror]').count(), 0);
  });

  test('a change of source leaves behind no setting that the panel then hides', async () => {
    const post = await newPost(site);
    const block = await post.add('Pictures');
    await post.page.getByLabel('All cards face up').check();
    await post.page.getByLabel('Game', { exact: true }).selectOption('Picture puzzle');
    await block.preview.locator('picture-puzzle').waitFor();
    await block.getByRole('button', { name: 'Pairs', exact: true }).click();
    await block.preview.locator('memory-game[face-up]').waitFor();
    await block.getByRole('button', { name: 'Link', exact: true }).click();
    const link = `https://app.example/#/deck/link.${await packDeck(parseDeck(FARM))}?pairs=2`;
    await block.getByRole('textbox').fill(link);
    await block.preview.locator('memory-game[pairs="2"]:not([face-up])').waitFor();
  });

  test('a post that release 0.4 stored plays each of its blocks', async () => {
    const [fox, owl, file] = site
      .php(
        `$picture = file_get_contents('${resolve('public/icon-192.png')}');
        foreach (['a.png' => $picture, 'b.png' => $picture, 'c.json' => '${JSON.stringify(FARM)}'] as $name => $bytes) {
          $upload = wp_upload_bits($name, null, $bytes);
          echo wp_insert_attachment(['post_title' => $name, 'post_mime_type' => $upload['type']], $upload['file']), ',';
        }`,
      )
      .split(',');
    // Each site numbers its own media.
    const content = readFileSync('e2e/stored/0.4/wordpress-post.html', 'utf8')
      .replace('"pictures":[6,7]', `"pictures":[${fox},${owl}]`)
      .replace('"file":8', `"file":${file}`);
    const page = await visit(await confined(), postOf(content));
    const [typed, puzzle, filed, linked] = await page.locator('flipdeck-block').all();
    assert.deepEqual(await pairsIn(typed), [
      ['Hund', 'dog'],
      ['Katze', 'cat'],
      ['1 < 2', 'true & "so"'],
    ]);
    assert.equal((await viewOf(typed)).faceUp, true);
    const { rows, picture } = await puzzleOf(puzzle);
    assert.equal(rows, 2);
    assert.match(picture.image, /\/[ab]\.png$/);
    assert.equal((await pairsIn(filed)).length, FARM.cards.length);
    const { pairs, faceUp } = await viewOf(linked);
    assert.deepEqual([pairs, faceUp], [3, true]);
  });

  test('so do its shortcodes, and one without an end tag leaves the text after it alone', async () => {
    const content = readFileSync('e2e/stored/0.4/wordpress-shortcodes.txt', 'utf8');
    const page = await visit(await confined(), postOf(content));
    await sees(page, 'Now match the words.');
    const [puzzle, typed] = await page.locator('flipdeck-block').all();
    assert.equal((await puzzleOf(puzzle)).rows, 4);
    assert.deepEqual(await pairsIn(typed), [
      ['Hund', 'dog'],
      ['1 < 2', 'true'],
    ]);
    assert.equal((await viewOf(typed)).faceUp, true);
  });

  test('a post keeps each game’s room until its script has come', async () => {
    const address = postOf('[flipdeck]Hund - dog\nKuh - cow[/flipdeck]\n\n[flipdeck game=puzzle]');
    const heightsIn = (page) =>
      page
        .locator('div:has(> flipdeck-block)')
        .evaluateAll((blocks) => blocks.map(({ offsetHeight }) => offsetHeight));
    const waiting = await (await confined()).newPage();
    await waiting.route('**/view.js', (route) => route.abort());
    await waiting.goto(address);
    const page = await visit(await confined(), address);
    for (const piece of ['memory-card', 'puzzle-tile']) await page.locator(piece).first().waitFor();
    assert.deepEqual(await heightsIn(waiting), await heightsIn(page));
  });

  test('the shortcode takes each source, and only a game’s own options', async () => {
    const homework = await publish(flipdeck, { deck: FARM, options: { pairs: 3 } });
    const ids = site.php(`
      foreach (['fox' => 'Fuchs & Co', 'owl' => ''] as $name => $caption) {
        $file = wp_upload_bits("$name.png", null, file_get_contents('${resolve('public/icon-192.png')}'))['file'];
        echo wp_insert_attachment(['post_title' => $name, 'post_excerpt' => $caption, 'post_mime_type' => 'image/png'], $file), ',';
      }`);
    const content = [
      `[flipdeck pictures="${ids}" face-up]`,
      '[flipdeck face-up onclick="alert(1)" hand-in="/x" pairs=2]\nHund - "dog"\n&lt;b&gt; - it\'s &amp;\n\nMaus - mouse\n[/flipdeck]',
      `[flipdeck link="${app}d/${homework.code}"]`,
      `[flipdeck link="${app}#/memory/animals?pairs=3&amp;sides=1"]`,
      '[flipdeck link="javascript:alert(1)"]',
      `[flipdeck link="${app}d/gone"]`,
      '[flipdeck file="999"]',
    ];
    const page = await visit(await confined(), postOf(content.join('\n\n')));
    const [pictures, typed, published, builtIn, bad, gone, deleted] = await page
      .locator('flipdeck-block')
      .all();
    assert.deepEqual(await pairsIn(typed), [
      ['Hund', '"dog"'],
      ['<b>', "it's &"],
      ['Maus', 'mouse'],
    ]);
    const names = await typed.locator('memory-game').evaluate((game) => game.getAttributeNames());
    assert.deepEqual(names.filter((name) => /^on|hand|face|pairs/.test(name)).sort(), [
      'face-up',
      'pairs',
    ]);
    await sees(pictures, 'Fuchs & Co');
    await pictures
      .locator('memory-card img')
      .first()
      .evaluate((picture) => picture.decode());
    await giveName(published, 'Bo');
    await finish(published);
    await sees(published, /^\s*Handed in\s*$/);
    assert.equal((await homework.results())[0].name, 'Bo');
    assert.equal((await viewOf(builtIn.frameLocator('iframe[sandbox=allow-scripts]'))).pairs, 3);
    await sees(bad, 'This link is cut short or damaged.');
    await sees(gone, 'This homework has been taken down');
    await sees(deleted, 'could not be loaded');
  });

  test('an Author may upload each kind of deck file, and no page', () => {
    const archive = zipSync({ 'deck.json': strToU8(JSON.stringify(FARM)) });
    const files = {
      ...Object.fromEntries(['zip', 'h5p', 'apkg'].map((ending) => [ending, archive])),
      json: JSON.stringify(FARM, null, 2),
      csv: 'Hund,dog\nKatze,cat\nMaus,mouse\n',
      txt: 'Hund - dog\n',
      html: '<!doctype html><script></script>',
    };
    const folder = scratchFolder();
    for (const [ending, content] of Object.entries(files))
      writeFileSync(join(folder, `deck.${ending}`), content);
    const taken = site.php(`wp_set_current_user(2);
      foreach (glob('${folder}/*') as $file) echo wp_check_filetype_and_ext($file, basename($file))['ext'] ?: '-', ' ';`);
    assert.equal(taken, 'apkg csv h5p - json txt zip ');
  });

  test('a library picture is a plain emoji, until the larger zip takes the place of the first', async () => {
    const cards = [...'🦊🦉'].map((emoji) => ({ face: { image: `emoji:${emoji}`, alt: emoji } }));
    const link = `https://app.example/#/memory/link.${await packDeck(parseDeck({ cards }))}`;
    const address = postOf(`[flipdeck link="${link}" face-up]`);
    const page = await visit(await confined(), address);
    const picture = page.locator('memory-card img').first();
    await until(async () => (await picture.getAttribute('src')).startsWith('data:'));

    const scriptOf = async () => /scripts-\w+/.exec(await (await fetch(address)).text())[0];
    const first = await scriptOf();
    site.php(`require ABSPATH . 'wp-admin/includes/admin.php'; require ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';
      (new Plugin_Upgrader(new Automatic_Upgrader_Skin()))->install('${resolve('dist/wordpress/flipdeck-with-pictures.zip')}', ['overwrite_package' => true]);`);
    await until(async () => (await scriptOf()) !== first);
    await page.reload();
    await picture.evaluate((one) => one.decode());
    assert.match(await picture.getAttribute('src'), /plugins\/flipdeck\/.*\.svg$/);
  });

  test('the game speaks the site’s language, and the block its author’s', async () => {
    site.php(`touch(WP_LANG_DIR . '/de_DE.mo'); update_option('WPLANG', 'de_DE');`);
    const page = await visit(await confined(), postOf('<!-- wp:flipdeck/game /-->'));
    await tapButton(page, 'Neu starten');
    const editor = await signedIn(
      site,
      'author',
      `post.php?action=edit&post=${/\d+$/.exec(page.url())}`,
    );
    await editor.locator('[data-type="flipdeck/game"]').click();
    await editor.getByRole('button', { name: 'Paare', exact: true }).waitFor();
  });

  test('the plugin gives PHP no cause for a warning', () => {
    const log = join(site.root, 'debug.log');
    assert.doesNotMatch(existsSync(log) ? readFileSync(log, 'utf8') : '', /flipdeck(\.php|\/game)/);
  });
});
