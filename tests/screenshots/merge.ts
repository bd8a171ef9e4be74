import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { branch } from '../support/branches.ts';
import { ROOT, scratchFolder } from '../support/files.ts';
import { git } from '../support/git.ts';
import { withObject, withScene } from '../support/levels.ts';
import { editing } from '../support/pack-edits.ts';
import { objectsOfType, type Material } from '../../src-shared/model/scene.ts';
import { inStudio } from './photograph.ts';

const retouching = (hint: string, material: Material, shift: number) =>
  editing((level) => {
    const post = objectsOfType(level.scene, 'prop').find(({ roles }) => roles.motion === 'moving')!;
    const { stage_object_id: pig, position } = objectsOfType(level.scene, 'pig')[0]!;
    const moved = withObject(level, pig, { position: [position[0] + shift, position[1]] });
    return withScene(withObject(moved, post.stage_object_id, { material }), { hint });
  }, 'levels/garden-tower.scene');

/** Resolve, for a level of the sample that two branches changed. */
export async function photographMerge() {
  const root = join(scratchFolder(), 'first-steps');
  cpSync(join(ROOT, 'content/samples/first-steps'), root, { recursive: true });
  await branch(root, retouching('Knock out the legs.', 'ice', -130), retouching('Aim high.', 'stone', 100));
  git(root, 'branch', '-m', 'theirs', 'harder-towers');
  await inStudio(async (editor, capture) => {
    git(root, 'merge', 'harder-towers');
    await editor
      .card(/merge conflict/)
      .getByRole('button', { name: 'Resolve' })
      .click();
    await editor.dialog.getByRole('radio', { name: 'harder-towers: Stone' }).click();
    await capture('resolve', editor.dialog);
  }, root);
}
