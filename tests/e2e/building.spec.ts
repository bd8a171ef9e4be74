import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Prop } from '../../src-shared/model/scene.ts';
import { jsonOf, put, putProject } from '../support/files.ts';
import { ASSETS, block, ground, levelOf } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const placed = (scene: { objects: Prop[] }) =>
  scene.objects.filter((object) => object.position && !('birds' in object));

test('the Repeat dialog refuses a bad count, and repeats the selection', async ({
  editor,
  openLevel,
  page,
}) => {
  await openLevel(levelOf([ground(), block('box', [1000, 950], [100, 100])]));
  await editor.click([1000, 950]);
  await editor.press('Mod+Shift+D');
  await page.keyboard.type('0');
  await expect(editor.dialog.getByRole('alert')).toContainText('whole number from 1');
  await editor.dialog.getByRole('textbox', { name: 'Copies' }).fill('2');
  await editor.dialog.getByRole('radio', { name: 'Up' }).click();
  await editor.button('Repeat').click();
  await expect(editor.inspector.getByRole('heading', { level: 2 })).toHaveText('2 objects');
  await expect(editor.field('Y')).toHaveValue('800');
  await editor.inspector.getByRole('button', { name: 'Align bottoms' }).click();
  await expect(editor.field('Y')).toHaveValue('850');
});

test('editing a field, moving and undoing reverts only the move @slow', async ({ editor, openLevel }) => {
  await openLevel(levelOf([ground(), block('a', [200, 300], [100, 100])]));
  await editor.click([200, 300]);
  await editor.field('Width').fill('120');
  await editor.drag([200, 300], [500, 100]);
  await expect(editor.field('X')).toHaveValue('500');
  await editor.press('Mod+Z');
  await expect(editor.field('X')).toHaveValue('200');
  await expect(editor.field('Width')).toHaveValue('120');
});

test('the cached picture follows a drag and an undo, and leaves out what is hidden @slow', async ({
  editor,
  openLevel,
}) => {
  const unseen = block('unseen', [700, 800], [100, 100], 'stone', { hidden: true });
  await openLevel(levelOf([ground(), block('a', [200, 500], [100, 100]), unseen]));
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

test('the keys copy, paste under the pointer, and cut', async ({ editor, openLevel, page }) => {
  // A full browser allows this unasked, and the headless shell does not.
  await page.context().grantPermissions(['clipboard-write']);
  await openLevel(levelOf([ground(), block('box', [600, 950], [100, 100])]));
  await editor.click([600, 950]);
  await editor.press('Mod+C');
  await editor.hover([1500, 945]);
  await editor.press('Mod+V');
  await expect(editor.field('X')).toHaveValue('1500');
  await editor.press('Mod+X');
  await expect(editor.row('Box')).toHaveCount(1);
});

test('copy, cut and paste through the system clipboard, between levels and projects @slow', async ({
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

test('two quick drags from one tile are not a double click on it @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  await openLevel(levelOf([ground()]));
  const tile = editor.library.getByRole('button', { name: 'Post', exact: true });
  for (const clickCount of [1, 2]) {
    await tile.hover();
    await page.mouse.down({ clickCount });
    await page.mouse.move(...(await editor.onScreen([600 * clickCount, 800])), { steps: 3 });
    await page.mouse.up({ clickCount });
  }
  await editor.nextFrame();
  await expect(editor.tree.getByRole('treeitem')).toHaveCount(3);
  await tile.dblclick();
  await expect(editor.tree).toBeHidden();
});
