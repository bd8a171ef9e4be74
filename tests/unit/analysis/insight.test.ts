import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { basisOf, cautionsOf, difficultyOf, gradeOf } from '../../../src-shared/analysis/difficulty.ts';
import { probeShot, type Probe } from '../../../src-shared/analysis/jobs/probe.ts';
import { describeLoad, findLoads } from '../../../src-shared/analysis/load-bearing.ts';
import { Cancelled } from '../../../src-shared/analysis/pool.ts';
import {
  aimOf,
  bestCell,
  cellCount,
  gridFor,
  mapShots,
  nearestProbe,
} from '../../../src-shared/analysis/shot-map.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { playShots } from '../../../src-shared/sim/slingshot/shot-player.ts';
import { topple, toppleJson } from '../../support/cli.ts';
import { putLevel, scratchFolder } from '../../support/files.ts';
import {
  block,
  ground,
  hut,
  levelOf,
  motion,
  NOUNS,
  pig,
  sealedPig,
  sling,
  tower,
  withObject,
  withScene,
} from '../../support/levels.ts';
import { play, shot, shotAt, start, work } from '../../support/runs.ts';

describe('the shot map', () => {
  const lone = levelOf([ground(), sling(['red', 'red']), pig('pig', [1400, 980])]);
  const subjectOf = (level: Level, taps = true) => ({ blueprint: blueprintOf(level), from: null, taps });

  test('a cell is what playing its shot gives', () => {
    const hit = probeShot({ ...subjectOf(lone), aim: shotAt(lone, [1400, 980]) });
    expect(hit).toMatchObject({
      won: true,
      pigs: 1,
      blocks: 0,
      points: 5000,
      victims: [[expect.closeTo(1400), expect.closeTo(980)]],
    });
    expect(play(lone, [hit.shot]).outcome).toBe('won');
    const miss = probeShot({ ...subjectOf(lone), aim: { angle: 85, power: 0.3 } });
    expect(miss).toMatchObject({ won: false, harms: false, points: 0, victims: [] });
    expect(Math.min(...miss.path.map(([, y]) => y))).toBeCloseTo(860 - 107.5, -1);
  });

  test('a later bird is fired at what the earlier ones left', () => {
    const level = levelOf([ground(), sling(['red', 'red']), pig('a', [700, 980]), pig('b', [2000, 980])]);
    const from = withRun(start(level), (run) => {
      playShots(run, [shotAt(level, [2000, 980])]);
      return run.snapshot();
    });
    const aim = shotAt(level, [700, 980]);
    expect(probeShot({ ...subjectOf(level), from, aim })).toMatchObject({ won: true, pigs: 1 });
    expect(probeShot({ ...subjectOf(level), aim: shotAt(level, [2000, 980]) }).won).toBe(false);
  });

  test('a tap is kept only where it does better, and replays', () => {
    const level = levelOf([ground(), sling(['matilda']), pig('pig', [1400, 980])]);
    const aim = shotAt(level, [1400, 500]);
    const egg = probeShot({ ...subjectOf(level), aim });
    expect(egg.won).toBe(true);
    expect(Math.abs(egg.tappedAt![0] - 1400)).toBeLessThan(60);
    expect(play(level, [egg.shot]).outcome).toBe('won');
    expect(probeShot({ ...subjectOf(level, false), aim })).toMatchObject({ won: false, tappedAt: null });
    const bomb = withObject(level, 'sling', { birds: ['bomb'] });
    expect(probeShot({ ...subjectOf(bomb), aim: shot(85, 0.3) }).shot.ability_at).toBeNull();
  });

  test('the angles face the pigs, and reach down to one far below', () => {
    const span = (...objects: SceneObject[]) => {
      const { angles } = gridFor(blueprintOf(levelOf([sling(['red'], [1200, 300]), ...objects])));
      return [angles[0], angles.at(-1)];
    };
    const [right, left] = [pig('right', [2200, 300]), pig('left', [200, 300])];
    expect(span(right)).toEqual([-10, 87.5]);
    expect(span(left)).toEqual([92.5, 190]);
    expect(span(left, right)).toEqual([-10, 204.5]);
    expect(span(pig('below', [1700, 980]))[0]).toBe(-60);
  });

  test('the powers go a little below the least that reaches a piece', () => {
    const weakest = (x: number) =>
      gridFor(blueprintOf(levelOf([sling(['red']), pig('pig', [x, 860])]))).powers.at(-1);
    // On the level, 1,200 units take a speed of 1,200: 71% of the full draw.
    expect([weakest(1500), weakest(320), weakest(9000)]).toEqual([0.55, 0.1, 0.7]);
  });

  test('it covers the map coarsely first, stops on cancel, and goes on from there', async () => {
    const grid = gridFor(blueprintOf(lone));
    const probes: (Probe | undefined)[] = [];
    const run = async (until: number) => {
      const signal = { aborted: false };
      const told: number[] = [];
      const mapping = mapShots(subjectOf(lone), [...probes], { ...work, signal }, (cell, probe) => {
        probes[cell] = probe;
        signal.aborted = told.push(cell) >= until;
      });
      await expect(mapping).rejects.toBeInstanceOf(Cancelled);
      return told;
    };
    const first = await run(10);
    const cells = Array.from({ length: cellCount(grid) }, (_, cell) => cell);
    expect(cells.filter((cell) => !nearestProbe(grid, probes, cell))).toEqual([]);
    const second = await run(30);
    expect(second.filter((cell) => first.includes(cell))).toEqual([]);
    const best = bestCell(probes)!;
    expect(probes[best]).toMatchObject({ won: true, shot: aimOf(grid, best) });
  });
});

describe('load-bearing', () => {
  const loadsOf = (objects: SceneObject[], most?: number) =>
    findLoads(blueprintOf(levelOf([ground(), ...objects])), work, undefined, most);

  test('each box of a tower holds up all above it', async () => {
    const { loads } = await loadsOf([...tower(3), pig('pig', [1200, 860])]);
    expect(loads.map(({ id, falls }) => [id, falls])).toEqual([
      ['box00', ['box01', 'box02', 'pig']],
      ['box01', ['box02', 'pig']],
      ['box02', ['pig']],
    ]);
    expect(loads.map((load) => describeLoad(load, NOUNS))).toEqual([
      '2 blocks and 1 pig',
      '1 block and 1 pig',
      '1 pig',
    ]);
  });

  test('a spare post holds nothing, a fixed one is not tried, and what falls anyway does not count', async () => {
    const { loads, unstable } = await loadsOf(
      [
        ...hut(),
        block('spare', [1600, 940], [20, 120]),
        block('fixed', [600, 940], [20, 120], 'wood', motion('fixed')),
        block('hanging', [900, 500], [40, 40]),
      ].filter(({ type }) => type !== 'pig'),
    );
    expect(unstable).toEqual(['hanging']);
    expect(loads.map(({ id }) => id).sort()).toEqual(['post_a', 'post_b', 'roof', 'spare']);
    expect(loads.find(({ id }) => id === 'spare')!.falls).toEqual([]);
    expect(loads.flatMap(({ falls }) => falls)).not.toContain('hanging');
  });

  test('a bounded search tries the lowest blocks, and counts the rest', async () => {
    const { loads, leftOut } = await loadsOf(tower(5), 12);
    expect([loads.map(({ id }) => id), leftOut]).toEqual([['box00', 'box01'], 3]);
  });
});

describe('difficulty', () => {
  const figures = { forgiveness: 0.5, randomWinRate: 0.25, birdsUsed: 2, birds: 4 };
  const titles = (changes: object) => cautionsOf({ ...figures, ...changes }, NOUNS).map(({ title }) => title);

  test('follows its formula, and warns of flukes and cheap wins', () => {
    expect(difficultyOf(figures)).toBe(5);
    expect(difficultyOf({ forgiveness: 0, randomWinRate: 0, birdsUsed: 3, birds: 3 })).toBe(10);
    expect([3.9, 4, 6.5, 8.5].map(gradeOf)).toEqual(['Easy', 'Medium', 'Hard', 'Very hard']);
    expect(titles({})).toEqual([]);
    expect(titles({ forgiveness: 0.1 })).toEqual(['This win is a fluke']);
    expect(titles({ randomWinRate: 0.9, birdsUsed: 1 })).toEqual([
      'It takes no aim',
      'One bird of 4 is enough',
    ]);
    expect(titles({ birdsUsed: 1, birds: 1 })).toEqual([]);
  });

  test('a measurement outlasts a rename, but not a move or another proof', () => {
    const level = levelOf([ground(), sling(['red']), ...hut()]);
    const proof = { by: 'bot' as const, shots: [shot(10, 1)], score: 0, hash: '', fingerprint: '' };
    expect(basisOf(withScene(level, { name: 'Other' }))).toBe(basisOf(level));
    expect(basisOf(withObject(level, 'pig', { position: [1601, 980] }))).not.toBe(basisOf(level));
    expect(basisOf(withScene(level, { proof }))).not.toBe(basisOf(level));
  });
});

describe('topple analyze', () => {
  const fileOf = (...objects: SceneObject[]) =>
    putLevel(join(scratchFolder(), 'a.scene'), levelOf([ground(), ...objects]));

  test('reports the shares and the blocks that bear a load', () => {
    const file = fileOf(sling(['red']), ...tower(2), pig('pig', [1200, 900]));
    const { status, json } = toppleJson('analyze', file, '--games', '10', '--budget', '30', '--workers', '1');
    expect([status, json.result, json.load_bearing]).toEqual([0, 'won', ['box00', 'box01']]);
    expect(json.forgiveness).toBeGreaterThan(0.5);
    expect(json.random_win_rate).toBeGreaterThan(0);
  });

  test('--seed draws other samples of the same win', { tags: 'slow' }, () => {
    const file = fileOf(sling(['red']), pig('pig', [2000, 980]));
    const [usual, fresh] = ['0', '5'].map(
      (seed) => toppleJson('analyze', file, '--seed', seed, '--budget', '5').json,
    );
    expect(fresh).toMatchObject({ seed: 5, shots: usual.shots });
    expect(fresh.random_win_rate).not.toBe(usual.random_win_rate);
  });

  test('exits 1 with no win, and still names the blocks', () => {
    const file = fileOf(sling(['red']), ...sealedPig(2000), ...tower(2));
    const { status, stdout } = topple(['analyze', file, '--budget', '5', '--games', '3', '--workers', '1']);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /No win found in 5 shots\.\n.*sealed in.*\nRandom player +0% of 3 games won\n.*1 of 2 blocks\n +box00 .* holds up 1 block\n/,
    );
  });
});
