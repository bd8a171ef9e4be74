import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { serveEditor, topple } from '../support/cli.ts';
import { fixture, jsonOf, put, putLevel, putProject, scratchFolder, textOf } from '../support/files.ts';
import { diverge, git, hasGit } from '../support/git.ts';
import { block, ground, levelOf, withObject } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const yard = () => levelOf([ground(), block('box', [1000, 950], [100, 100])]);
const YARD_XML = fixture('science-birds/yard.xml');
const replaceIn = (file: string, from: string, to: string) => put(file, textOf(file).replace(from, to));

test('a clean level reloads, even with an old date; an edited one asks @slow', async ({
  editor,
  openLevel,
}) => {
  const { file } = await openLevel(yard());
  await editor.click([1000, 950]);
  utimesSync(replaceIn(file, '[1000, 950]', '[1200, 950]'), 1000, 1000);
  await expect(editor.field('X')).toHaveValue('1200');
  await expect(editor.status).toContainText('Saved');

  await editor.press('ArrowRight');
  replaceIn(file, '"wood"', '"ice"');
  await editor.card('This level changed on disk').getByRole('button', { name: 'Reload' }).click();
  await expect(editor.field('X')).toHaveValue('1200');
});

test('a changed prop updates its placements, and a switch of branch refreshes the list and the library @slow', async ({
  editor,
  launch,
}) => {
  test.skip(!hasGit, 'git is not installed.');
  const statue = (width: number) =>
    JSON.stringify({ name: 'Statue', shape: { type: 'box', size: [width, 100] } });
  const root = putProject(
    {
      one: levelOf([ground(), { ...block('statue', [1000, 950], [40, 40]), asset_id: 'res://statue.prop' }]),
    },
    join(scratchFolder(), 'Мои уровни 1'),
  );
  put(join(root, 'statue.prop'), statue(100));
  diverge(
    root,
    () => {},
    () => {
      topple(['import', YARD_XML, '--out', root]);
      put(join(root, 'statue.prop'), statue(300));
      put(join(root, 'props/gnome.prop'), statue(20).replace('Statue', 'Gnome'));
    },
  );
  await launch(root);
  await editor.click([1000, 950]);
  await expect(editor.field('Width')).toHaveValue('100');

  git(root, 'checkout', 'theirs');
  await expect(editor.field('Width')).toHaveValue('300');
  await expect(editor.library.getByRole('button', { name: 'Gnome' })).toBeVisible();
  await editor.button('yard').click();
  await expect(editor.field('Name')).toHaveValue('yard');
  await editor.type('Hint', 'Not lost');

  git(root, 'checkout', 'main');
  await expect(editor.library.getByRole('button', { name: 'Gnome' })).toBeHidden();
  await editor.button('Add it back').click();
  await expect(editor.status).toContainText('Saved');
  expect(jsonOf(join(root, 'levels/yard.scene')).hint).toBe('Not lost');
});

test('after a git merge, Resolve mends the level list and the level, asking only about the one clash @slow', async ({
  editor,
  launch,
  page,
}) => {
  test.skip(!hasGit, 'git is not installed.');
  const root = putProject({ one: yard() });
  const [manifest, file] = [join(root, 'levels.json'), join(root, 'levels/one.scene')];
  topple(['migrate', manifest, '--out', manifest]);
  const change = (name: string, changes: object) => () => {
    topple(['import', put(join(scratchFolder(), `${name}.xml`), textOf(YARD_XML)), '--out', root]);
    putLevel(file, withObject(yard(), 'box', changes));
  };
  diverge(
    root,
    change('mine', { position: [700, 950], depth: 'in_front' }),
    change('yours', { position: [1300, 950], material: 'ice' }),
  );
  await launch(root);
  expect(git(root, 'merge', 'theirs').status).toBe(1);

  await editor.card('The level list has a merge conflict').getByRole('button', { name: 'Resolve' }).click();
  await expect(editor.levels.getByRole('listitem')).toHaveCount(3);
  await editor
    .card("This level's file has a merge conflict")
    .getByRole('button', { name: 'Resolve' })
    .click();
  await expect(editor.dialog.getByRole('radio')).toHaveText([/main\s*700, 950/, /theirs\s*1300, 950/]);
  await editor.dialog.getByRole('radio', { name: /^theirs/ }).click();
  await editor.button('Merge').click();
  await expect(page.getByText('levels/one.scene is merged')).toBeVisible();
  await editor.click([1300, 950]);
  await expect(editor.inspector.getByRole('radio', { name: 'Ice' })).toBeChecked();
  expect(jsonOf(file).objects[1]).toMatchObject({
    position: [1300, 950],
    depth: 'in_front',
    material: 'ice',
  });
});

test('Science Birds files come in from the menu and by dropping, past a bad one, and can be edited @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const { root } = await openLevel(yard());
  const choosing = page.waitForEvent('filechooser');
  await editor.menu('File', 'Import Science Birds or R.U.B.E. levels…');
  await (await choosing).setFiles([put(join(scratchFolder(), 'bad.xml'), 'nonsense'), YARD_XML]);
  await expect(editor.dialog).toContainText('Imported 1 of 2 files');
  await expect(editor.dialog.getByRole('listitem').first()).toHaveText(
    /^bad\.xml\s*This is not a Science Birds level/,
  );
  await editor.button('Done').click();
  await expect(editor.field('Name')).toHaveValue('yard');
  await editor.click([1880, 985]);
  await editor.press('Delete');
  await editor.save();
  expect(textOf(join(root, 'levels/yard.scene'))).not.toContain('wedge');

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    for (let i = 1; i <= 30; i++) transfer.items.add(new File([text], `dropped ${i}.xml`));
    return transfer;
  }, textOf(YARD_XML));
  await editor.stage.dispatchEvent('drop', { dataTransfer });
  await expect(editor.dialog).toContainText('Imported 30 of 30 files');
  await editor.button('Done').click();
  await expect(editor.levels.getByRole('listitem')).toHaveCount(32);
});

test('a project whose level list has a merge conflict offers Resolve as it opens', async ({
  editor,
  home,
  page,
}) => {
  const root = putProject({ one: yard(), two: yard() });
  const lines = [
    '[',
    '<<<<<<< HEAD',
    '"levels/one.scene"',
    '=======',
    '"levels/two.scene"',
    '>>>>>>> other',
    ']',
  ];
  put(join(root, 'levels.json'), lines.join('\n'));
  const host = await serveEditor(home, root);
  try {
    await page.goto(host.address);
    await editor.dialog.getByRole('button', { name: 'Resolve' }).click();
    await expect(editor.levels.getByRole('listitem')).toHaveText([/one/, /two/]);
  } finally {
    await editor.leave();
    await host.stop();
  }
});
