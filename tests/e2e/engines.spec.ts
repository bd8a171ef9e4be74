import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/axe.ts';
import { put, putProject, scratchFolder, textOf } from '../support/files.ts';
import { pngOf } from '../support/images.ts';
import { ground, levelOf } from '../support/levels.ts';
import { dropFiles } from '../support/playtests.ts';
import { expect, test } from './fixtures.ts';

const slab = (y: number) => ({
  density: 1,
  friction: 0.7,
  polygon: { vertices: { x: [-1, 1, 1, -1], y: [y, y, y + 1, y + 1] } },
});

const SCENE = {
  gravity: { x: 0, y: -10 },
  body: [
    { type: 0, fixture: [slab(-1)] },
    { name: 'Crate', type: 2, fixture: [slab(0)], fixedRotation: true },
  ],
  image: [{ body: 1, file: 'art/crate.png', scale: 1, center: { x: 0, y: 0.5 } }],
};

test('a R.U.B.E. scene is dropped with its image, and the dialog sends it on to Godot @slow', async ({
  editor,
  launch,
  page,
  home,
}) => {
  const root = putProject({ empty: levelOf([ground()]) });
  await launch(root);
  const folder = scratchFolder();
  await dropFiles(page, [
    put(join(folder, 'yard.json'), JSON.stringify(SCENE)),
    put(
      join(folder, 'crate.png'),
      pngOf(20, 10, () => true),
    ),
  ]);
  await expect(editor.dialog).toContainText('Imported 1 of 1 file');
  await expect(editor.dialog).toContainText('A fixed rotation has no counterpart');
  await editor.button('Done').click();
  expect(textOf(join(root, 'levels/yard.scene'))).toContain('data:image/png');
  expect(existsSync(join(root, 'props'))).toBe(false);

  await editor.button('Export').click();
  await expect(editor.dialog).toContainText('Everything carries over.');
  await editor.dialog.getByRole('radio', { name: 'Godot 4' }).click();
  await expect(editor.dialog.getByRole('list', { name: 'Left out' })).toContainText('proofs');
  await expectAccessible(page, 'choosing an engine', '[role=dialog]');
  await editor.dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(editor.dialog).toContainText('Exported 2 levels');
  expect(textOf(join(home, 'Test pack for Godot/levels/level-002.tscn'))).toContain(
    '[node name="Crate" type="RigidBody2D"',
  );
});
