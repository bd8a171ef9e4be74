import { join } from 'node:path';
import { jsonOf, putProject } from '../support/files.ts';
import { ground, levelOf } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const NAMES = Array.from('abcdefghijklmnopqrst');

test('a drag in the level list marks its place, scrolls at the edge, and is cancelled by Escape or undo @slow', async ({
  editor,
  launch,
  page,
}) => {
  const root = putProject(Object.fromEntries(NAMES.map((name) => [name, levelOf([ground()])])));
  await launch(root);
  await editor.button('Library panel').click();
  const order = (): string =>
    jsonOf(join(root, 'levels.json'))
      .episodes[0].levels.map(({ file }: { file: string }) => /(\w+)\.scene/.exec(file)![1])
      .join('');
  const marked = (mark: string) => editor.levels.locator(`[data-mark="${mark}"] .level-name`);
  const dragAbove = async (name: string, other: string) => {
    await editor.button(name).hover();
    await page.mouse.down();
    await editor.button(other).hover({ position: { x: 90, y: 4 }, force: true });
    await expect(marked('dragged')).toHaveText(name);
    await expect(marked('before')).toHaveText(other);
  };

  await dragAbove('c', 'b');
  await page.mouse.up();
  await expect.poll(order).toMatch(/^acbd/);

  for (const key of ['Escape', 'Mod+Z']) {
    await dragAbove('d', 'c');
    await editor.press(key);
    await expect(editor.levels.locator('[data-mark]')).toHaveCount(0);
    // Back on its own row, where a release would otherwise be a click that opens it.
    await editor.button('d').hover({ force: true });
    await page.mouse.up();
  }

  await dragAbove('b', 'c');
  const { x, y, height } = (await editor.levels.locator('.panel-body').boundingBox())!;
  await page.mouse.move(x + 90, y + height + 60);
  await expect(editor.button('t')).toBeInViewport({ ratio: 1 });
  await editor.button('t').hover({ position: { x: 90, y: 36 }, force: true });
  await expect(marked('after')).toHaveText('t');
  await page.mouse.up();
  await expect.poll(order).toBe('acdefghijklmnopqrstb');
  await expect(editor.button('a')).toHaveAttribute('aria-current', 'true');
});
