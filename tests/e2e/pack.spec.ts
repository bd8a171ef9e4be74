import { join } from 'node:path';
import { digest } from '../../src-shared/math/digest.ts';
import { expectAccessible } from '../support/axe.ts';
import type { EditorPage } from '../support/editor-page.ts';
import { contentsOf, jsonOf, put, putProject } from '../support/files.ts';
import { block, ground, hut, levelOf, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const boxAt = (y: number) => levelOf([ground(), block('box', [1000, y], [100, 100])]);

function rowOf({ levels, page }: EditorPage, name: string) {
  const row = levels.getByRole('listitem').filter({ has: page.getByRole('button', { name, exact: true }) });
  return {
    badge: (text: string) => row.getByRole('img', { name: text, exact: true }),
    picture: async () => digest(await row.locator('img').getAttribute('src')),
  };
}

test('the level list', async ({ editor, launch, page }) => {
  const root = putProject({ a: boxAt(950), b: boxAt(500), c: levelOf([ground(), sling(['red']), ...hut()]) });
  const files = Object.keys(contentsOf(root));
  const manifest = () => jsonOf(join(root, 'levels.json'));
  const expectOrder = async (...episodes: string[]) => {
    const written = ({ name, levels }: { name: string; levels: { file: string }[] }) =>
      `${name}: ${levels.map(({ file }) => /(\w+)\.scene/.exec(file)![1]).join('')}`;
    await expect.poll(() => manifest().episodes.map(written)).toEqual(episodes);
    await expect(editor.levels.locator('.episode')).toHaveText(
      episodes.map(
        (episode) =>
          new RegExp(
            episode
              .split(': ')[1]!
              .split('')
              .map((name) => `(\\d|Draft)${name}`)
              .join('.*'),
          ),
      ),
    );
  };
  const heading = (name: string) => editor.levels.getByRole('button', { name: new RegExp(`^${name}, `) });
  const choose = async (row: string, item: string) => {
    await editor.button(`Actions for ${row}`).click();
    await editor.menuItem(item).click();
  };
  const answer = async (name: string) => {
    await editor.dialog.getByRole('textbox').fill(name);
    await editor.press('Enter');
  };
  await launch(root);

  await test.step('levels that were never opened get badges and thumbnails', async () => {
    await expect(rowOf(editor, 'b').badge('Not at rest')).toBeVisible();
    await expect(rowOf(editor, 'c').badge('At rest')).toBeVisible();
    await expect(rowOf(editor, 'c').badge('Not proved')).toBeVisible();
    const pictures = () => Promise.all(['a', 'b', 'c'].map((name) => rowOf(editor, name).picture()));
    await expect.poll(async () => new Set(await pictures()).size).toBe(3);
  });

  await test.step('they follow an edit, which outlasts a switch of level and is undone from another', async () => {
    const a = rowOf(editor, 'a');
    await expect(a.badge('At rest')).toBeVisible();
    const before = await a.picture();
    await editor.drag([1000, 950], [1000, 700]);
    await editor.press('PageDown');
    await expect(editor.field('Name')).toHaveValue('b');
    await expect(a.badge('Unsaved')).toBeVisible();
    await expect(a.badge('Not at rest')).toBeVisible();
    await expect.poll(a.picture).not.toBe(before);
    await editor.press('PageUp');
    await expect(editor.field('Y')).toHaveValue('700');
    await editor.press('PageDown');
    await expect(editor.field('Name')).toHaveValue('b');
    await editor.press('Mod+Z');
    await expect(page.getByText('Undone: Move in “a”.')).toBeVisible();
    await expect(a.badge('Unsaved')).toBeHidden();
    await expect.poll(a.picture).toBe(before);
    await expect(editor.button('Redo')).toBeEnabled();
  });

  await test.step("a row's menu acts on that row, not on the open level", async () => {
    await editor.button('b').click({ button: 'right' });
    await editor.menuItem('Draft (left out of exports)').click();
    await expect(editor.button('b')).toContainText('Draft');
    expect(manifest().episodes[0].levels.map(({ draft }: { draft?: true }) => draft)).toEqual([
      undefined,
      true,
      undefined,
    ]);
    await expect(editor.button('a')).toHaveAttribute('aria-current', 'true');
  });

  await test.step('levels and episodes are dragged', async () => {
    // Room for every row: a list that scrolls under a held pointer starts the drag on another.
    await editor.button('Library panel').click();
    await editor.button('New episode').click();
    await answer('Two');
    await expectOrder('One: abc', 'Two: ');
    await editor.button('c').dragTo(heading('Two'));
    await expectOrder('One: ab', 'Two: c');
    await editor.button('b').dragTo(editor.button('c'), { targetPosition: { x: 90, y: 4 } });
    await expectOrder('One: a', 'Two: bc');
    await heading('Two').dragTo(heading('One'));
    await expectOrder('Two: bc', 'One: a');
    await expectAccessible(page, 'The level list', '.levels');
  });

  await test.step('the keys fold, walk, move and rename', async () => {
    await heading('Two').focus();
    await editor.press('ArrowLeft');
    await expect(editor.button('c')).toBeHidden();
    await editor.press('End');
    await editor.press('Alt+ArrowUp');
    await expectOrder('Two: bca', 'One: ');
    await expect(editor.button('a')).toBeFocused();
    await editor.press('Alt+ArrowUp');
    await expectOrder('Two: bac', 'One: ');
    await expect(editor.button('a')).toBeFocused();
    await editor.press('Home');
    await editor.press('F2');
    await answer('Hills');
    await expectOrder('Hills: bac', 'One: ');
    await expect(heading('Hills')).toBeFocused();
  });

  await test.step('deleting an episode keeps its levels, and nothing else is left in the project', async () => {
    await choose('Hills', 'Delete episode, keep its levels');
    await expectOrder('One: bac');
    expect(Object.keys(contentsOf(root))).toEqual(files);
  });
});

test('pack settings', async ({ editor, launch, home, page }) => {
  await launch();
  const tuning = join(home, '.topple/projects/first-steps/tuning.json');
  const field = (name: string) => editor.dialog.getByRole('textbox', { name, exact: true });
  const save = editor.dialog.getByRole('button', { name: 'Save', exact: true });
  await expect(rowOf(editor, 'Sky island').badge('Winnable')).toBeVisible();

  await test.step('bad text is named and cannot be saved', async () => {
    await editor.button('Pack settings').click();
    await expect(field('Ice bounce')).toHaveValue('0.05');
    await field('Ice bounce').fill('2');
    await field('Wood mass').fill('4,5');
    await expect(editor.dialog).toContainText('Ice bounce: the most is 1.');
    await expect(editor.dialog).toContainText('This makes 3 proofs stale');
    await expect(save).toBeDisabled();
    await expectAccessible(page, 'Pack settings', '[role=dialog]');
    await editor.button('Reset Ice bounce to 0.05').click();
  });

  await test.step('a change made outside shows at once, and is kept beside the edits', async () => {
    put(tuning, '{"note": "theirs", "launch": {"speed": 1500}, "materials": {"wood": {"mass": 9}}}');
    await expect(field('Launch speed')).toHaveValue('1500');
    await expect(editor.dialog).toContainText('Wood mass is now 9 there');
    await field('Name').fill('Hills');
    await save.click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Hills');
    expect(jsonOf(tuning)).toEqual({
      version: '1.0',
      note: 'theirs',
      launch: { speed: 1500 },
      materials: { wood: { mass: 4.5 } },
    });
  });

  await test.step('the open level and the badges follow, there and back', async () => {
    await expect(editor.status).toContainText('Proof is stale');
    await expect(rowOf(editor, 'Sky island').badge('Proof is stale')).toBeVisible();
    await editor.press('Mod+,');
    await editor.button('Reset all').click();
    await save.click();
    await expect(editor.status).toContainText('Winnable');
    await expect(rowOf(editor, 'Sky island').badge('Winnable')).toBeVisible();
    expect(jsonOf(tuning)).toEqual({ version: '1.0', note: 'theirs' });
  });
});
