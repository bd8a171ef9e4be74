import type { SceneObject } from '../../src-shared/model/scene.ts';
import type { EditorPage } from '../support/editor-page.ts';
import { block, ground, levelOf } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const named = (name: string, x: number) => block(name.toLowerCase(), [x, 950], [100, 100], 'wood', { name });

const crates = () =>
  levelOf([ground(), named('Ann', 600), named('Bob', 900), named('Cy', 1200), named('Di', 1500)]);

const rowsOf = ({ tree }: EditorPage) => tree.getByRole('treeitem');
const selectedIn = ({ tree }: EditorPage) => tree.getByRole('treeitem', { selected: true });

async function keys(editor: EditorPage, ...presses: string[]) {
  for (const press of presses) await editor.press(press);
}

/** Holds a row over another, at that share of its height. */
async function dragRow(editor: EditorPage, name: string, onto: string, share: number) {
  const { x, y, height } = (await editor.row(onto).boundingBox())!;
  await editor.row(name).hover();
  await editor.page.mouse.down();
  await editor.page.mouse.move(x + 90, y + height * share, { steps: 2 });
}

test('a row is selected and renamed, and History takes that back', async ({ editor, openLevel, page }) => {
  await openLevel(crates());
  await editor.row('Di').click();
  await expect(editor.field('X')).toHaveValue('1500');
  await editor.press('F2');
  await expect(editor.tree.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('Jo\n');
  await expect(editor.field('Name')).toHaveValue('Jo');
  await page.getByRole('tab', { name: 'History' }).click();
  await page.getByRole('option', { name: 'Start' }).click();
  await expect(editor.row('Di')).toBeVisible();
});

test("the tree's selection is in step with the stage @slow", async ({ editor, openLevel }) => {
  await openLevel(crates());
  await editor.button('Library panel').click();
  await expect(rowsOf(editor)).toHaveText([/^Di/, /^Cy/, /^Bob/, /^Ann/, 'Terrain']);
  await editor.click([1500, 950]);
  await expect(selectedIn(editor)).toHaveText([/^Di/]);
  await editor.row('Bob').click({ modifiers: ['Shift'] });
  await editor.row('Di').click({ modifiers: ['ControlOrMeta'] });
  await keys(editor, 'Control+Space', 'Control+Space', 'Control+ArrowDown');
  const before = await editor.camera();
  await editor.drag([300, 300], [500, 300], 'Space');
  expect((await editor.camera()).x).toBeGreaterThan(before.x);
  await editor.tree.focus();
  await expect(selectedIn(editor)).toHaveText([/^Cy/, /^Bob/]);
  await expect(editor.inspector.getByRole('heading', { name: '2 objects' })).toBeVisible();
});

test('the tree groups, renames and reorders; history walks back through it all @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const { saved } = await openLevel(crates());
  await editor.button('Library panel').click();
  await editor.row('Cy').click();
  await editor.row('Bob').click({ modifiers: ['Shift'] });

  await test.step('the keyboard groups, renames, nests and reorders', async () => {
    await keys(editor, 'Mod+G', 'F2');
    await expect(editor.tree.getByRole('textbox')).toBeFocused();
    await page.keyboard.type('<b>Keep\n');
    await keys(editor, 'ArrowRight', 'ArrowRight', 'Alt+ArrowDown', 'Mod+G');
    await expect(rowsOf(editor)).toHaveText([/^Di/, '<b>Keep', /^Bob/, 'Group', /^Ann/, 'Terrain']);
    await expect(editor.row('Group')).toHaveAttribute('aria-level', '2');
    await keys(editor, 'Enter', 'x', 'Escape', 'Home', 'Alt+ArrowRight');
    await expect(rowsOf(editor)).toHaveText(['<b>Keep', /^Di/, /^Bob/, 'Group', /^Ann/, 'Terrain']);
  });

  await test.step('a drag reparents and reorders, and Escape cancels it', async () => {
    await dragRow(editor, 'Ann', 'Di', 0.1);
    await editor.press('Escape');
    await page.mouse.up();
    await expect(editor.row('Ann')).toHaveAttribute('aria-level', '1');
    await dragRow(editor, 'Ann', 'Group', 0.5);
    await page.mouse.up();
    await expect(editor.row('Ann')).toHaveAttribute('aria-level', '3');
    await dragRow(editor, 'Di', 'Terrain', 0.9);
    await page.mouse.up();
    await expect(rowsOf(editor)).toHaveText(['<b>Keep', /^Bob/, 'Group', /^Ann/, /^Cy/, 'Terrain', /^Di/]);
  });

  await editor.save();
  const objects = saved().objects as (SceneObject & { name?: string })[];
  const idOf = (name?: string) =>
    objects.find((object) => object.type === 'group' && object.name === name)!.stage_object_id;
  expect(objects.filter(({ type }) => type !== 'group')).toMatchObject([
    { name: 'Di' },
    { type: 'terrain' },
    { name: 'Cy', parent: idOf() },
    { name: 'Ann', parent: idOf() },
    { name: 'Bob', parent: idOf('<b>Keep') },
  ]);
  expect(objects).toContainEqual(
    expect.objectContaining({ stage_object_id: idOf(), parent: idOf('<b>Keep') }),
  );

  await test.step('history', async () => {
    await page.getByRole('tab', { name: 'History' }).click();
    const steps = page.getByRole('listbox', { name: 'History' }).getByRole('option');
    await expect(steps).toHaveText([
      'Start',
      'Group',
      'Rename',
      'Reorder',
      'Group',
      'Move into a group',
      'Move into a group',
      'Reorder',
    ]);
    await steps.first().click();
    await expect(rowsOf(editor)).toHaveText([/^Di/, /^Cy/, /^Bob/, /^Ann/, 'Terrain']);
    await steps.nth(2).click();
    await expect(editor.row('<b>Keep')).toBeVisible();
    await editor.press('End');
    await expect(editor.status.getByText('Saved', { exact: true })).toBeVisible();
  });
});

test('the tree hides, locks and searches @slow', async ({ editor, openLevel, page }) => {
  const { savedObject } = await openLevel(
    levelOf([
      ground(),
      { ...named('Cy', 1200), parent: 'inner' },
      { ...named('Ann', 600), parent: 'inner' },
      { ...named('Bob', 900), parent: 'keep' },
      { type: 'group', stage_object_id: 'inner', parent: 'keep' },
      { type: 'group', stage_object_id: 'keep', name: '<b>Keep' },
    ]),
  );
  await editor.button('Library panel').click();
  await editor.button('Expand <b>Keep').click();

  await test.step('what is hidden or locked cannot be clicked on the stage', async () => {
    await editor.button('Hide Group').click();
    await editor.row('Bob').click({ button: 'right' });
    await editor.menuItem('Lock').click();
    await expect(editor.row('Bob, locked')).toBeVisible();
    for (const x of [900, 1200]) {
      await editor.click([x, 950]);
      await expect(selectedIn(editor)).toHaveCount(0);
    }
  });

  await test.step('search finds objects inside shut groups', async () => {
    await editor.command('collapse all');
    await editor.press('Mod+F');
    await page.keyboard.type('cy');
    await expect(rowsOf(editor)).toHaveText(['<b>Keep', 'Group', /^Cy/]);
    await editor.press('Enter');
    await expect(editor.field('Name')).toHaveValue('Cy');
    await editor.row('<b>Keep').click();
    await editor.button('End the search').click();
    await editor.button('Select the members').click();
    await expect(selectedIn(editor)).toHaveText([/^Bob/, /^Ann/, /^Cy/]);
  });

  await editor.save();
  expect([savedObject('bob').locked, savedObject('inner').hidden]).toEqual([true, true]);
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByRole('listbox', { name: 'History' }).getByRole('option')).toHaveText([
    'Start',
    'Hide',
    'Lock',
  ]);
});

test('the tree of a large level holds only the rows in view, and a drag on the stage leaves them alone @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const held = { roles: { motion: 'fixed' as const, collides_with: [] } };
  const tiles = Array.from({ length: 2000 }, (_, i) =>
    block(`tile${i}`, [20 + 20 * (i % 100), 20 + 20 * Math.floor(i / 100)], [10, 10], 'wood', held),
  );
  await openLevel(levelOf([named('Last', 1200), ...tiles]));
  await editor.click([1200, 950]);
  await expect(editor.row('Last')).toBeInViewport();
  expect(await editor.tree.getByRole('treeitem').count()).toBeLessThan(30);

  await editor.nextFrame();
  const changes = await editor.tree.evaluateHandle((tree) => {
    const seen: MutationRecord[] = [];
    new MutationObserver((records) => seen.push(...records)).observe(tree, {
      subtree: true,
      childList: true,
      attributes: true,
    });
    return seen;
  });
  await editor.drag([1200, 950], [1500, 950]);
  await expect(editor.field('X')).toHaveValue('1500');
  expect(await changes.evaluate((seen) => seen.length)).toBe(0);

  await editor.tree.press('Home');
  await expect(editor.inspector).toContainText('tile1999');
  await expect(page.getByRole('treeitem', { selected: true })).toBeInViewport();
});
