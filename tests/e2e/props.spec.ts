import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Vec } from '../../src-shared/math/vec.ts';
import { expectAccessible } from '../support/axe.ts';
import { topple } from '../support/cli.ts';
import type { EditorPage } from '../support/editor-page.ts';
import { contentsOf, jsonOf, put, putProject, scratchFolder } from '../support/files.ts';
import { CUP, pngOf } from '../support/images.ts';
import { ground, hut, levelOf, prop } from '../support/levels.ts';
import { dropImages, PropEditorPage } from '../support/prop-editor-page.ts';
import { expect, test } from './fixtures.ts';

const tile = (editor: EditorPage, name: string) => editor.library.getByRole('button', { name, exact: true });

const HOOK: Vec[] = [
  [-40, -40],
  [-20, -40],
  [-20, 20],
  [40, 20],
  [40, 40],
  [-40, 40],
];

/** The red, green and blue that the stage shows at a point. */
async function colourAt(editor: EditorPage, [worldX, worldY]: Vec) {
  const { x, y, zoom } = await editor.camera();
  return editor.layer('world').evaluate(
    (canvas: HTMLCanvasElement, [left, top]) => {
      const copy = document.createElement('canvas').getContext('2d')!;
      copy.drawImage(canvas, -Math.round(left!), -Math.round(top!));
      return [...copy.getImageData(0, 0, 1, 1).data].slice(0, 3);
    },
    [x + worldX * zoom, y + worldY * zoom],
  );
}

test('the Prop Editor saves a new prop, which the library then places', async ({
  editor,
  page,
  openLevel,
}) => {
  await openLevel(levelOf([ground()]));
  const maker = new PropEditorPage(page);
  await editor.button('New prop').click();
  await maker.type('Name', 'Urn');
  await maker.button('Save').click();
  await tile(editor, 'Urn').press('Enter');
  await expect(editor.inspector.getByRole('heading', { level: 2 })).toHaveText('Urn');
});

test('make a concave prop with artwork and a use spot, and drop it @slow', async ({
  editor,
  page,
  openLevel,
}) => {
  const { root } = await openLevel(levelOf([ground()]));
  const maker = new PropEditorPage(page);
  await test.step('draw its outline; one that crosses itself changes nothing', async () => {
    await editor.button('New prop').click();
    await maker.type('Name', 'Hook');
    await maker.button('Draw an outline').click();
    await maker.click(...HOOK, HOOK[0]!);
    await expect(maker.dialog.getByText('6 corners')).toBeVisible();
    await maker.drag([-20, 20], [-55, 0]);
    await expect(maker.complaint).toHaveText('That outline crosses itself. Nothing was changed.');
    await maker.drag([10, 20], [10, 0]);
    await expect(maker.dialog.getByText('Corner 4 of 7')).toBeVisible();
    await editor.press('Mod+Z');
    await maker.choose('Stone');
    // 0.28 square metres at 6 kg each.
    await expect(maker.dialog.getByText('1.68 kg')).toBeVisible();
  });

  await test.step('give it artwork and a use spot', async () => {
    await maker.tab('Artwork');
    await maker.button('Add a circle').click();
    await maker.drag([0, 0], [-30, -30]);
    await maker.type('Fill', 'F80');
    await maker.button("Add the collision's shape").click();
    await maker.type('Fill', '#2040c0');
    await maker.button('Send the layer back').click();
    await expectAccessible(page, 'The Prop Editor', '.prop-editor');
    await maker.tab('Use spots');
    await maker.button('Add a spot to sit').click();
    await maker.drag([0, -40], [10, 20]);
  });

  await test.step('drop it, and be asked before losing it', async () => {
    await maker.button('Drop test').click();
    await expect(maker.dialog.getByRole('status', { name: 'Drop test' })).toContainText('came to rest', {
      timeout: 20_000,
    });
    await expectAccessible(page, 'The drop test and the use spots', '.prop-editor');
    await maker.button('Cancel').click();
    await editor.button('Keep editing').click();
    await maker.button('Save').click();
    await expect(maker.dialog).toBeHidden();
    expect(jsonOf(join(root, 'props/hook.prop'))).toMatchObject({
      shape: { type: 'polygon', points: HOOK },
      material: 'stone',
      artwork: [
        { shape: { points: HOOK }, fill: '#2040c0' },
        { shape: { radius: 20 }, position: [-30, -30], fill: '#ff8800' },
      ],
      use_spots: [{ name: 'Seat', position: [10, 20], pose: 'sit' }],
    });
  });
});

test('place a prop twice with opposite wobble, save, reopen and edit it @slow', async ({
  editor,
  page,
  launch,
}) => {
  const root = putProject({ level: levelOf([ground()]) });
  const shape = { type: 'polygon', points: HOOK };
  const artwork = [{ shape, fill: '#2040c0' }];
  put(join(root, 'props/hook.prop'), JSON.stringify({ name: 'Hook', material: 'stone', shape, artwork }));
  await launch(root);
  const maker = new PropEditorPage(page);

  await test.step('place it twice, save and reopen', async () => {
    const wobble = editor.inspector.getByRole('switch', { name: 'Wobble' });
    await editor.dragFromLibrary('Hook', [1200, 960]);
    await editor.dragFromLibrary('Hook', [800, 960]);
    await wobble.click();
    await editor.save();
    await launch(root);
    await editor.click([800, 990]);
    await expect(wobble).toBeChecked();
    await editor.click([1200, 990]);
    await expect(wobble).not.toBeChecked();
  });

  await test.step('saving it again updates both placements, and leaves their wobble alone', async () => {
    await editor.press('Shift+P');
    await maker.choose('Metal');
    await maker.tab('Artwork');
    await maker.click([20, 30]);
    await maker.field('Fill').fill('#00a000');
    await editor.press('Mod+S');
    for (const x of [800, 1200]) await expect.poll(() => colourAt(editor, [x, 990])).toEqual([0, 160, 0]);
    await editor.save();
    expect(jsonOf(join(root, 'levels/level.scene')).objects.slice(1)).toMatchObject(
      [false, true].map((on) => ({
        asset_id: 'res://props/hook.prop',
        material: 'metal',
        wobble_on_impact: on,
      })),
    );
  });
});

test('a dropped PNG becomes a prop that reloads live and travels in a pack @slow', async ({
  editor,
  page,
  launch,
}) => {
  const root = putProject({ level: levelOf([ground()]) });
  await launch(root);
  const cup = pngOf(160, 120, CUP, [220, 40, 160]);

  await test.step('broken images are named, and change nothing', async () => {
    const before = contentsOf(root);
    await dropImages(editor.library, {
      'cut.png': cup.subarray(0, 120),
      'clear.png': pngOf(8, 8, () => false),
    });
    await expect(editor.dialog).toContainText('cut.png is damaged: it is cut short.');
    await expect(editor.dialog).toContainText('clear.png has nothing to collide with');
    await editor.button('Close').click();
    expect(contentsOf(root)).toEqual(before);
  });

  await test.step('its collision is traced, and its image stays over it', async () => {
    await dropImages(editor.library, { 'pink_cup.png': cup });
    await editor.dragFromLibrary('Pink cup', [1000, 960]);
    expect(jsonOf(join(root, 'props/pink-cup.prop')).shape.points).toHaveLength(8);
    await expect.poll(() => colourAt(editor, [950, 950])).toEqual([220, 40, 160]);
    await editor.save();
  });

  await test.step('the button does the same', async () => {
    const chooser = page.waitForEvent('filechooser');
    await editor.button('Make props from images').press('Enter');
    await (
      await chooser
    ).setFiles({ name: 'Slab.PNG', mimeType: 'image/png', buffer: pngOf(480, 120, () => true) });
    await expect(tile(editor, 'Slab')).toBeVisible();
    expect(jsonOf(join(root, 'props/slab.prop')).shape).toEqual({ type: 'box', size: [240, 60] });
  });

  await test.step('a changed image shows at once', async () => {
    put(join(root, 'props/pink-cup.png'), pngOf(160, 120, CUP, [10, 90, 200]));
    await expect.poll(() => colourAt(editor, [950, 950])).toEqual([10, 90, 200]);
  });

  await test.step('the pack shows it with the project deleted, and can edit it', async () => {
    const pack = join(scratchFolder(), 'pack');
    expect(topple(['export', root, '--out', pack]).status).toBe(0);
    await page.goto('about:blank');
    rmSync(root, { recursive: true });
    await launch(pack);
    await expect.poll(() => colourAt(editor, [950, 950])).toEqual([10, 90, 200]);
    await tile(editor, 'Pink cup').dblclick();
    await new PropEditorPage(page).field('Name').fill('Blue cup');
    await editor.press('Mod+S');
    await expect(tile(editor, 'Blue cup')).toBeVisible();
    await editor.click([950, 950]);
    await expect(editor.inspector.getByRole('heading', { name: 'Blue cup' })).toBeVisible();
  });
});

test('save a structure, stamp it and delete it; search the library; edit a built-in prop and revert it @slow', async ({
  editor,
  page,
  openLevel,
}) => {
  const { root, saved } = await openLevel(levelOf([ground(), ...hut(), prop('crate', 'crate', [300, 960])]));
  const file = join(root, 'structures/sty.scene');

  await test.step('each stamp snaps to the ground, has ids of its own and is one undo step', async () => {
    await editor.drag([1450, 800], [1750, 990]);
    await editor.press('Shift+B');
    await editor.dialog.getByRole('textbox').fill('Sty');
    await editor.press('Enter');
    await tile(editor, 'Sty').click();
    const plain = await editor.picture('overlay');
    await editor.hover([700, 926]);
    expect(await editor.picture('overlay')).not.toBe(plain);
    for (const x of [700, 1000, 1300]) await editor.click([x, 926], 'Shift');
    await editor.press('Escape');
    await editor.press('Mod+Z');
    await editor.save();
    const { objects } = saved() as { objects: { stage_object_id: string; position: Vec }[] };
    expect(new Set(objects.map((object) => object.stage_object_id)).size).toBe(16);
    expect(objects.slice(6).map(({ position }) => position)).toEqual(
      [700, 1000].flatMap((x) => [[x - 60, 940], [x + 60, 940], [x, 870], [x, 980], undefined]),
    );
  });

  await test.step('deleting it can be undone', async () => {
    await tile(editor, 'Sty').click({ button: 'right' });
    await editor.menuItem('Delete').click();
    await expect(tile(editor, 'Sty')).toBeHidden();
    expect(existsSync(file)).toBe(false);
    await page.locator('.notice', { hasText: 'Deleted' }).getByRole('button', { name: 'Undo' }).click();
    await expect(tile(editor, 'Sty')).toBeVisible();
  });

  await test.step('search and arrow through the tiles', async () => {
    await editor.stage.press('/');
    await page.keyboard.type('cargo wood');
    await expect(editor.library.locator('.tile')).toHaveText(['Barrel', 'Crate', 'TNT', 'Treasure chest']);
    await expectAccessible(page, 'The library', '.library');
    for (const key of ['ArrowDown', 'ArrowRight']) await editor.press(key);
    await expect(tile(editor, 'Crate')).toBeFocused();
  });

  await test.step('the copy of a built-in prop takes its place until it is reverted', async () => {
    await tile(editor, 'Crate').click({ button: 'right' });
    await editor.menuItem('Edit…').click();
    await new PropEditorPage(page).type('Overall width', '160');
    await editor.press('Mod+S');
    await editor.click([300, 960]);
    await expect(editor.field('Width')).toHaveValue('160');
    await tile(editor, 'Crate').click({ button: 'right' });
    await editor.menuItem('Revert to the built-in prop').click();
    await editor.button('Revert').click();
    await expect(editor.field('Width')).toHaveValue('80');
  });
});
