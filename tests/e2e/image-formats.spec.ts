import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentsOf, jsonOf } from '../support/files.ts';
import { pngOf } from '../support/images.ts';
import { ground, levelOf } from '../support/levels.ts';
import { dropImages, PropEditorPage } from '../support/prop-editor-page.ts';
import { expect, test } from './fixtures.ts';

/** Red on the left and blue on the right. */
async function photo(page: Page, type: string, width: number, height: number): Promise<Buffer> {
  const url = await page.evaluate(
    (options) => {
      const canvas = Object.assign(document.createElement('canvas'), options.size);
      const context = canvas.getContext('2d')!;
      for (const [half, fillStyle] of ['red', 'blue'].entries())
        Object.assign(context, { fillStyle }).fillRect(
          (half * canvas.width) / 2,
          0,
          canvas.width,
          canvas.height,
        );
      return canvas.toDataURL(options.type);
    },
    { type, size: { width, height } },
  );
  return Buffer.from(url.split(',')[1]!, 'base64');
}

/** Adds an EXIF segment whose one entry, Orientation, is 6: turn a quarter clockwise. */
function takenUpright(jpeg: Buffer): Buffer {
  const exif = 'ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000';
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)]);
}

const svg = (attributes: string, content = '<rect width="60" height="30" fill="red"/>'): Buffer =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`);

function storedPng(path: string) {
  const { width, height, data, channels } = decode(readFileSync(path));
  const isRed = (x: number, y: number): boolean => data[(y * width + x) * channels]! > 200;
  return { size: [width, height], redCorners: [isRed(4, 4), isRed(width - 5, 4), isRed(4, height - 5)] };
}

test('JPEG, WebP and SVG become PNGs, and what cannot be read is refused by name @slow', async ({
  editor,
  page,
  openLevel,
  complaints,
}) => {
  const { root } = await openLevel(levelOf([ground()]));
  const [jpeg, webp] = [await photo(page, 'image/jpeg', 200, 100), await photo(page, 'image/webp', 200, 100)];

  await test.step('refusals change nothing', async () => {
    const before = contentsOf(root);
    const refused: [string, Buffer, string][] = [
      ['cut.jpg', jpeg.subarray(0, -60), 'is damaged'],
      ['cut.webp', webp.subarray(0, -20), 'is damaged'],
      ['cut.svg', svg('').subarray(0, -3), 'is damaged: its XML is cut short'],
      ['empty.jpg', Buffer.alloc(0), 'is empty.'],
      ['blank.svg', svg('', ''), 'has no size, and nothing to see.'],
      ['page.svg', Buffer.from('<html></html>'), 'is not an SVG image.'],
      ['linked.svg', svg('viewBox="0 0 9 9"', '<image href="cat.png"/>'), 'links to the image cat.png.'],
    ];
    await dropImages(editor.library, Object.fromEntries(refused.map(([name, bytes]) => [name, bytes])));
    for (const [name, , why] of refused) await expect(editor.dialog).toContainText(`${name} ${why}`);
    await editor.button('Close').click();
    expect(contentsOf(root)).toEqual(before);
  });

  await test.step('each has its own size, the right way up', async () => {
    const turnsBlue = `document.querySelector('rect').setAttribute('fill', 'blue')`;
    const files = {
      'upright.JPEG': takenUpright(jpeg),
      'misnamed.png': webp,
      'panorama.jpg': await photo(page, 'image/jpeg', 10_240, 512),
      'inches.svg': svg('width="1in" viewBox="0 0 60 30"'),
      'fluid.svg': svg('width="100%" height="100%" viewBox="0,0,60,30"'),
      'sizeless.svg': svg('', '<rect x="-20" y="400" width="60" height="30" fill="red"/>'),
      'scripted.svg': svg(
        `width="60" height="30" onload="${turnsBlue}"`,
        `<rect width="60" height="30" fill="red"/><script>${turnsBlue}</script>`,
      ),
    };
    await dropImages(editor.library, files);
    await expect(page.getByText('Made 7 props.')).toBeVisible();
    // Chromium holds `onload` against the page's policy as it parses, though it would never run it.
    expect(complaints.splice(0)).toEqual([expect.stringContaining('inline event handler')]);
    const made = Object.keys(files).map((file) => join(root, 'props', file.split('.')[0]!));
    const drawn = { size: [1024, 512], redCorners: [true, true, true] };
    expect(made.map((path) => [jsonOf(`${path}.prop`).shape.size, storedPng(`${path}.png`)])).toEqual([
      [[100, 200], { size: [100, 200], redCorners: [true, true, false] }],
      [[200, 100], { size: [200, 100], redCorners: [true, false, true] }],
      [[240, 12], { size: [2560, 128], redCorners: [true, false, true] }],
      [[96, 48], drawn],
      [[60, 30], drawn],
      [[60, 30], drawn],
      [[60, 30], drawn],
    ]);
  });

  await test.step('a backdrop is drawn larger', async () => {
    await editor.command('artwork');
    await dropImages(editor.button('Backdrop of the pack: choose an image'), {
      'sky.svg': svg('viewBox="0 0 60 30"'),
    });
    await expect(editor.dialog).toContainText('sky.png');
    expect(storedPng(join(root, 'artwork/sky.png')).size).toEqual([2560, 1280]);
  });
});

test('an image is pasted on the stage, in the Prop Editor and on a slot of the artwork @slow', async ({
  editor,
  page,
  openLevel,
}) => {
  const { root, saved } = await openLevel(levelOf([ground()]));
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(
    (bytes) => {
      const png = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      return navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
    },
    [...pngOf(80, 40, () => true)],
  );

  await test.step('by the keys and from the menu, it is placed under the pointer, as one new prop', async () => {
    await editor.click([600, 500]);
    await editor.press('Mod+V');
    await expect(editor.field('X')).toHaveValue('600');
    await page.mouse.click(...(await editor.onScreen([900, 500])), { button: 'right' });
    await editor.menuItem('Paste').click();
    await expect(editor.field('X')).toHaveValue('900');
    await editor.save();
    expect(saved().objects.slice(1)).toMatchObject([
      { asset_id: 'res://props/pasted-image.prop' },
      { asset_id: 'res://props/pasted-image.prop' },
    ]);
  });

  await test.step('on the slot under the pointer', async () => {
    await editor.command('artwork');
    await editor.button('Large pig: choose an image').hover();
    await editor.press('Mod+V');
    await expect(editor.dialog).toContainText('pasted-image.png');
    expect(jsonOf(join(root, 'artwork.json')).pigs).toEqual({ large: 'artwork/pasted-image.png' });
    await editor.button('Close').click();
  });

  await test.step('SVG markup, in the Prop Editor', async () => {
    await page.evaluate(() =>
      navigator.clipboard.writeText('<svg viewBox="0 0 50 50"><circle cx="25" cy="25" r="25"/></svg>'),
    );
    await editor.command('newProp');
    const name = new PropEditorPage(page).field('Name');
    await name.waitFor();
    await editor.press('Mod+V');
    await expect(name).toHaveValue('Pasted image');
    await editor.press('Mod+S');
    await expect.poll(() => readdirSync(join(root, 'props'))).toContain('pasted-image-2.prop');
    expect(jsonOf(join(root, 'props/pasted-image-2.prop')).shape).toEqual({ type: 'circle', radius: 25 });
  });
});
