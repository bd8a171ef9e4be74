import { join } from 'node:path';
import { branch } from '../support/branches.ts';
import { topple, toppleJson } from '../support/cli.ts';
import { jsonOf, put, putProject, textOf } from '../support/files.ts';
import { git, hasGit } from '../support/git.ts';
import { withScene } from '../support/levels.ts';
import { both, drafting, newLevel, yard } from '../support/pack-edits.ts';
import { expect, test } from './fixtures.ts';

test('Merge both keeps my hint, and the proof that was made on disk meanwhile @slow', async ({
  editor,
  launch,
}) => {
  const stale = { by: 'bot' as const, shots: [], score: 0, hash: '', fingerprint: 'old' };
  const root = putProject({ one: withScene(yard, { proof: stale }) });
  const file = join(root, 'levels/one.scene');
  await launch(root);
  await editor.type('Hint', 'Aim low');
  expect(topple(['solve', file, '--save']).status).toBe(0);
  const { proof, stars } = jsonOf(file);
  await editor.card('This level changed on disk').getByRole('button', { name: 'Merge both' }).click();
  await editor.save();
  expect(jsonOf(file)).toMatchObject({ hint: 'Aim low', proof, stars });
  expect(toppleJson('verify', file).json.levels[0].proof).toBe('valid');
});

test('after Set up git merging, git merges the rest, and Resolve parts two levels and asks about tuning @slow', async ({
  editor,
  launch,
  page,
}) => {
  test.skip(!hasGit, 'git is not installed.');
  const root = putProject({ one: yard });
  const tune = (wood: object) => () =>
    put(join(root, 'tuning.json'), JSON.stringify({ materials: { wood } }));
  await branch(
    root,
    both(newLevel('Level 2', null), tune({ mass: 2, friction: 0.5 })),
    both(newLevel('Level 2', null), drafting('levels/one.scene'), tune({ mass: 3 })),
  );
  await launch(root);
  await editor.menu('File', 'Set up git merging…');
  await editor.button('Set up').click();
  await expect(page.getByText('Commit .gitattributes')).toBeVisible();
  expect(git(root, 'merge', 'theirs').status).toBe(1);
  expect(textOf(join(root, 'levels.json'))).not.toContain('<<<');

  await editor.button('Problems: 2').click();
  const resolve = (file: string) =>
    page
      .getByRole('region', { name: 'Problems' })
      .getByRole('listitem')
      .filter({ hasText: file })
      .getByRole('button', { name: 'Resolve', exact: true });
  await resolve('level-2.scene').click();
  await expect(editor.levels.getByRole('listitem')).toHaveText([/one/, /Level 2/, /Level 2/]);
  await resolve('tuning.json').click();
  await editor.dialog
    .getByRole('radiogroup', { name: 'Wood › Mass' })
    .getByRole('radio', { name: 'theirs: 3' })
    .click();
  await editor.button('Merge').click();
  await expect(resolve('tuning.json')).toHaveCount(0);
  expect(jsonOf(join(root, 'tuning.json')).materials).toEqual({ wood: { mass: 3, friction: 0.5 } });
});
