import { fixture } from '../support/files.ts';
import { putImageProject } from '../support/image-projects.ts';
import { addressOf, pngOf } from '../support/images.ts';
import { expect, test } from './fixtures.ts';
import { putCastle } from './projects.ts';

test("a folder opens only once the system's dialog has chosen it, and then its images are served", async ({
  launch,
  display,
}) => {
  const png = pngOf(2, 2, () => true);
  const root = putImageProject([png], [[0]]);
  const editor = await launch(putCastle().root);
  const browse = () => editor.button('Browse…').click();
  await editor.chooseNative('File', 'Open project…');
  await browse();
  await display.waitForActive('Choose a project folder');
  await display.press('Escape');
  await display.waitForActive(/^Castle/);
  for (const name of ['browseFolder', 'openProject'])
    expect(await editor.request(name, root)).toMatchObject({ ok: false, failure: { code: 'refused' } });

  await browse();
  await display.pickPath('Choose a project folder', root);
  await display.waitForActive(/^l0/);
  const bytes = await editor.page.evaluate(
    async (address) => [...new Uint8Array(await (await fetch(address)).arrayBuffer())],
    addressOf(png),
  );
  expect(Buffer.from(bytes)).toEqual(png);
});

test("an item of the native menu may open the page's file dialog", async ({ launch, display }) => {
  const editor = await launch(putCastle().root);
  // A page may open one only just after a gesture, and each of Playwright's own scripts counts as one.
  const hasGesture = () =>
    editor.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0]!.webContents.executeJavaScript('navigator.userActivation.isActive'),
    );
  await expect.poll(hasGesture).toBe(false);
  await editor.chooseNative('File', 'Import Science Birds or R.U.B.E. levels…');
  await display.pickPath('Open File', fixture('cases/narrow-blocks.xml'));
  await editor.button('Done').click();
  await expect(editor.field('Name')).toHaveValue('narrow-blocks');
});
