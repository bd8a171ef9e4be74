import fc from 'fast-check';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { diagnose } from '../../../src-shared/analysis/diagnose.ts';
import { difficultyOf, gradeOf, measure } from '../../../src-shared/analysis/difficulty.ts';
import type { Kit } from '../../../src-shared/analysis/generate/build.ts';
import { bypassesContraptions } from '../../../src-shared/analysis/generate/contraption-wins.ts';
import { drawPlan } from '../../../src-shared/analysis/generate/draw-plan.ts';
import { generateLevel } from '../../../src-shared/analysis/generate/generate.ts';
import { layOut } from '../../../src-shared/analysis/generate/layout.ts';
import type { Plan } from '../../../src-shared/analysis/generate/plan.ts';
import {
  DEFAULT_REQUEST,
  DIFFICULTIES,
  STRUCTURE_KINDS,
  type LevelRequest,
} from '../../../src-shared/analysis/generate/request.ts';
import { Cancelled } from '../../../src-shared/analysis/pool.ts';
import { solve } from '../../../src-shared/analysis/solve.ts';
import { settle } from '../../../src-shared/analysis/settle.ts';
import { polygonFault } from '../../../src-shared/math/polygon.ts';
import { seededRandom } from '../../../src-shared/math/random.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import {
  BIRD_KINDS,
  objectsOfType,
  PIG_SIZES,
  slingshotOf,
  type Level,
} from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { topple, toppleJson } from '../../support/cli.ts';
import { ball, hang } from '../../support/contraptions.ts';
import { contentsOf, jsonOf, put, scratchFolder } from '../../support/files.ts';
import { SIEGE } from '../../support/goal-levels.ts';
import { ASSETS, ground, levelOf, pig, sling, withObject } from '../../support/levels.ts';
import { play, shotAt, work } from '../../support/runs.ts';

const kit = { assets: ASSETS, tuning: {} };
const request = (changes: Partial<LevelRequest>) => ({ ...DEFAULT_REQUEST, ...changes });

describe('a project’s own cast', () => {
  const hidden = (...ids: string[]) => Object.fromEntries(ids.map((id) => [id, { hidden: true }]));
  const own = (prop: string) => ({
    assets: ASSETS,
    tuning: {
      materials: { ...hidden('wood', 'stone', 'ice'), ...SIEGE.materials },
      pigs: { ...hidden(...PIG_SIZES), goblin: { like: 'medium', prop } },
      birds: { ...hidden(...BIRD_KINDS), ...SIEGE.birds },
    },
  });
  const houseFor = (cast: Kit) =>
    layOut(drawPlan(request({ structures: ['house'], tnt: false }), seededRandom(2), cast.tuning), cast)!;

  test('takes the place of what is hidden', async () => {
    const cast = own('res://content/props/barrel.prop');
    const scene = houseFor(cast);
    const blocks = objectsOfType(scene, 'prop').filter(({ roles }) => roles.motion === 'moving');
    expect(new Set(blocks.map(({ material }) => material))).toEqual(new Set(['bone']));
    expect(new Set(objectsOfType(scene, 'pig').map(({ kind }) => kind))).toEqual(new Set(['goblin']));
    expect(new Set(slingshotOf(scene)!.birds)).toEqual(new Set(['mortar']));
    expect(await generateLevel(request({ birds: ['red'] }), cast, work)).toMatchObject({
      reason: 'The projectile "red" is not one of mortar.',
    });
  });

  test('stands a target of any shape in its room', { tags: 'slow' }, async () => {
    const fallen = [];
    for (const name of ['ball', 'plank', 'arch', 'wedge', 'anvil', 'balloon', 'toadstool', 'snowman']) {
      const cast = own(`res://content/props/${name}.prop`);
      const { atRest, moved } = await settle({ ...cast, scene: houseFor(cast) }, work);
      if (!atRest || moved.some(({ distance }) => distance > 3)) fallen.push(name);
    }
    expect(fallen).toEqual([]);
  });
});

describe('layouts', () => {
  test('every structure stands as it is drawn, at every size', { tags: 'slow' }, async () => {
    const plan = drawPlan(request({ terrains: ['plain'] }), seededRandom(1), kit.tuning);
    const fallen = [];
    for (const kind of STRUCTURE_KINDS) {
      for (const size of [1, 2, 3]) {
        const plots: Plan['plots'] = [{ kind, size, materials: ['wood', 'stone'], tnt: size > 1, pigs: 3 }];
        const scene = layOut({ ...plan, plots }, kit)!;
        const { atRest, moved } = await settle({ ...kit, scene }, work);
        if (!atRest || moved.some(({ distance }) => distance > 3)) fallen.push(`${kind} ${size}`);
      }
    }
    expect(fallen).toEqual([]);
  });

  test('any request gives sound terrain, distinct ids, and pigs inside the world', () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...DIFFICULTIES), (seed, difficulty) => {
        const scene = layOut(drawPlan(request({ difficulty }), seededRandom(seed), kit.tuning), kit);
        fc.pre(scene !== null);
        const faults = objectsOfType(scene, 'terrain').flatMap(({ points }) => polygonFault(points) ?? []);
        expect(faults).toEqual([]);
        expect(new Set(scene.objects.map((each) => each.stage_object_id)).size).toBe(scene.objects.length);
        const pigs = objectsOfType(scene, 'pig').map(({ position }) => position);
        expect(pigs.length).toBeGreaterThan(0);
        expect(pigs.filter(([x, y]) => x < 0 || y < 0 || x > scene.size[0] || y > scene.size[1])).toEqual([]);
      }),
      { numRuns: 300, seed: 8 },
    );
  });

  test('only the chosen materials and birds are used, and no TNT unless it is allowed', () => {
    for (const kind of STRUCTURE_KINDS) {
      const chosen = request({ structures: [kind], materials: ['ice'], birds: ['blue', 'hal'], tnt: false });
      const scene = layOut(drawPlan({ ...chosen, difficulty: 'easy' }, seededRandom(3), kit.tuning), kit)!;
      // The working parts of a contraption, such as an iron ball, have materials of their own.
      const jointed = objectsOfType(scene, 'joint').flatMap(({ a, b }) => [a, b]);
      const blocks = objectsOfType(scene, 'prop').filter(
        ({ roles, stage_object_id: id }) => roles.motion === 'moving' && !jointed.includes(id),
      );
      expect([kind, ...new Set(blocks.map(({ material }) => material))]).toEqual([kind, 'ice']);
      expect(blocks.filter(({ asset_id: id }) => id.includes('tnt'))).toEqual([]);
      expect(new Set(slingshotOf(scene)!.birds)).toEqual(new Set(['blue', 'hal']));
    }
  });
});

describe('generateLevel', () => {
  test.each([
    ['easy', 2, 'Easy'],
    ['medium', 3, 'Medium'],
    ['hard', 2, 'Hard'],
  ] as const)(
    'a level asked for as %s measures so, and its proof wins',
    { tags: 'slow' },
    async (difficulty, seed, grade) => {
      const made = await generateLevel(request({ difficulty, seed }), kit, work);
      if (made.result !== 'made') throw new Error(made.reason);
      const { proof, stars } = made.level.scene;
      expect(gradeOf(difficultyOf(made.figures))).toBe(grade);
      if (difficulty === 'easy') {
        expect(made.figures).toEqual(await measure(made.level, { proof: proof! }, work));
        expect(await solve(made.level, work)).toMatchObject({ proof, losingPauses: undefined });
      }
      expect(made.figures.forgiveness).toBeGreaterThanOrEqual(0.3);
      expect(play(made.level, proof!.shots)).toMatchObject({ outcome: 'won', hash: proof!.hash });
      expect(stars![2]).toBeLessThanOrEqual(proof!.score);
    },
  );

  test.each(['balloon', 'crane', 'footbridge', 'trapdoor'] as const)(
    'a level with a %s is won by setting it off',
    { tags: 'slow' },
    async (kind) => {
      const made = await generateLevel(request({ difficulty: 'easy', structures: [kind] }), kit, work);
      if (made.result !== 'made') throw new Error(made.reason);
      const { outcome, idsOf } = play(made.level, made.level.scene.proof!.shots);
      expect([outcome, diagnose(made.level)]).toEqual(['won', []]);
      expect(idsOf('joint_broken')).not.toEqual([]);
    },
  );

  test('a win counts only if it sets the contraption off and needs it', async () => {
    const weight = ball('weight', [1600, 500], 40);
    const rigged = (x: number) =>
      levelOf([
        ground(),
        sling(['red']),
        pig('pig', [x, 980]),
        weight,
        hang('rope', weight, [1600, 100], { cuttable: true }),
      ]);
    const bypasses = (level: Level, ...targets: Vec[]) =>
      bypassesContraptions(
        blueprintOf(level),
        targets.map((target) => shotAt(level, target)),
        work,
      );
    expect(await bypasses(rigged(1600), [1600, 300])).toBe(false);
    expect(await bypasses(rigged(1600), [1600, 980])).toBe(true);
    const twoBirds = withObject(rigged(1000), 'sling', { birds: ['red', 'red'] });
    expect(await bypasses(twoBirds, [1600, 300], [1000, 980])).toBe(true);
  });

  test('it stops on cancel', async () => {
    const controller = new AbortController();
    const cancelling = { ...work, signal: controller.signal, onProgress: () => controller.abort() };
    await expect(generateLevel(DEFAULT_REQUEST, kit, cancelling)).rejects.toBeInstanceOf(Cancelled);
  });
});

describe('topple generate', () => {
  const easy = ['--difficulty', 'easy', '--structures', 'perches', '--seed', '2'];

  test(
    'the same seed gives the same bytes, with any number of workers, and they pass verify',
    { tags: 'slow' },
    () => {
      const [first, second] = [join(scratchFolder(), 'pack'), join(scratchFolder(), 'pack')];
      const { status, json } = toppleJson('generate', ...easy, '--count', '2', '--out', first);
      expect([status, json.levels.map(({ seed }: { seed: number }) => seed)]).toEqual([0, [2, 3]]);
      topple(['generate', ...easy, '--count', '2', '--out', second, '--workers', '1']);
      expect(contentsOf(second)).toEqual(contentsOf(first));
      expect(new Set(json.levels.map(({ file }: { file: string }) => jsonOf(file).id)).size).toBe(2);
      expect(toppleJson('verify', first).json).toMatchObject({ ok: true, levels: { length: 2 } });
    },
  );

  test(
    "it says why it cannot meet a request, under the project's own tuning, and adds nothing",
    { tags: 'slow' },
    () => {
      const out = scratchFolder();
      put(join(out, 'levels.json'), '[]');
      put(join(out, 'tuning.json'), '{"version": "1.0", "launch": {"speed": 200}}');
      const before = contentsOf(out);
      const { status, json } = toppleJson('generate', ...easy, '--tries', '2', '--out', out);
      expect([status, json.levels]).toEqual([1, []]);
      expect(json.unmet[0].reason).toMatch(/^No easy level came of 2 layouts: 2 had no steady win\. Allow/);
      expect(contentsOf(out)).toEqual(before);
    },
  );

  test('a name that it does not know is a usage error that lists the choices', () => {
    const { status, stderr } = topple(['generate', '--birds', 'red,parrot', '--out', scratchFolder()]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('"parrot" is not one of red, chuck')]);
  });
});
