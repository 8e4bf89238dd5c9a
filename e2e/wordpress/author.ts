import assert from 'node:assert/strict';
import { afterTest, phone } from '../site.js';
import { PASSWORD } from './server.js';

/** A browser whose every request must stay on loopback. */
export async function confined(settings) {
  const context = await phone(settings);
  context.setDefaultTimeout(60_000);
  const outside = [];
  await context.route(
    ({ protocol, hostname }) => protocol.startsWith('http') && hostname !== '127.0.0.1',
    (route) => {
      outside.push(route.request().url());
      return route.abort();
    },
  );
  afterTest(() => assert.deepEqual(outside, []));
  return context;
}

export async function signedIn({ url }, user, path) {
  const context = await confined({ viewport: { width: 1280, height: 1000 } });
  await context.request.post(`${url}/wp-login.php`, {
    form: { log: user, pwd: PASSWORD },
    maxRedirects: 0,
  });
  const page = await context.newPage();
  await page.goto(`${url}/wp-admin/${path}`);
  return page;
}

/** A new post in the block editor, which later versions of WordPress draw in a frame. */
export async function newPost(site) {
  const page = await signedIn(site, 'author', 'post-new.php');
  const frame = page.locator('[name=editor-canvas]');
  const titleIn = (root) => root.getByRole('textbox', { name: 'Add title' });
  await frame.or(titleIn(page)).waitFor();
  const canvas = (await frame.count()) ? frame.contentFrame() : page;
  await titleIn(canvas).fill('Lesson');
  await page.keyboard.press('Enter');

  return {
    page,
    canvas,
    /** Types a slash and the block's name in a new paragraph. */
    async add(source) {
      await page.keyboard.type('/flipdeck');
      await page.getByRole('option', { name: 'Flipdeck' }).click();
      const block = canvas.locator('[data-type="flipdeck/game"]').last();
      await block.getByRole('button', { name: source, exact: true }).click();
      return Object.assign(block, { preview: block.frameLocator('iframe[title="Live preview"]') });
    },
    async nextParagraph(block) {
      await block.focus();
      await page.keyboard.press('Enter');
      await canvas.locator('[data-type="core/paragraph"].is-selected').waitFor();
    },
    /** Uploads files in the media library, and takes them. */
    async upload(files) {
      const dialog = page.locator('.media-modal').filter({ visible: true });
      await dialog.getByRole('tab', { name: 'Upload files' }).click();
      const choosing = page.waitForEvent('filechooser');
      await dialog.getByRole('button', { name: 'Select Files' }).click();
      await (await choosing).setFiles(files);
      await dialog
        .locator('.attachment.selected:not(.uploading)[data-id]')
        .nth(files.length - 1)
        .waitFor();
      await dialog.locator('.attachment.uploading').first().waitFor({ state: 'detached' });
      await dialog.getByRole('button', { name: 'Select', exact: true }).click();
    },
    /** Gives the post's address. */
    async publish() {
      await page.getByRole('button', { name: 'Publish', exact: true }).click();
      const panel = page.getByRole('region', { name: 'Editor publish' });
      await panel.getByRole('button', { name: 'Publish', exact: true }).click();
      return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
    },
  };
}
