import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { forecast } from '../../../src-shared/analysis/forecast.ts';
import { runJob } from '../../../src-shared/analysis/jobs/index.ts';
import { Cancelled, JobPool } from '../../../src-shared/analysis/pool.ts';
import { reachEdge } from '../../../src-shared/analysis/reach.ts';
import { Reviewer } from '../../../src-shared/analysis/review.ts';
import { settle } from '../../../src-shared/analysis/settle.ts';
import { add, distance, withLength, type Vec } from '../../../src-shared/math/vec.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { arrivalWindow } from '../../../src-shared/sim/slingshot/ballistics.ts';
import { topple, toppleJson } from '../../support/cli.ts';
import { putLevel, scratchFolder } from '../../support/files.ts';
import { block, ground, hut, leaningPost, levelOf, sling, withScene } from '../../support/levels.ts';
import { work } from '../../support/runs.ts';

const box = (id: string, position: Vec, parent?: string) => block(id, position, [40, 40], 'wood', { parent });

describe('settling a selection', () => {
  const level = levelOf([
    ground(),
    { type: 'group', stage_object_id: 'outer' },
    { type: 'group', stage_object_id: 'inner', parent: 'outer' },
    box('a', [500, 300], 'inner'),
    box('b', [900, 300], 'outer'),
    box('hanging', [500, 700]),
    box('doomed', [2500, 300]),
  ]);
  const landings = async (...only: string[]) => {
    const { atRest, moved, lost } = await settle(level, work, only);
    return { atRest, lost, moved: moved.map(({ id, to }) => `${id} ${Math.round(to.position[1])}`) };
  };

  test('the rest is held still, even in the air, and does not count', async () => {
    expect(await landings('a')).toEqual({ atRest: true, lost: [], moved: ['a 660'] });
    expect(await landings('ground')).toEqual({ atRest: true, lost: [], moved: [] });
    expect(await landings('doomed')).toEqual({ atRest: false, lost: ['doomed'], moved: [] });
  });

  test('a group means its members, however deep', async () => {
    expect((await landings('outer')).moved).toEqual(['a 660', 'b 980']);
  });

  test('the command line takes --only, and names an id that is not there', () => {
    const file = putLevel(join(scratchFolder(), 'level.scene'), level);
    expect(toppleJson('settle', file, '--only', 'b, hanging')).toMatchObject({
      json: { at_rest: true, moved: [{ id: 'b' }, { id: 'hanging' }] },
    });
    expect(topple(['settle', file, '--only', 'c'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no object "c"'),
    });
  });
});

describe('ghosts', () => {
  test('stand where Settle puts the pieces, and what is supported has none', async () => {
    const level = levelOf([
      ground(),
      ...hut(),
      box('high', [500, 300]),
      leaningPost('post', 900, [20, 200], 12),
    ]);
    const [ghosts, { moved }] = [await forecast(level, work), await settle(level, work)];
    expect(ghosts.map(({ id }) => id)).toEqual(['high', 'post']);
    for (const { id, position, rotation, path } of ghosts) {
      const { from, to } = moved.find((move) => move.id === id)!;
      expect(distance(position, to.position)).toBeLessThan(1);
      expect(rotation).toBeCloseTo(to.rotation, 0);
      expect([path[0], path.at(-1), path.length > 5]).toEqual([from.position, position, true]);
    }
  });

  test('a piece with nothing beneath it is followed to the edge of the world', async () => {
    const [ghost] = await forecast(levelOf([box('box', [500, 300])]), work);
    expect(ghost!.lost).toBe(true);
    expect(ghost!.position[1]).toBeGreaterThan(1080);
  });

  test('a forecast can be cancelled', async () => {
    await expect(forecast(levelOf(hut()), { ...work, signal: { aborted: true } })).rejects.toThrow(Cancelled);
  });
});

test('a level is run again only when its physics, its tuning or its shots change', async () => {
  const reviewer = new Reviewer();
  const review = async (level: Level) => {
    const jobs = new Set<string>();
    const pool = new JobPool([(name, input) => (jobs.add(name), runJob(name, input))]);
    let last;
    for await (last of reviewer.review(level, { pool }));
    return [last?.atRest, last?.proof, ...jobs];
  };
  const level = levelOf([ground(), sling(['red']), ...hut()]);
  const missing = (angle: number) => {
    const shots = [{ angle, power: 0.2, ability_at: null }];
    return withScene(level, {
      proof: { by: 'bot', shots, score: 0, hash: '', fingerprint: fingerprintOf(level) },
    });
  };
  expect(await review(level)).toEqual([true, 'none', 'observe', 'playIdle']);
  expect(await review(missing(10))).toEqual([true, 'failed', 'replay']);
  expect(await review(withScene(missing(10), { name: 'Other' }))).toEqual([true, 'failed']);
  expect(await review(missing(20))).toEqual([true, 'failed', 'replay']);
  expect(await review({ ...missing(20), tuning: { launch: { speed: 900 } } })).toEqual([
    true,
    'stale',
    'observe',
    'playIdle',
  ]);
});

test.each<Vec>([
  [0, 1200],
  [700, -300],
])("the sling's reach parts what can be hit from what cannot, under gravity %d, %d", (...gravity) => {
  const spec = blueprintOf(levelOf([sling(['red'])])).sling!;
  for (const point of reachEdge(spec, gravity, 3000)!) {
    expect(arrivalWindow(spec, gravity, add(point, withLength(gravity, 1)))).not.toBeNull();
    expect(arrivalWindow(spec, gravity, add(point, withLength(gravity, -1)))).toBeNull();
  }
  expect(reachEdge(spec, [0, 0], 3000)).toBeNull();
});
