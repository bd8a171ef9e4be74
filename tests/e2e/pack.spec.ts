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

/** Level a is at rest, b is not, and c is a game. */
const putThreeLevels = () =>
  putProject({ a: boxAt(950), b: boxAt(500), c: levelOf([ground(), sling(['red']), ...hut()]) });

/** The same levels, with b and c in the episode Two, which comes before One. */
function putTwoEpisodes() {
  const root = putThreeLevels();
  const [a, b, c] = manifestOf(root).episodes[0].levels;
  const episodes = [
    { name: 'Two', levels: [b, c] },
    { name: 'One', levels: [a] },
  ];
  put(join(root, 'levels.json'), JSON.stringify({ ...manifestOf(root), episodes }));
  return root;
}

const manifestOf = (root: string) => jsonOf(join(root, 'levels.json'));

const heading = (editor: EditorPage, name: string) =>
  editor.levels.getByRole('button', { name: new RegExp(`^${name}, `) });

/** On disk and on screen. An episode is written as its name and its levels' letters: `One: abc`. */
async function expectOrder(editor: EditorPage, root: string, ...episodes: string[]) {
  const written = ({ name, levels }: { name: string; levels: { file: string }[] }) =>
    `${name}: ${levels.map(({ file }) => /(\w+)\.scene/.exec(file)![1]).join('')}`;
  const shown = (episode: string) =>
    new RegExp(Array.from(episode.split(': ')[1]!, (name) => `(\\d|Draft)${name}`).join('.*'));
  await expect.poll(() => manifestOf(root).episodes.map(written)).toEqual(episodes);
  await expect(editor.levels.locator('.episode')).toHaveText(episodes.map(shown));
}

async function answer(editor: EditorPage, name: string) {
  await editor.dialog.getByRole('textbox').fill(name);
  await editor.press('Enter');
}

test('levels that were never opened get badges and thumbnails', async ({ editor, launch }) => {
  await launch(putThreeLevels());
  await expect(rowOf(editor, 'b').badge('Not at rest')).toBeVisible();
  await expect(rowOf(editor, 'c').badge('At rest')).toBeVisible();
  await expect(rowOf(editor, 'c').badge('Not proved')).toBeVisible();
  const pictures = () => Promise.all(['a', 'b', 'c'].map((name) => rowOf(editor, name).picture()));
  await expect.poll(async () => new Set(await pictures()).size).toBe(3);
});

test('a badge and a thumbnail follow an edit, which outlasts a switch of level and is undone from another @slow', async ({
  editor,
  launch,
  page,
}) => {
  await launch(putThreeLevels());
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

test("a row's menu acts on that row, not on the open level @slow", async ({ editor, launch }) => {
  const root = putThreeLevels();
  await launch(root);
  await editor.button('b').click({ button: 'right' });
  await editor.menuItem('Draft (left out of exports)').click();
  await expect(editor.button('b')).toContainText('Draft');
  expect(manifestOf(root).episodes[0].levels.map(({ draft }: { draft?: true }) => draft)).toEqual([
    undefined,
    true,
    undefined,
  ]);
  await expect(editor.button('a')).toHaveAttribute('aria-current', 'true');
});

test('levels and episodes are dragged @slow', async ({ editor, launch, page }) => {
  const root = putThreeLevels();
  const files = Object.keys(contentsOf(root));
  await launch(root);
  // A draft's row is checked for contrast too.
  await editor.button('b').click({ button: 'right' });
  await editor.menuItem('Draft (left out of exports)').click();
  // Room for every row: a list that scrolls under a held pointer starts the drag on another.
  await editor.button('Library panel').click();
  await editor.button('New episode').click();
  await answer(editor, 'Two');
  await expectOrder(editor, root, 'One: abc', 'Two: ');
  await editor.button('c').dragTo(heading(editor, 'Two'));
  await expectOrder(editor, root, 'One: ab', 'Two: c');
  await editor.button('b').dragTo(editor.button('c'), { targetPosition: { x: 90, y: 4 } });
  await expectOrder(editor, root, 'One: a', 'Two: bc');
  await heading(editor, 'Two').dragTo(heading(editor, 'One'));
  await expectOrder(editor, root, 'Two: bc', 'One: a');
  await expectAccessible(page, 'The level list', '.levels');
  expect(Object.keys(contentsOf(root))).toEqual(files);
});

test('the keys fold, walk, move and rename in the level list @slow', async ({ editor, launch }) => {
  const root = putTwoEpisodes();
  await launch(root);
  await heading(editor, 'Two').focus();
  await editor.press('ArrowLeft');
  await expect(editor.button('c')).toBeHidden();
  await editor.press('End');
  await editor.press('Alt+ArrowUp');
  await expectOrder(editor, root, 'Two: bca', 'One: ');
  await expect(editor.button('a')).toBeFocused();
  await editor.press('Alt+ArrowUp');
  await expectOrder(editor, root, 'Two: bac', 'One: ');
  await expect(editor.button('a')).toBeFocused();
  await editor.press('Home');
  await editor.press('F2');
  await answer(editor, 'Hills');
  await expectOrder(editor, root, 'Hills: bac', 'One: ');
  await expect(heading(editor, 'Hills')).toBeFocused();
});

test('deleting an episode keeps its levels, and nothing else is left in the project @slow', async ({
  editor,
  launch,
}) => {
  const root = putTwoEpisodes();
  const files = Object.keys(contentsOf(root));
  await launch(root);
  await editor.button('Actions for Two').click();
  await editor.menuItem('Delete episode, keep its levels').click();
  await expectOrder(editor, root, 'One: bca');
  expect(Object.keys(contentsOf(root))).toEqual(files);
});
