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

test('look around, select, move and reshape on the stage', async ({ editor, openLevel, page }) => {
  const { saved, savedObject } = await openLevel(yard());

  await test.step('pan, zoom at the cursor, and fit', async () => {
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

  await test.step('select by click, Shift-click, marquee and Ctrl+A', async () => {
    const title = editor.inspector.getByRole('heading', { level: 2 });
    await editor.click([1000, 900]);
    await expect(title).toHaveText('Box');
    await editor.click([1900, 960], 'Shift');
    await expect(title).toHaveText('2 objects');
    await expect(editor.field('Width')).toHaveValue('');
    await editor.click([700, 300]);
    await expect(title).toHaveText('Level');
    await editor.drag([800, 500], [2000, 1040]);
    await expect(title).toHaveText('3 objects');
    await editor.press('Mod+A');
    await expect(title).toHaveText('5 objects');
  });

  await test.step('a drag snaps, is one undo step, and Escape cancels it; a click moves nothing', async () => {
    await editor.startOver();
    await editor.click([1503, 702]);
    await expect(editor.button('Undo')).toBeDisabled();

    await editor.startDrag([1503, 702], [1200, 400]);
    await editor.press('Escape');
    await page.mouse.up();
    await expect(editor.field('X')).toHaveValue('1503.2');

    await editor.drag([1503, 702], [1007, 742]);
    await editor.save();
    expect(savedObject('odd').position).toEqual([1000, 750]);
    await editor.press('Mod+Z');
    await expect(editor.field('X')).toHaveValue('1503.2');
    await expect(editor.button('Undo')).toBeDisabled();
    await editor.press('Mod+Shift+Z');
    await expect(editor.field('X')).toHaveValue('1000');
  });

  await test.step('resize and rotate with the handles', async () => {
    await editor.startOver();
    await editor.click([1000, 900]);
    const pixel = 1 / (await editor.camera()).zoom;
    await editor.drag([1100 + 6 * pixel, 900], [1201 + 6 * pixel, 900]);
    await expect(editor.field('Width')).toHaveValue('300');
    await editor.drag([1050, 800 - 34 * pixel], [1400, 895], 'Shift');
    await editor.save();
    expect(savedObject('crate')).toMatchObject({ position: [1050, 900], scale: [7.5, 5], rotation: 90 });
  });

  await test.step('duplicate, nudge and delete', async () => {
    await editor.startOver();
    await editor.click([1000, 900]);
    await editor.press('Mod+D');
    await editor.press('Shift+ArrowUp');
    await editor.press('ArrowRight');
    await editor.drag([1900, 960], [2100, 960], 'Alt');
    await editor.click([1503, 702]);
    await editor.press('Delete');
    await editor.save();
    const positions = saved().objects.map((object: { position?: number[] }) => object.position);
    expect(positions).toEqual([undefined, [300, 860], [1000, 900], [1900, 960], [1221, 890], [2100, 960]]);
  });
});

test('draw terrain by corners and as a rectangle; a crossed outline is refused', async ({
  editor,
  openLevel,
  page,
}) => {
  const { saved } = await openLevel(levelOf([ground()]));
  await editor.press('t');
  for (const corner of [
    [400, 400],
    [800, 600],
    [800, 400],
    [400, 600],
  ] as const)
    await editor.click([...corner]);
  await editor.press('Enter');
  await expect(page.getByRole('alert')).toContainText('crosses itself');
  await editor.press('Backspace');
  await editor.click([400, 400]);

  await editor.library.getByRole('button', { name: 'Terrain' }).click();
  await editor.drag([1200, 500], [1600, 600]);
  await editor.save();
  expect(
    saved()
      .objects.slice(1)
      .map((object: { points: number[][] }) => object.points),
  ).toEqual([
    [
      [400, 400],
      [800, 600],
      [800, 400],
    ],
    [
      [1200, 500],
      [1600, 500],
      [1600, 600],
      [1200, 600],
    ],
  ]);
});

test('place from the library by clicking and by keyboard, in the chosen material', async ({
  editor,
  openLevel,
}) => {
  const { saved } = await openLevel(levelOf([ground(), sling(['hal'])]));
  await editor.library.getByRole('radio', { name: 'Ice' }).click();
  await editor.library.getByRole('button', { name: 'Box' }).click();
  await editor.click([1000, 975], 'Shift');
  await editor.click([1000, 935]);
  await editor.library.getByRole('button', { name: 'TNT' }).press('Enter');
  await editor.dragFromLibrary('Slingshot', [500, 915]);
  await editor.save();
  expect(saved().objects.slice(1)).toMatchObject([
    { type: 'slingshot', birds: ['hal'], position: [504, 860] },
    { material: 'ice', position: [1000, 980] },
    { material: 'ice', position: [1000, 940] },
    { asset_id: 'res://content/props/tnt.prop' },
  ]);
});
