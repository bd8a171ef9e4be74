import type { Locator } from '@playwright/test';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Vec } from '../../src-shared/math/vec.ts';
import { expectAccessible } from '../support/axe.ts';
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

test('PNGs dropped on the stage or chosen in the dialog are shown, reloaded, and fall back when they break', async ({
  editor,
  launch,
  page,
}) => {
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
  const scene = textOf(join(root, 'levels/one.scene'));
  await launch(root);
  await editor.button('Grid').click();

  const colourAt = async (world: Vec) => {
    const { x, y, zoom } = await editor.camera();
    return editor.stage.evaluate(
      (stage, [left, top]) => {
        const canvas = new OffscreenCanvas(1, 1).getContext('2d')!;
        for (const layer of stage.querySelectorAll('canvas')) canvas.drawImage(layer, -left!, -top!);
        return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
      },
      [Math.round(x + world[0] * zoom), Math.round(y + world[1] * zoom)],
    );
  };
  const dragTo = async (world: Vec, type: 'dragover' | 'drop', name: string, bytes: Buffer) => {
    const [clientX, clientY] = await editor.onScreen(world);
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(file.bytes)], file.name, { type: 'image/png' }));
        return transfer;
      },
      { name, bytes: [...bytes] },
    );
    await editor.stage.dispatchEvent(type, { dataTransfer, clientX, clientY });
  };
  const drawn = { pig: await colourAt(PIG), sky: await colourAt(SKY) };

  await test.step('drop on the stage', async () => {
    await dragTo(PIG, 'dragover', 'Boss.png', plain(MAGENTA));
    await expect(page.getByText('Drop to set: Large pig')).toBeVisible();
    for (const [point, name, colour] of [
      [PIG, 'Boss.png', MAGENTA],
      [BIRD, 'heavy.png', YELLOW],
      [WALL, 'planks.png', GREEN],
      [SKY, 'night.png', BLUE],
    ] as const) {
      await dragTo(point, 'drop', name, plain(colour));
      await expect.poll(() => colourAt(point)).toEqual(colour);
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
    await expect.poll(() => colourAt(SKY)).toEqual(drawn.sky);
  });

  await test.step('change and break it from outside', async () => {
    put(join(root, 'artwork/boss.png'), plain(GREEN));
    await expect.poll(() => colourAt(PIG)).toEqual(GREEN);
    rmSync(join(root, 'artwork/boss.png'));
    await expect.poll(() => colourAt(PIG)).toEqual(drawn.pig);
    await page.getByRole('tab', { name: /^Problems/ }).click();
    await expect(page.getByText(/pigs\.large: The image artwork\/boss\.png is missing/)).toBeVisible();
  });

  await test.step('use the dialog', async () => {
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
    await editor.button('Done').click();
    await expect.poll(() => colourAt(PIG)).toEqual(YELLOW);
    expect((await colourAt(WALL))[0]).toBeGreaterThan(150);
    const [red, , blue] = await colourAt(SKY);
    expect(red).toBeGreaterThan(blue!);
  });

  await editor.button('two').click();
  await expect.poll(async () => (await colourAt(SKY))[2]).toBeGreaterThan(240);
  expect(textOf(join(root, 'levels/one.scene'))).toBe(scene);
});
