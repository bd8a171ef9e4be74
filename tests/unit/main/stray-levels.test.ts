import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { branch, resolve, unmerged, type Change } from '../../support/branches.ts';
import { jsonOf } from '../../support/files.ts';
import { git, hasGit } from '../../support/git.ts';
import { withScene } from '../../support/levels.ts';
import {
  both,
  editing,
  newLevel,
  outline,
  pack,
  remove,
  rename,
  setting,
  yard,
} from '../../support/pack-edits.ts';
import { openSession } from '../../support/session.ts';

describe.skipIf(!hasGit)('what git, which goes by file names, cannot see', () => {
  const hinted = setting({ hint: 'Theirs' }, 'levels/b.scene');
  async function merging(ours: Change) {
    const root = await pack();
    const project = await branch(root, ours, hinted, { driver: true });
    expect(git(root, 'merge', 'theirs').status).toBe(1);
    const { ask } = await openSession(root);
    const toResolve = async () =>
      (await ask('viewProject', root)).warnings.flatMap(({ fix, file }) => (fix ? file! : []));
    return { root, project, toResolve };
  }

  test.each([
    ['theirs', ['One: a b c', 'Two: d e']],
    ['ours', ['One: a c', 'Two: d e']],
  ] as const)(
    'a level that one deleted and the other changed is asked about: %s',
    async (answer, expected) => {
      const { root, project, toResolve } = await merging(remove);
      expect(await toResolve()).toEqual(['levels/b.scene']);
      expect(await resolve(project, 'levels/b.scene', answer)).toEqual([
        ['Level “b”', 'Deleted', 'Kept, with its changes'],
      ]);
      expect([outline(root), await toResolve()]).toEqual([expected, []]);
    },
  );

  const rebuilt = both(
    editing(
      (level) =>
        withScene(level, {
          objects: level.scene.objects.map((object) => ({ ...object, name: 'Renamed, every one' })),
        }),
      'levels/b.scene',
    ),
    rename,
  );

  test('a level that was renamed and much changed gets the other side’s edits', async () => {
    const { root, project, toResolve } = await merging(rebuilt);
    await resolve(project, (await toResolve())[0]!);
    expect(jsonOf(join(root, 'levels/bridge.scene'))).toMatchObject({ name: 'Bridge', hint: 'Theirs' });
    expect(existsSync(join(root, 'levels/b.scene'))).toBe(false);
  });

  test('so does one whose old file name has gone to a new level', async () => {
    const { root, project } = await merging(both(rename, newLevel('B', null, 'New')));
    await resolve(project, 'levels/b.scene');
    expect(outline(root)).toEqual(['One: a Bridge c', 'Two: d e B']);
    expect(['bridge', 'b'].map((name) => jsonOf(join(root, `levels/${name}.scene`)).hint)).toEqual([
      'Theirs',
      'New',
    ]);
  });

  test.each([true, false])(
    'two new levels that git takes for one deleted level stay two (driver: %s)',
    async (driver) => {
      const replacing = (name: string) =>
        both(remove, (project) => project.addLevel({ ...yard.scene, name }, null));
      const root = await pack();
      const project = await branch(root, replacing('Mill'), replacing('Pond'), { driver });
      expect(git(root, 'merge', 'theirs').stdout).toContain('rename/rename');
      for (const file of unmerged(root).filter((each) => each !== 'levels/b.scene'))
        await resolve(project, file);
      expect(outline(root)).toEqual(['One: a c', 'Two: d e Mill Pond']);
    },
  );
});
