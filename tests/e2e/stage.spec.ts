import { block, ground, levelOf, pig, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const yard = () =>
  levelOf([
    ground(),
    sling(['red']),
    block('crate', [1000, 900], [200, 200]),
    block('odd', [1503.2, 701.7], [100, 100]),
    pig('pig', [1900, 960], 'large'),
  ]);

test('pan, zoom at the cursor, and fit @slow', async ({ editor, openLevel, page }) => {
  await openLevel(yard());
  const fitted = await editor.camera();
  const before = await editor.onScreen([1000, 900]);
  await editor.zoomAt([1000, 900], 3);
  expect((await editor.camera()).zoom).toBeGreaterThan(fitted.zoom * 1.5);
  expect((await editor.onScreen([1000, 900]))[0]).toBeCloseTo(before[0], -0.5);

  for (const [button, key] of [
    ['middle', undefined],
    ['left', 'Space'],
  ] as const) {
    const { x } = await editor.camera();
    await page.mouse.move(600, 400);
    await editor.holding(key, async () => {
      await page.mouse.down({ button });
      await page.mouse.move(700, 400);
      await page.mouse.up({ button });
    });
    expect((await editor.camera()).x).toBeCloseTo(x + 100);
  }
  await editor.press('f');
  expect(await editor.camera()).toEqual(fitted);
  await expect(editor.status).toContainText('Saved');
});

test('the mouse and the keys reach the tools', async ({ editor, openLevel, page }) => {
  await openLevel(yard());
  const title = editor.inspector.getByRole('heading', { level: 2 });
  await editor.startDrag([1503, 702], [1200, 400]);
  await editor.press('Escape');
  await page.mouse.up();
  await expect(editor.field('X')).toHaveValue('1503.2');
  await editor.press('Shift+ArrowUp');
  await expect(editor.field('Y')).toHaveValue('691.7');
  await editor.click([1900, 960], 'Shift');
  await expect(title).toHaveText('2 objects');
  await expect(editor.field('Width')).toHaveValue('');
  await editor.click([700, 300]);
  await expect(title).toHaveText('Level');
});

test('resize and rotate with the handles', async ({ editor, openLevel }) => {
  const { savedObject } = await openLevel(yard());
  await editor.click([1000, 900]);
  const pixel = 1 / (await editor.camera()).zoom;
  await editor.drag([1100 + 6 * pixel, 900], [1201 + 6 * pixel, 900]);
  await expect(editor.field('Width')).toHaveValue('300');
  await editor.drag([1050, 800 - 34 * pixel], [1400, 895], 'Shift');
  await editor.save();
  expect(savedObject('crate')).toMatchObject({ position: [1050, 900], scale: [7.5, 5], rotation: 90 });
});

test('a double click reshapes terrain, whose corners are dragged @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const { savedObject } = await openLevel(levelOf([ground()]));
  await page.mouse.dblclick(...(await editor.onScreen([600, 1040])));
  await editor.drag([0, 1000], [200, 800], 'ControlOrMeta');
  await editor.click([0, 1080], 'Alt');
  await editor.save();
  expect(savedObject('ground').points).toEqual([
    [expect.closeTo(200, -1), expect.closeTo(800, -1)],
    [2400, 1000],
    [2400, 1080],
  ]);
});

test("the library's Terrain tile draws a rectangle @slow", async ({ editor, openLevel }) => {
  await openLevel(levelOf([]));
  await editor.library.getByRole('button', { name: 'Terrain' }).click();
  await editor.drag([1200, 500], [1600, 600]);
  await expect(editor.row('Terrain')).toBeVisible();
});

test('the library places by a click, in the chosen material, and by the keyboard @slow', async ({
  editor,
  openLevel,
}) => {
  const { saved } = await openLevel(levelOf([ground()]));
  await editor.library.getByRole('radio', { name: 'Ice' }).click();
  await editor.library.getByRole('button', { name: 'Box' }).click();
  await editor.click([1000, 975]);
  await editor.library.getByRole('button', { name: 'TNT' }).press('Enter');
  await editor.save();
  expect(saved().objects.slice(1)).toMatchObject([
    { material: 'ice', position: [1000, 980] },
    { asset_id: 'res://content/props/tnt.prop' },
  ]);
});
