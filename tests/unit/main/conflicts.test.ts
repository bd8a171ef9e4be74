import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inspectConflict } from '../../../src-main/project/conflicts.ts';
import { addEpisode, moveEpisode, removeEpisode, renameEpisode } from '../../../src-main/project/episodes.ts';
import { Project } from '../../../src-main/project/project.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { proofFreshness } from '../../../src-shared/analysis/proof.ts';
import { solve, type Solved } from '../../../src-shared/analysis/solve.ts';
import type { Level, Rule } from '../../../src-shared/model/scene.ts';
import { branch, resolve, unmerged, type Change } from '../../support/branches.ts';
import { toppleJson } from '../../support/cli.ts';
import { fixture, jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { git, hasGit } from '../../support/git.ts';
import { block, pig, sling, withObject, withScene } from '../../support/levels.ts';
import {
  both,
  draft,
  editing,
  FILE,
  listing,
  drafting,
  move,
  newLevel,
  outline,
  pack,
  remove,
  rename,
  setting,
  yard,
} from '../../support/pack-edits.ts';
import { work } from '../../support/runs.ts';
import { openSession } from '../../support/session.ts';

const LIST = 'levels.json';
const adding = (level: Level, id: string) =>
  withScene(level, { objects: [...level.scene.objects, block(id, [100 + id.length * 50, 980], [40, 40])] });
const timer = (seconds: number, id?: string): Rule => ({
  id,
  when: { on: 'timer', seconds },
  then: [{ do: 'lose' }],
  repeat: 'once',
});

let solved: Promise<Solved> | undefined;

/** With the shots that win the yard, which is searched only once. */
async function proved(level: Level) {
  const { proof, stars } = await (solved ??= solve(yard, work) as Promise<Solved>);
  return withScene(level, { proof: { ...proof, fingerprint: fingerprintOf(level) }, stars });
}

const ONE = { index: 0, name: 'One' };
const TWO = { index: 1, name: 'Two' };

function twoBranches(driver: boolean) {
  async function merging(ours: Change, theirs: Change, start?: Change) {
    const root = await pack();
    await start?.(await Project.open(root));
    const project = await branch(root, ours, theirs, { driver });
    const { status, stdout } = git(root, 'merge', 'theirs');
    return { root, project, status, stdout };
  }

  /** The driver leaves nothing to resolve. Without it, Resolve has no question. */
  async function merged(ours: Change, theirs: Change, start?: Change) {
    const { root, project, status } = await merging(ours, theirs, start);
    expect(status).toBe(driver ? 0 : 1);
    for (const file of unmerged(root)) await resolve(project, file);
    return { root, project };
  }

  test.each<[string, Change, Change, string[]]>([
    [
      'a level added to an episode, and another moved out of it',
      newLevel('New', 'levels/c.scene'),
      (project) => project.moveLevel('levels/c.scene', 1, 0),
      ['One: a b New', 'Two: c d e'],
    ],
    ['a level renamed, and moved', rename, move, ['One: a c', 'Two: d Bridge e']],
    ['a level made a draft, and renamed', draft, rename, ['One: a Bridge* c', 'Two: d e']],
    [
      'a level renamed and moved, and made a draft',
      both(move, rename),
      draft,
      ['One: a c', 'Two: d Bridge* e'],
    ],
    [
      'an episode renamed, and moved',
      listing((manifest) => renameEpisode(manifest, ONE, 'Uno')),
      listing((manifest) => moveEpisode(manifest, ONE, 1)),
      ['Two: d e', 'Uno: a b c'],
    ],
    [
      'an episode deleted, and given a level',
      listing((manifest) => removeEpisode(manifest, ONE)),
      both(
        newLevel('New', 'levels/c.scene'),
        listing((manifest) => renameEpisode(manifest, TWO, 'Dos')),
      ),
      ['Dos: a b c New d e'],
    ],
    [
      'an episode added by each',
      listing((manifest) => addEpisode(manifest, 'Ours')),
      both(
        listing((manifest) => addEpisode(manifest, 'Theirs')),
        (project) => project.moveLevel(FILE, 2, 0),
      ),
      ['One: b c', 'Two: d e', 'Ours: ', 'Theirs: a'],
    ],
  ])('%s: both changes', async (_, ours, theirs, expected) => {
    expect(outline((await merged(ours, theirs)).root)).toEqual(expected);
  });

  test('a level that takes the place of a deleted one is not taken for it', async () => {
    const { root, project } = await merging(both(remove, newLevel('New', FILE)), draft);
    expect(await resolve(project, LIST, 'theirs')).toEqual([
      ['Level “b”', 'Deleted', 'Kept, with Draft: On'],
    ]);
    expect(outline(root)).toEqual(['One: a New b* c', 'Two: d e']);
  });

  test('a level renamed by each keeps the chosen name, and one file', async () => {
    const { root, project } = await merging(rename, (other) => other.renameLevel('levels/b.scene', 'Barn'));
    expect(await resolve(project, LIST, 'theirs')).toEqual([
      ['Level “b” › Name', '“Bridge” (levels/bridge.scene)', '“Barn” (levels/barn.scene)'],
    ]);
    expect(outline(root)).toEqual(['One: a Barn c', 'Two: d e']);
    expect(readdirSync(join(root, 'levels'))).toEqual(
      ['a', 'barn', 'c', 'd', 'e'].map((name) => `${name}.scene`),
    );
  });

  test.each([
    ['in one episode', 'levels/e.scene', ['One: a b c', 'Two: d e Level 4 Level 4*']],
    ['in two', FILE, ['One: a Level 4* b c', 'Two: d e Level 4']],
  ])('each adds "Level 4", %s: two levels', async (_, after, expected) => {
    const { root, project } = await merging(
      newLevel('Level 4', null, 'ours'),
      both(newLevel('Level 4', after, 'theirs'), drafting('levels/level-4.scene')),
    );
    expect(textOf(join(root, 'levels/level-4.scene'))).toMatch(/"ours"[^]*"theirs"/);
    for (const file of unmerged(root)) await resolve(project, file);
    expect(outline(root)).toEqual(expected);
    for (const [file, commit] of [
      ['level-4', 'main'],
      ['level-4-2', 'theirs'],
    ])
      expect(textOf(join(root, `levels/${file}.scene`))).toBe(
        git(root, 'show', `${commit}:levels/level-4.scene`).stdout,
      );
  });

  test.each([
    ['with ids', (seconds: number) => timer(seconds, `rule_${seconds}`)],
    ['without ids', (seconds: number) => timer(seconds)],
  ])('each adds a rule, %s: both', async (_, rule) => {
    const { root } = await merged(
      setting({ rules: [{ ...rule(10), name: 'First' }, rule(20)] }),
      setting({ rules: [{ ...rule(10), repeat: 'every_time' }, rule(30)] }),
      setting({ rules: [rule(10)] }),
    );
    expect(jsonOf(join(root, FILE)).rules).toEqual([
      { ...rule(10), name: 'First', repeat: 'every_time' },
      rule(20),
      rule(30),
    ]);
  });

  test('changes to different things on one line merge, and a proof that still wins is brought up to date', async () => {
    const { project } = await merged(
      editing((level) => proved(adding(withObject(level, 'roof', { name: 'Top' }), 'a'))),
      editing((level) => adding(withObject(level, 'roof', { wobble_on_impact: true }), 'bb')),
    );
    const level = await project.loadLevel(FILE);
    expect(proofFreshness(level)).toBe('current');
    expect(level.scene.objects.slice(4)).toMatchObject([
      { name: 'Top', wobble_on_impact: true },
      {},
      { stage_object_id: 'a' },
      { stage_object_id: 'bb' },
    ]);
  });

  test('it asks by name where both changed one thing, or one deleted what the other changed; a beaten proof is stale', async () => {
    const { root, status, stdout } = await merging(
      editing((level) =>
        proved(withObject(withObject(level, 'post_a', { material: 'ice' }), 'roof', { depth: 'in_front' })),
      ),
      editing((level) => {
        const { objects } = withObject(level, 'post_a', { material: 'stone' }).scene;
        return withScene(level, { objects: [...objects.toSpliced(4, 1), pig('behind', [50, 980])] });
      }),
      editing((level) => withObject(level, 'roof', { name: 'Roof' })),
    );
    expect([status, stdout.includes('Box at 1540, 940 › Material')]).toEqual([1, driver]);
    const { ask, view } = await openSession(root);
    expect(view.episodes[0]!.levels[0]!.error).toMatchObject({ fix: 'resolve' });
    const { revision, conflicts, labels } = await ask('inspectConflict', root, FILE);
    expect(labels).toEqual({ ours: 'main', theirs: 'theirs' });
    expect(conflicts).toMatchObject([
      { place: ['Box at 1540, 940', 'Material'], ours: 'Ice', theirs: 'Stone' },
      { place: ['Roof'], ours: 'Kept, with Depth: In front', theirs: 'Deleted' },
    ]);
    const choices = { [conflicts[0]!.key]: 'ours', [conflicts[1]!.key]: 'theirs' } as const;
    expect(await ask('resolveConflict', root, FILE, revision, choices)).toBe('stale');
    expect(jsonOf(join(root, FILE)).objects.slice(2)).toMatchObject([
      { material: 'ice' },
      { stage_object_id: 'post_b' },
      { stage_object_id: 'pig' },
      { stage_object_id: 'behind' },
    ]);
  });

  test('props, tuning, artwork and feel files merge too', async () => {
    const spot = (name: string) => ({ name, position: [0, name.length] });
    const shape = { type: 'box', size: [40, 40] };
    const files = (side: 'base' | 'ours' | 'theirs'): Change => {
      const pick = <Value>(base: Value, ours: Value, theirs: Value) => ({ base, ours, theirs })[side];
      const contents = {
        'props/seat.prop': {
          name: pick('Seat', 'Bench', 'Seat'),
          shape,
          use_spots: pick([], ['left'], ['right']).map(spot),
        },
        'tuning.json': {
          materials: pick({ wood: { mass: 2 } }, undefined, { wood: { mass: 2, friction: 1 } }),
        },
        'artwork.json': pick(undefined, { birds: { red: 'red.png' } }, { birds: { hal: 'hal.png' } }),
        'feel.json': pick(undefined, { events: { win: 'pop' } }, { events: { hit: null } }),
        'feel/pop.feel': {
          steps: pick<object[]>(
            [{ type: 'shake' }],
            [{ type: 'shake', trauma: 0.9 }],
            [{ type: 'flash' }, { type: 'shake' }],
          ),
        },
      };
      return ({ root }) =>
        Object.entries(contents).map(
          ([file, value]) => value && put(join(root, file), JSON.stringify(value)),
        );
    };
    const { root } = await merged(files('ours'), files('theirs'), files('base'));
    const read = (file: string) => jsonOf(join(root, file));
    expect(read('props/seat.prop')).toMatchObject({
      name: 'Bench',
      use_spots: [spot('left'), spot('right')],
    });
    expect(read('tuning.json')).toEqual({ materials: { wood: { friction: 1 } } });
    expect(read('artwork.json').birds).toEqual({ red: 'red.png', hal: 'hal.png' });
    expect(read('feel.json').events).toMatchObject({ win: 'pop', hit: null });
    expect(read('feel/pop.feel').steps).toMatchObject([{ type: 'flash' }, { type: 'shake', trauma: 0.9 }]);
  });
}

describe.skipIf(!hasGit)('two real branches, with the merge driver', () => twoBranches(true));
describe.skipIf(!hasGit)('two real branches, with Resolve alone', { tags: ['slow'] }, () =>
  twoBranches(false),
);

describe.skipIf(!hasGit)('the three versions', () => {
  test.each([['rebase'], ['cherry-pick']])(
    'are found in a %s, for a project inside a repository',
    async (command) => {
      const top = scratchFolder();
      const root = await pack(join(top, 'game', 'Мои уровни'));
      await branch(root, both(move, rename), draft, { driver: true, top });
      expect(git(top, command, 'theirs').status).toBe(0);
      expect(outline(root)).toEqual(['One: a c', 'Two: d Bridge* e']);
    },
  );

  test('come from git’s index, whatever the markers say', async () => {
    const root = await pack();
    const project = await branch(root, setting({ hint: 'Ours' }), setting({ hint: 'Theirs' }));
    git(root, 'merge', 'theirs');
    put(join(root, FILE), textOf(join(root, FILE)).replace('"Theirs"', '"Half-mended"'));
    expect(await resolve(project, FILE, 'theirs')).toEqual([['Hint', '“Ours”', '“Theirs”']]);
  });

  test('are all in the markers that the driver writes, should the index lose them', async () => {
    const root = await pack();
    const project = await branch(
      root,
      editing((level) => withScene(level, { gravity: [0, 900], objects: level.scene.objects.slice(0, -1) })),
      editing((level) => adding(withObject(level, 'pig', { size: 'large' }), 'new')),
      { driver: true },
    );
    git(root, 'merge', 'theirs');
    rmSync(join(root, '.git'), { recursive: true });
    expect(await resolve(project, FILE, 'theirs')).toEqual([
      ['Small pig at 1600, 980', 'Deleted', 'Kept, with Size: Large'],
    ]);
    const { gravity, objects } = jsonOf(join(root, FILE));
    expect([gravity, objects.slice(5)]).toMatchObject([
      [0, 900],
      [{ size: 'large' }, { stage_object_id: 'new' }],
    ]);
  });
});

test('markers alone are enough, where there is no repository', async () => {
  const root = await pack();
  put(join(root, FILE), textOf(fixture('samples/merge-conflict.scene')));
  const { ask } = await openSession(root);
  const { revision, conflicts } = await ask('inspectConflict', root, FILE);
  expect(conflicts).toMatchObject([{ ours: '1540, 940', theirs: '1544, 940' }]);
  await expect(ask('resolveConflict', root, FILE, 'an older revision', {})).rejects.toMatchObject({
    code: 'changed_on_disk',
  });
  await ask('resolveConflict', root, FILE, revision, { [conflicts[0]!.key]: 'theirs' });
  expect(jsonOf(join(root, FILE)).objects[2].position).toEqual([1544, 940]);
  await expect(inspectConflict(await Project.open(root), FILE)).rejects.toThrow('has no merge conflict');
});

test('validate does not pass a level with two slingshots, which still opens', async () => {
  const second = { ...sling(['blue'], [600, 860]), stage_object_id: 'sling_2' };
  const root = putProject({ a: withScene(yard, { objects: [...yard.scene.objects, second] }) });
  const { status, json } = toppleJson('validate', join(root, FILE));
  expect(status).toBe(2);
  expect(json.files[0].errors).toMatchObject([
    { id: 'sling_2', message: expect.stringContaining('2 slingshots') },
  ]);
  expect((await (await Project.open(root)).loadLevel(FILE)).scene.objects).toHaveLength(7);
});
