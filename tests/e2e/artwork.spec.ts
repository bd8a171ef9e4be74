import type { Locator } from '@playwright/test';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Vec } from '../../src-shared/math/vec.ts';
import { expectAccessible } from '../support/axe.ts';
import type { EditorPage } from '../support/editor-page.ts';
import { jsonOf, put, putProject, textOf } from '../support/files.ts';
import { pngOf } from '../support/images.ts';
import { block, ground, levelOf, pig, sling } from '../support/levels.ts';
import { dropImages } from '../support/prop-editor-page.ts';
import { expect, test } from './fixtures.ts';

const [MAGENTA, GREEN, BLUE, YELLOW] = [
  [255, 0, 255],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];
const plain = (colour: number[]) => pngOf(16, 16, () => true, colour);

const PIG: Vec = [1200, 960];
const WALL: Vec = [1600, 900];
const BIRD: Vec = [230, 966];
const SKY: Vec = [900, 400];

const cornerOf = (picture: Locator) =>
  picture.evaluate((image: HTMLImageElement) => {
    const canvas = new OffscreenCanvas(4, 4).getContext('2d')!;
    canvas.drawImage(image, 0, 0);
    return [...canvas.getImageData(2, 2, 1, 1).data].slice(0, 3);
  });

/** The same level in two episodes. */
function putTwoParts() {
  const level = levelOf([
    ground(),
    sling(['red', 'terence']),
    pig('pig', PIG, 'large'),
    block('wall', WALL, [200, 200]),
  ]);
  const root = putProject({ one: level, two: level });
  const episodes = ['one', 'two'].map((name) => ({
    name: `Part ${name}`,
    levels: [{ file: `levels/${name}.scene` }],
  }));
  put(join(root, 'levels.json'), JSON.stringify({ version: '1.0', episodes }));
  return root;
}

/** What all the stage's layers show together at a point. */
async function colourAt(editor: EditorPage, world: Vec) {
  const { x, y, zoom } = await editor.camera();
  return editor.stage.evaluate(
    (stage, [left, top]) => {
      const canvas = new OffscreenCanvas(1, 1).getContext('2d')!;
      for (const layer of stage.querySelectorAll('canvas')) canvas.drawImage(layer, -left!, -top!);
      return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
    },
    [Math.round(x + world[0] * zoom), Math.round(y + world[1] * zoom)],
  );
}

async function dragTo(
  editor: EditorPage,
  world: Vec,
  type: 'dragover' | 'drop',
  name: string,
  bytes: Buffer,
) {
  const [clientX, clientY] = await editor.onScreen(world);
  const dataTransfer = await editor.page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name, { type: 'image/png' }));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await editor.stage.dispatchEvent(type, { dataTransfer, clientX, clientY });
}

test('PNGs dropped on the stage become the artwork of what is under them', async ({
  editor,
  launch,
  page,
}) => {
  const root = putTwoParts();
  const scene = textOf(join(root, 'levels/one.scene'));
  await launch(root);
  await editor.button('Grid').click();
  const sky = await colourAt(editor, SKY);

  await dragTo(editor, PIG, 'dragover', 'Boss.png', plain(MAGENTA));
  await expect(page.getByText('Drop to set: Large pig')).toBeVisible();
  for (const [point, name, colour] of [
    [PIG, 'Boss.png', MAGENTA],
    [BIRD, 'heavy.png', YELLOW],
    [WALL, 'planks.png', GREEN],
    [SKY, 'night.png', BLUE],
  ] as const) {
    await dragTo(editor, point, 'drop', name, plain(colour));
    await expect.poll(() => colourAt(editor, point)).toEqual(colour);
  }
  expect(jsonOf(join(root, 'artwork.json'))).toEqual({
    version: '1.0',
    birds: { terence: 'artwork/heavy.png' },
    pigs: { large: 'artwork/boss.png' },
    materials: { wood: 'artwork/planks.png' },
  });
  await expect.poll(() => cornerOf(editor.levels.locator('img').first())).toEqual(BLUE);
  expect(await cornerOf(editor.levels.locator('img').last())).not.toEqual(BLUE);
  await page.locator('.notice', { hasText: 'night.png' }).getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => colourAt(editor, SKY)).toEqual(sky);
  expect(textOf(join(root, 'levels/one.scene'))).toBe(scene);
});

test('artwork is reloaded, falls back when it breaks, and is chosen on the Look page @slow', async ({
  editor,
  launch,
  page,
}) => {
  const root = putTwoParts();
  const scene = textOf(join(root, 'levels/one.scene'));
  await launch(root);
  await editor.button('Grid').click();
  const drawnPig = await colourAt(editor, PIG);
  await dragTo(editor, PIG, 'drop', 'Boss.png', plain(MAGENTA));
  await expect.poll(() => colourAt(editor, PIG)).toEqual(MAGENTA);
  await dragTo(editor, WALL, 'drop', 'planks.png', plain(GREEN));
  await expect.poll(() => colourAt(editor, WALL)).toEqual(GREEN);

  await test.step('change and break it from outside', async () => {
    put(join(root, 'artwork/boss.png'), plain(GREEN));
    await expect.poll(() => colourAt(editor, PIG)).toEqual(GREEN);
    rmSync(join(root, 'artwork/boss.png'));
    await expect.poll(() => colourAt(editor, PIG)).toEqual(drawnPig);
    await page.getByRole('tab', { name: /^Problems/ }).click();
    await expect(page.getByText(/pigs\.large: The image artwork\/boss\.png is missing/)).toBeVisible();
  });

  await test.step('use the Look page', async () => {
    await editor.command('artwork');
    await expect(editor.dialog.getByRole('alert')).toContainText('boss.png is missing');
    await expectAccessible(page, 'artwork', '[role=dialog]');
    await dropImages(editor.button('Red: choose an image'), { 'fake.png': Buffer.from('GIF89a') });
    await expect(editor.dialog).toContainText('fake.png is damaged, has too many pixels, or is not a PNG');
    await editor.button('Close').click();

    const choosing = page.waitForEvent('filechooser');
    await editor.button('Large pig: choose an image').press('Enter');
    await (await choosing).setFiles({ name: 'king.png', mimeType: 'image/png', buffer: plain(YELLOW) });
    await expect(editor.dialog.getByRole('alert')).toBeHidden();
    await editor.button('Wood: back to the procedural art').click();
    const dusk = editor.dialog
      .getByRole('radiogroup', { name: 'Look of “Part one”' })
      .getByRole('radio', { name: 'Dusk' });
    await dusk.click();
    await expect(dusk).toBeChecked();
    await editor.button('Close').click();
    await expect.poll(() => colourAt(editor, PIG)).toEqual(YELLOW);
    expect((await colourAt(editor, WALL))[0]).toBeGreaterThan(150);
    const [red, , blue] = await colourAt(editor, SKY);
    expect(red).toBeGreaterThan(blue!);
  });

  await editor.button('two').click();
  await expect.poll(async () => (await colourAt(editor, SKY))[2]).toBeGreaterThan(240);
  expect(textOf(join(root, 'levels/one.scene'))).toBe(scene);
});
