import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { jsonOf, putLevel, putProject, ROOT } from '../support/files.ts';
import { ground, levelOf } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test('a .prop opens in the Prop Editor, and a .scene that is not in the list is offered for it @slow', async ({
  launch,
  editor,
}) => {
  const root = putProject({ first: levelOf([ground()]) });
  cpSync(join(ROOT, 'content/props/pot.prop'), join(root, 'my props/urn.prop'));
  await launch(join(root, 'my props/urn.prop'));
  await expect(editor.dialog.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Pot');

  await launch(putLevel(join(root, 'levels/gift.scene'), levelOf([ground()], { name: 'Gift' })));
  await editor.dialog.getByRole('button', { name: 'Add' }).click();
  await expect(editor.page).toHaveTitle(/^Gift/);
  expect(jsonOf(join(root, 'levels.json')).episodes[0].levels.at(-1)).toEqual({ file: 'levels/gift.scene' });
});
