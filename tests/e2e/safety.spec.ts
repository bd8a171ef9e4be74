import { chmodSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { contentsOf, jsonOf, put, putLevel, putProject, textOf } from '../support/files.ts';
import { block, ground, levelOf, pig, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const floating = () => levelOf([ground(), block('box', [1000, 300], [100, 100], 'metal')]);

test('killed during PLAY, the editor recovers the authored poses, unsaved @slow', async ({
  editor,
  launch,
  home,
  page,
}) => {
  const root = putProject({ one: floating() });
  const host = await launch(root);
  await editor.drag([1000, 300], [1400, 200]);
  await editor.button('PLAY').click();
  await expect(page.locator('[data-figure=Position]')).toHaveText('1400, 950');
  await expect
    .poll(() =>
      Object.keys(contentsOf(join(home, '.topple/recovery'))).filter((name) => name.endsWith('.json')),
    )
    .toHaveLength(1);
  await host.stop();

  page.on('dialog', (dialog) => void dialog.accept());
  await launch(root);
  await editor.button('Recover').click();
  await expect(editor.status).toContainText('Unsaved');
  await editor.save();
  expect(jsonOf(join(root, 'levels/one.scene')).objects[1].position).toEqual([1400, 200]);
  await expect.poll(() => contentsOf(join(home, '.topple/recovery'))).toEqual({});
});

test('a failed save keeps the file and the edits, and can be tried again', async ({ editor, openLevel }) => {
  const { file, saved } = await openLevel(floating());
  await editor.type('Hint', 'First');
  chmodSync(file, 0o444);
  await editor.press('Mod+S');
  await expect(editor.dialog).toContainText('it is read-only');
  expect(saved().hint).toBeUndefined();

  chmodSync(file, 0o644);
  await editor.button('Try again').click();
  await expect(editor.status.getByText('Saved', { exact: true })).toBeVisible();
  expect(saved().hint).toBe('First');
});

test('an error in drawing shows a way back, with the edits intact @slow', async ({
  complaints,
  editor,
  openLevel,
  page,
}) => {
  await openLevel(floating());
  await editor.type('Hint', 'Safe');
  await page.evaluate(() => {
    const canvas = CanvasRenderingContext2D.prototype;
    const real = Object.getOwnPropertyDescriptor(canvas, 'createLinearGradient')!;
    canvas.createLinearGradient = function (...line) {
      // A level's thumbnail has a sky too, and may be drawn first.
      if (this.canvas.width === 144) return real.value.apply(this, line);
      Object.defineProperty(canvas, 'createLinearGradient', real);
      throw new Error('The canvas broke');
    };
  });
  await editor.button('Grid').click();
  await expect(page.getByRole('alert')).toContainText('The canvas broke');
  // React logs what its boundary catches.
  expect(complaints.splice(0)).toEqual([expect.stringContaining('The canvas broke')]);
  await editor.button('Back to the editor').click();
  await expect(editor.field('Hint')).toHaveValue('Safe');
  await editor.click([1000, 300]);
  await expect(editor.field('X')).toHaveValue('1000');
});

test('a deleted level is brought back with its unsaved edits, at once or after a restart @slow', async ({
  editor,
  launch,
}) => {
  const root = putProject({ one: floating(), two: floating() });
  await launch(root);
  await editor.type('Hint', 'Edited');
  await editor.menu('Level', 'Delete level');
  await editor.button('Bring it back').click();
  await expect(editor.field('Hint')).toHaveValue('Edited');

  await editor.menu('Level', 'Delete level');
  await expect(editor.levels.getByRole('listitem')).toHaveCount(1);
  await launch(root);
  await editor.menu('Level', 'Bring back a deleted level…');
  await editor.dialog.getByRole('button', { name: /^one/ }).click();
  await expect(editor.levels.getByRole('listitem')).toHaveText([/one/, /two/]);
});

test('with 20 props moved away, open, save and relink lose no field @slow', async ({
  editor,
  launch,
  page,
}) => {
  const names = Array.from({ length: 20 }, (_, i) => `vase${i}`);
  const vases = names.map((name, i) => ({
    ...block(name, [200 + 100 * i, 980], [40, 40], 'ice', {
      wobble_on_impact: true,
      extra: { glaze: { number: i } },
    }),
    asset_id: `res://props/${name}.prop`,
  }));
  const root = putProject({ one: levelOf([ground(), ...vases]), two: levelOf([ground(), vases[3]!]) });
  for (const name of names)
    put(join(root, `props/${name}.prop`), JSON.stringify({ name, shape: { type: 'box', size: [40, 40] } }));
  renameSync(join(root, 'props'), join(root, 'art'));
  const objectsOf = (name: string) => JSON.stringify(jsonOf(join(root, `levels/${name}.scene`)).objects);
  const before = ['one', 'two'].map(objectsOf);

  await launch(root);
  await editor.type('Hint', 'Saved with placeholders');
  await editor.save();
  expect(objectsOf('one')).toBe(before[0]);

  await editor.button('Problems: 21').click();
  await editor.button('Relink…').click();
  await editor.dialog.getByRole('button', { name: 'Relink' }).click();
  await expect(page.getByText('Relinked 20 props in 2 levels.')).toBeVisible();
  await editor.button('Save all').click();
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('Nothing is wrong');
  expect(['one', 'two'].map(objectsOf)).toEqual(
    before.map((text) => text.replaceAll('res://props/', 'res://art/')),
  );
});

test('Problems lists what is wrong, and a click selects the object', async ({ editor, launch, page }) => {
  const root = putProject({ one: levelOf([]), broken: levelOf([]) });
  const file = putLevel(
    join(root, 'levels/one.scene'),
    levelOf([ground(), sling([]), block('far', [5000, 500], [40, 40]), pig('sunk', [900, 995])]),
  );
  put(file, textOf(file).replace('"rules"', '"gravty": 1, "rules"'));
  put(join(root, 'levels/broken.scene'), '{"version": "1.4"');
  await launch(root);
  await editor.press('m');
  const problems = page.getByRole('region', { name: 'Problems' });
  await expect(problems.getByRole('listitem')).toHaveText([
    /broken\.scene.*ends early/,
    /no birds/,
    /Box is outside the world/,
    /overlap/,
    /Did you mean "gravity"/,
  ]);
  await problems.getByRole('button', { name: /outside/ }).click();
  await expect(editor.field('X')).toHaveValue('5000');
  await editor.press('Delete');
  await expect(problems.getByRole('listitem')).toHaveCount(4);
});
