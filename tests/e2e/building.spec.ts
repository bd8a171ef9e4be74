import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createTerrain } from '../../src-shared/model/objects/terrain.ts';
import type { Prop } from '../../src-shared/model/scene.ts';
import { jsonOf, put, putProject } from '../support/files.ts';
import { ASSETS, block, ground, levelOf, prop, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const placed = (scene: { objects: Prop[] }) =>
  scene.objects.filter((object) => object.position && !('birds' in object));

test('a designer builds a three-storey castle that stands', async ({ editor, openLevel, page }) => {
  const { saved } = await openLevel(levelOf([ground(), sling(['red'])]));
  const title = editor.inspector.getByRole('heading', { level: 2 });

  await test.step('one storey, by End and by snapping', async () => {
    await editor.dragFromLibrary('Post', [1400, 700]);
    await editor.press('End');
    await expect(editor.field('Y')).toHaveValue('940');
    await editor.drag([1400, 940], [1540, 943], 'Alt');
    await editor.dragFromLibrary('Plank', [1472, 866]);
    await editor.dragFromLibrary('Small pig', [1470, 975]);
  });

  await test.step('group it, and repeat it upward', async () => {
    await editor.drag([1250, 750], [1700, 990]);
    await editor.press('Mod+G');
    await expect(title).toHaveText('Group');
    await editor.press('Mod+Shift+D');
    await page.keyboard.type('0');
    await expect(editor.dialog.getByRole('alert')).toContainText('whole number from 1');
    await editor.dialog.getByRole('textbox', { name: 'Copies' }).fill('2');
    await editor.dialog.getByRole('radio', { name: 'Up' }).click();
    await editor.button('Repeat').click();
    await expect(title).toHaveText('2 objects');
  });

  await test.step('a roof, and it stands', async () => {
    await editor.dragFromLibrary('Roof', [1470, 300]);
    await editor.press('End');
    await editor.save();
    const storey = (up: number) => [
      [1400, 940 - up],
      [1540, 940 - up],
      [1470, 870 - up],
      [1470, 980 - up],
    ];
    expect(placed(saved()).map(({ position }) => position)).toEqual([
      ...[0, 140, 280].flatMap(storey),
      [1470, 550],
    ]);
    await expect(editor.status.getByText('At rest', { exact: true })).toBeVisible();
  });

  await test.step('into a group by double click and by Ctrl-click, and ungroup', async () => {
    await page.mouse.dblclick(...(await editor.onScreen([1400, 800])));
    await expect(title).toHaveText('Post');
    await editor.click([1400, 940]);
    await expect(title).toHaveText('Group');
    await editor.press('Mod+Shift+G');
    await expect(title).toHaveText('4 objects');
    await editor.click([1400, 660], 'ControlOrMeta');
    await expect(title).toHaveText('Post');
  });
});

test('arrange objects and reshape terrain', async ({ editor, openLevel, page }) => {
  const isle = createTerrain('isle', [
    [1400, 400],
    [1800, 400],
    [1800, 600],
    [1400, 600],
  ]);
  const { saved, savedObject } = await openLevel(
    levelOf([
      ground(),
      isle,
      block('a', [200, 300], [100, 100]),
      block('b', [400, 500], [100, 100]),
      prop('c', 'wedge', [1000, 400], { scale: [2.5, 2.5] }),
      block('unseen', [700, 800], [100, 100], 'stone', { hidden: true }),
    ]),
  );

  await test.step('editing a field, moving and undoing reverts only the move', async () => {
    await editor.click([200, 300]);
    await editor.field('Width').fill('120');
    await editor.drag([200, 300], [500, 100]);
    await expect(editor.field('X')).toHaveValue('500');
    await editor.press('Mod+Z');
    await expect(editor.field('X')).toHaveValue('200');
    await expect(editor.field('Width')).toHaveValue('120');
  });

  await test.step('align, distribute, flip, turn and draw order', async () => {
    await editor.drag([50, 150], [1200, 900]);
    await editor.inspector.getByRole('button', { name: 'Align bottoms' }).click();
    await editor.inspector.getByRole('button', { name: 'Distribute across' }).click();
    await editor.click([1020, 530]);
    for (const key of ['x', 'y', 'z', 'Mod+{']) await editor.press(key);
    await editor.save();
    expect(saved().objects[0]).toMatchObject({ stage_object_id: 'c', scale: [-2.5, -2.5], rotation: 90 });
    expect(['a', 'b', 'c', 'unseen'].map((id) => savedObject(id).position)).toEqual([
      [200, 500],
      [605, 500],
      [1000, 500],
      [700, 800],
    ]);
  });

  await test.step('the cached picture follows a drag and an undo, and leaves out what is hidden', async () => {
    const inkAt = async (world: [number, number]) => {
      await editor.nextFrame();
      const { x, y, zoom } = await editor.camera();
      return editor.layer('world').evaluate(
        (canvas: HTMLCanvasElement, [left, top]) => {
          const copy = document.createElement('canvas').getContext('2d')!;
          copy.drawImage(canvas, -left!, -top!);
          return copy.getImageData(0, 0, 1, 1).data[3];
        },
        [x + world[0] * zoom, y + world[1] * zoom].map(Math.round),
      );
    };
    const inks = async () => [await inkAt([200, 500]), await inkAt([200, 800]), await inkAt([700, 800])];
    await editor.drag([200, 500], [200, 800]);
    expect(await inks()).toEqual([0, 255, 0]);
    await editor.press('Mod+Z');
    expect(await inks()).toEqual([255, 0, 0]);
  });

  await test.step('move, add and delete corners, by mouse and by keyboard', async () => {
    await page.mouse.dblclick(...(await editor.onScreen([1600, 500])));
    await editor.drag([1800, 400], [2000, 403]);
    await editor.drag([1600, 600], [1600, 800]);
    await editor.click([1400, 600], 'Alt');
    for (const key of [']', 'Shift+ArrowUp', 'a', 'ArrowDown', '[', '[', 'Delete']) await editor.press(key);
    await editor.save();
    expect(savedObject('isle').points).toEqual([
      [2000, 390],
      [1900, 496],
      [1800, 600],
      [1600, 800],
    ]);
  });

  await test.step('a corner dragged across an edge is refused', async () => {
    await editor.drag([1800, 600], [1650, 450]);
    await expect(page.getByRole('alert')).toContainText(
      'The terrain is unchanged, because that outline crosses itself.',
    );
    await expect(editor.status.getByText('Saved', { exact: true })).toBeVisible();
  });
});

test('copy, cut and paste through the system clipboard, between levels and projects', async ({
  editor,
  launch,
  page,
}) => {
  const own = block('own', [600, 950], [100, 100], 'wood', { asset_id: 'res://props/own.prop' });
  const root = putProject({ one: levelOf([ground(), own]), two: levelOf([ground()]) });
  put(
    join(root, 'props/own.prop'),
    JSON.stringify({ ...ASSETS['res://content/props/box.prop'], name: 'Our box' }),
  );
  const other = putProject({ elsewhere: levelOf([ground()]) });
  // A full browser allows this unasked, and the headless shell does not. Reading stays forbidden for now.
  await page.context().grantPermissions(['clipboard-write']);
  await launch(root);
  const title = editor.inspector.getByRole('heading', { level: 2 });

  await test.step('foreign text changes nothing, and a text field keeps its own clipboard keys', async () => {
    await editor.field('Name').click();
    for (const key of ['Mod+A', 'Mod+C', 'ArrowRight', 'Mod+V']) await editor.press(key);
    await expect(editor.field('Name')).toHaveValue('oneone');
    await editor.press('Escape');
    await editor.click([1200, 300]);
    await editor.press('Mod+V');
    await expect(page.getByRole('alert')).toContainText(
      'Nothing was pasted. The clipboard holds no Topple objects.',
    );
    await expect(editor.button('Undo')).toBeDisabled();
  });

  await test.step('under the pointer', async () => {
    await editor.click([600, 950]);
    await editor.press('Mod+C');
    await editor.hover([1500, 945]);
    await editor.press('Mod+V');
    await expect(editor.field('X')).toHaveValue('1500');
    await editor.press('Mod+X');
    await expect(title).toHaveText('Level');
  });

  await test.step('in place, in another level', async () => {
    await editor.levels.getByRole('button', { name: 'two', exact: true }).click();
    await expect(editor.field('Name')).toHaveValue('two');
    await editor.hover([300, 300]);
    await editor.pasteInPlace();
    await editor.field('X').waitFor();
    await editor.save();
    expect(placed(jsonOf(join(root, 'levels/two.scene')))).toMatchObject([{ position: [1500, 950] }]);
  });

  await test.step('from the context menu, in another project, which gets the prop', async () => {
    await launch(other);
    rmSync(join(root, 'props'), { recursive: true });
    await page.context().grantPermissions(['clipboard-read']);
    await page.mouse.click(...(await editor.onScreen([900, 500])), { button: 'right' });
    await editor.menuItem('Paste').click();
    await expect(title).toHaveText('Our box');
    await editor.save();
    const scene = jsonOf(join(other, 'levels/elsewhere.scene'));
    expect([placed(scene), scene.assets]).toMatchObject([
      [{ position: [900, 500] }],
      { [own.asset_id]: { name: 'Our box' } },
    ]);
  });
});
