import { join } from 'node:path';
import { accessibilityTour } from '../support/axe.ts';
import { serveEditor } from '../support/cli.ts';
import { fixture, put, putProject, ROOT, textOf } from '../support/files.ts';
import { block, ground, hut, levelOf, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const DIALOG = '[role=dialog]';

const DIALOG_COMMANDS = [
  'Keys and mouse',
  'New project',
  'New level',
  'Game settings',
  'Export',
  'Repeat in a row',
  'Save as a structure',
  'Relink missing props',
  'Bring back a deleted level',
];

test('axe finds no serious violation on any screen or dialog, in either theme @slow', async ({
  editor,
  home,
  launch,
  page,
}) => {
  test.slow();
  const expectAccessible = accessibilityTour(page);
  const properties = { loot: 3, secret: true, path: [1, 2] };
  const root = putProject({
    yard: levelOf([
      ground(),
      sling(['red']),
      ...hut(),
      { type: 'group', stage_object_id: 'pile', locked: true },
      block('top', [900, 700], [100, 100], 'ice', { parent: 'pile', hidden: true }),
      block('crate', [1200, 950], [100, 100], 'wood', { name: 'Chest', properties }),
      { ...block('vase', [600, 980], [40, 40]), asset_id: 'res://props/gone.prop' },
    ]),
    spare: levelOf([ground()]),
  });
  await launch(root);

  await editor.command('spare');
  await expect(editor.field('Name')).toHaveValue('spare');
  await editor.command('Delete level');
  await editor.command('yard');
  await editor.press('M');
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('gone.prop');
  await editor.press('Mod+F');
  await editor.button('Expand Group').click();
  await expectAccessible('A level, with Problems');

  await editor.click([1200, 950]);
  await editor.press('ArrowRight');
  await editor.press('Shift+H');
  await editor.press('ContextMenu');
  await expect(editor.menuItem('Duplicate')).toBeVisible();
  await expectAccessible('A prop, with History and a context menu');
  await editor.press('Escape');

  await editor.press('Mod+K');
  await expectAccessible('The palette', DIALOG);
  await editor.press('Escape');
  for (const command of DIALOG_COMMANDS) {
    await editor.command(command);
    await expect(editor.dialog).not.toHaveAccessibleName('Command palette');
    await expectAccessible(command, DIALOG);
    await editor.press('Escape');
  }

  await editor.command('Recover work');
  for (const name of [/^spare/, /^Level list/]) {
    await editor.dialog.getByRole('radio', { name }).click();
    await expect(editor.dialog.getByRole('heading', { name })).toBeVisible();
    await expectAccessible(`Recover work: ${name.source}`, DIALOG);
  }
  await editor.press('Escape');

  await editor.command('Edit the prop');
  for (const name of ['Collision', 'Artwork', 'Use spots']) {
    await editor.dialog.getByRole('tab', { name }).click();
    await expectAccessible(`The Prop Editor: ${name}`, DIALOG);
  }
  await editor.press('Escape');
  await expect(editor.dialog).toBeHidden();

  await editor.command('Open project');
  await editor.button('Browse…').hover();
  await expectAccessible('Open project', DIALOG);
  await editor.button('Browse…').click();
  await expect(editor.button('Choose this folder')).toBeEnabled();
  await expectAccessible('Choosing a folder', DIALOG);
  await editor.press('Escape');
  await editor.button('Cancel').click();

  const choosing = page.waitForEvent('filechooser');
  await editor.command('Import Science');
  await (await choosing).setFiles(fixture('science-birds/yard.xml'));
  await expect(editor.dialog).toContainText('Imported');
  await expectAccessible('Importing', DIALOG);
  await editor.press('Escape');
  await expect(editor.field('Gravity Y')).toBeVisible();
  await editor.command('Previous level');
  await expect(editor.inspector).toContainText('Chest');

  await editor.press('Mod+Enter');
  await editor.press('P');
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await expectAccessible('A paused run, with the timeline');
  await editor.press('Mod+Enter');
  await editor.save();

  put(
    join(root, 'levels/yard.scene'),
    textOf(join(ROOT, 'content/samples/stick-around/levels/booby-trap.scene')),
  );
  await expect(editor.inspector).toContainText('Spring the trap');
  await editor.inspector.getByText('Spring the trap').click();
  await expectAccessible('Rules', '.inspector');
  await editor.press('Mod+F');
  await page.keyboard.type('hero\n');
  await expect(editor.inspector.getByRole('heading', { name: 'Hero' })).toBeVisible();
  await expectAccessible('A stickman', '.inspector');

  put(join(root, 'levels/yard.scene'), textOf(fixture('samples/merge-conflict.scene')));
  const resolve = editor.card(/merge conflict/).getByRole('button', { name: 'Resolve' });
  await resolve.hover();
  await expectAccessible('A card among the results', '.cards');
  await resolve.click();
  await expect(editor.button('Merge')).toBeVisible();
  await expectAccessible('A merge conflict', DIALOG);

  put(join(root, 'levels.json'), '{');
  const host = await serveEditor(home, root);
  try {
    await page.goto(host.address);
    await expect(page.getByRole('alert').or(editor.dialog).first()).toBeVisible();
    await expectAccessible('A project that cannot be opened');
  } finally {
    await editor.leave();
    await host.stop();
  }
});
