import { expect, test } from './fixtures.ts';
import { BOX, putCastle } from './projects.ts';

test("objects and text go through the system's clipboard, by the keys and by the menus", async ({
  launch,
  display,
}) => {
  const editor = await launch(putCastle().root);
  const boxes = editor.tree.getByRole('treeitem', { name: 'Box' });
  await display.waitForActive(/^Castle/);
  await display.setClipboard('Aim low');

  await test.step('Ctrl+C gives other programs the objects, and Ctrl+V pastes once', async () => {
    await editor.click(BOX);
    await display.press('ctrl+c');
    await expect.poll(() => display.clipboard()).toContain('"objects"');
    await display.press('ctrl+v');
    await expect(boxes).toHaveCount(2);
    await display.press('ctrl+z');
    await expect(boxes).toHaveCount(1);
  });

  await test.step('Cut, Paste and Paste in place, with text that came back from another program', async () => {
    await display.setClipboard('Aim low');
    await editor.click(BOX);
    await editor.chooseNative('Edit', 'Cut');
    await expect(boxes).toHaveCount(0);
    await display.setClipboard(await display.clipboard());
    await editor.chooseNative('Edit', 'Paste');
    await expect(boxes).toHaveCount(1);
    await editor.chooseNative('Edit', 'Paste in place');
    await expect(boxes).toHaveCount(2);
    await expect(editor.field('X')).toHaveValue('1000');
  });

  await test.step('other text is refused by the stage', async () => {
    await display.setClipboard('Цельтесь ниже');
    await display.press('ctrl+v');
    await expect(editor.page.getByText('The clipboard holds no Topple objects')).toBeVisible();
    await display.press('Escape');
  });

  await test.step('in a text field, the Edit menu acts on the text', async () => {
    await editor.field('Hint').focus();
    await editor.chooseNative('Edit', 'Paste');
    await expect(editor.field('Hint')).toHaveValue('Цельтесь ниже');
    await editor.field('Name').focus();
    await editor.chooseNative('Edit', 'Select all');
    await editor.chooseNative('Edit', 'Cut');
    await expect.poll(() => display.clipboard()).toBe('Castle');
    await editor.chooseNative('Edit', 'Undo');
    await expect(editor.field('Name')).toHaveValue('Castle');
    await expect(boxes).toHaveCount(2);
  });

  await test.step('a text field has a menu of its own', async () => {
    const field = await editor.onDisplay(editor.field('Hint'));
    await editor.field('Hint').fill('');
    await display.openMenu(() => display.click(...field, 'right'));
    // With nothing to cut or copy, Paste is the first item that can be chosen.
    await display.press('Down', 'Return');
    await expect(editor.field('Hint')).toHaveValue('Castle');
  });
});
