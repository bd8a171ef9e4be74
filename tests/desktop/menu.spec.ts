import type { NativeItem } from './desktop-app.ts';
import { expect, test } from './fixtures.ts';
import { BOX, putCastle } from './projects.ts';

const everyItem = (items: NativeItem[]): NativeItem[] =>
  items.flatMap((item) => [item, ...everyItem(item.items)]);

test('the menu bar opens by Alt and a letter, and an item runs its command', async ({ launch, display }) => {
  const editor = await launch(putCastle().root);
  await display.waitForActive(/^Castle/);
  await editor.click(BOX);
  await expect.poll(() => editor.nativeItem('Edit', 'Duplicate')).toMatchObject({ enabled: true });
  const menus = await editor.nativeMenus();
  expect(menus.map(({ label }) => label).join(' ')).toBe(
    '&File &Edit &Object &Tools &Level L&ibrary &Run &View &Help',
  );
  expect(everyItem(menus).flatMap(({ role }) => role ?? [])).toEqual(['quit', 'paste', 'togglefullscreen']);

  // It opens on its first item, and the arrows pass over those that are disabled.
  const choices = menus[1]!.items.filter(({ enabled }) => enabled).map(({ label }) => label);
  await display.openMenu(() => display.press('alt+e'));
  await display.press(...Array(choices.indexOf('Duplicate')).fill('Down'), 'Return');
  await expect(editor.tree.getByRole('treeitem', { name: 'Box' })).toHaveCount(2);
  await display.press('Delete');
  await expect(editor.row('Box'), 'The keys are back with the stage').toHaveCount(1);
});

test('the menu shows each key, but only the page acts on it', async ({ launch, display }) => {
  const editor = await launch(putCastle().root);
  const boxes = editor.tree.getByRole('treeitem', { name: 'Box' });
  await display.waitForActive(/^Castle/);
  const paths = [
    ['Edit', 'Undo'],
    ['Edit', 'Delete'],
    ['View', 'Zoom in'],
    ['Level', 'Settle'],
  ];
  const items = await Promise.all(paths.map((path) => editor.nativeItem(...path)));
  expect(items.map((item) => item!.accelerator)).toEqual(['CmdOrCtrl+Z', 'Delete', 'Plus', 'Shift+S']);

  await editor.field('Hint').focus();
  await display.type('Signs go up + down\n');
  await expect(editor.field('Hint')).toHaveValue('Signs go up + down');
  await expect(editor.button('Grid')).toHaveAttribute('aria-pressed', 'true');

  await editor.click(BOX);
  await display.press('ctrl+d', 'ctrl+r', 'F5', 'g');
  await expect(editor.button('Grid')).toHaveAttribute('aria-pressed', 'false');
  await expect(boxes).toHaveCount(2);
});

test('ticks and greyed items follow the editor', async ({ launch }) => {
  const editor = await launch(putCastle().root);
  const expectItem = (path: string[], state: Partial<NativeItem>) =>
    expect.poll(() => editor.nativeItem(...path), path.join(' > ')).toMatchObject(state);
  await expectItem(['Edit', 'Delete'], { enabled: false });
  await editor.click(BOX);
  await editor.chooseNative('Edit', 'Delete');
  await editor.chooseNative('Edit', 'Undo');
  await expect(editor.row('Box')).toBeVisible();

  await expectItem(['View', 'Grid'], { checked: true });
  await editor.chooseNative('View', 'Grid');
  await expectItem(['View', 'Grid'], { checked: false });

  // Electron turns a tick over by itself, and a command that changes nothing sends no new menus.
  const themes = (await editor.nativeItem('View', 'Appearance'))!.items;
  const chosen = ['View', 'Appearance', themes.find(({ checked }) => checked)!.label];
  await editor.chooseNative(...chosen);
  expect(await editor.nativeItem(...chosen)).toMatchObject({ checked: true });
});
