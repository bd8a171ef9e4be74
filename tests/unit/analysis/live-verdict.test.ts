import { describe, expect, test } from 'vitest';
import { isWithinNoise, measure } from '../../../src-shared/analysis/difficulty.ts';
import { ErrorReplays, FLUKE_BELOW, forgivenessOf } from '../../../src-shared/analysis/forgiveness.ts';
import { withAimingError } from '../../../src-shared/analysis/bot/aiming-error.ts';
import { verifyLevel } from '../../../src-shared/analysis/gate.ts';
import {
  liveVerdict,
  MOST_LIVE_BODIES,
  type Earlier,
  type LiveVerdict,
} from '../../../src-shared/analysis/live-verdict.ts';
import { findLosingPauses, withPause } from '../../../src-shared/analysis/pauses.ts';
import { Cancelled, type Work } from '../../../src-shared/analysis/pool.ts';
import { renewedProof } from '../../../src-shared/analysis/proof.ts';
import { withWin } from '../../../src-shared/analysis/stars.ts';
import { storedFigures, withFigures } from '../../../src-shared/analysis/stored-figures.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import {
  block,
  ground,
  levelOf,
  motion,
  pig,
  sealedPig,
  sling,
  withObject,
  withScene,
} from '../../support/levels.ts';
import { jumbledPool, provedHut, provedWith } from '../../support/proved.ts';
import { play, shot, shotAt, work } from '../../support/runs.ts';

const field = levelOf([ground(), sling(['red', 'red']), pig('pig', [900, 980])]);
const hit = shotAt(field, [900, 980]);
const behindTheSling = (level: Level) => withObject(level, 'pig', { position: [60, 980] });

async function verdicts(level: Level, earlier: Earlier = {}, on: Work = work) {
  const all: LiveVerdict[] = [];
  for await (const verdict of liveVerdict(level, earlier, on)) all.push(verdict);
  return all as Extract<LiveVerdict, { result: 'won' }>[];
}

describe('the live verdict', () => {
  test('gives the result, then a proof that passes the gate, then its figures', async () => {
    const edited = withObject(await provedWith(field, [hit]), 'pig', { position: [904, 980] });
    const [first, second, last] = await verdicts(edited);
    expect([first, second!.figures, last!.complete]).toEqual([
      { result: 'won', complete: false },
      undefined,
      true,
    ]);
    expect(second!.win!.proof.shots).toEqual([hit]);
    for (const { win } of [second!, last!])
      expect(await verifyLevel({ ...edited, scene: withWin(edited.scene, win!) }, work)).toMatchObject({
        failures: [],
        warnings: [],
      });
    expect(last!.figures).toEqual(await measure(edited, last!.win!, work));
  });

  test('searches when the old proof loses, and finds the same with any number of workers', async () => {
    const edited = behindTheSling(await provedWith(field, [hit]));
    const alone = await verdicts(edited);
    expect(play(edited, alone.at(-1)!.win!.proof.shots).outcome).toBe('won');
    expect(await verdicts(edited, {}, jumbledPool(5))).toEqual(alone);
  });

  test("keeps a designer's proof that still wins as it is, needless shot and all", async () => {
    const shots = [shot(170, 1), hit];
    const edited = withObject(await provedWith(field, shots, 'designer'), 'pig', { position: [904, 980] });
    expect((await verdicts(edited)).at(-1)!.win!.proof).toMatchObject({ by: 'designer', shots });
  });

  test("the last win is the bot's, even where the level's own proof is a designer's", async () => {
    const edited = behindTheSling(await provedWith(field, [hit], 'designer'));
    const shots = [shotAt(edited, [60, 980])];
    expect((await verdicts(edited, { lastWin: { shots } }))[1]!.win!.proof).toMatchObject({
      by: 'bot',
      shots,
    });
  });

  test('never calls a level winnable that ends by itself, or that has no win', async () => {
    const falls = withObject(await provedWith(field, [hit]), 'pig', { position: [900, 100] });
    expect(await verdicts(falls)).toEqual([{ result: 'ends_by_itself', complete: true }]);
    const sealed = levelOf([ground(), sling(['red']), ...sealedPig(900)]);
    expect(await verdicts(sealed)).toEqual([{ result: 'not_found', complete: true }]);
  });

  test('only replays in a large level', async () => {
    const stones = Array.from({ length: MOST_LIVE_BODIES }, (_, at) =>
      block(`s${at}`, [1200 + 2 * at, 100], [1, 1], 'stone', motion('fixed')),
    );
    const large = await provedWith(withScene(field, { objects: [...field.scene.objects, ...stones] }), [hit]);
    const counted = jumbledPool(1);
    expect(await verdicts(behindTheSling(large), {}, counted)).toEqual([
      { result: 'unknown', complete: true },
    ]);
    expect(new Set(counted.jobs)).toEqual(new Set(['playIdle', 'replay']));
    expect((await verdicts(large)).at(-1)).toEqual({ result: 'won', win: expect.anything(), complete: true });
  });

  test('starts nothing more once it is cancelled', async () => {
    const [{ pool, jobs }, controller] = [jumbledPool(2), new AbortController()];
    const sealed = levelOf([ground(), sling(['red']), ...sealedPig(900)]);
    const ended = verdicts(
      sealed,
      {},
      { pool, signal: controller.signal, onProgress: () => jobs.length > 5 && controller.abort() },
    );
    await expect(ended).rejects.toBeInstanceOf(Cancelled);
    const started = jobs.length;
    for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
    expect(jobs).toHaveLength(started);
  });
});

test('a small change of luck is within the noise, and a large one or another bird is not', () => {
  const before = { forgiveness: 0.7, randomWinRate: 0.16, birdsUsed: 2, birds: 4 };
  const changes = [
    {},
    { randomWinRate: 0.1 },
    { forgiveness: 0.6 },
    { randomWinRate: 0.5 },
    { forgiveness: 0.2 },
    { birds: 5 },
  ];
  expect(changes.map((change) => isWithinNoise(before, { ...before, ...change }))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

test('saved figures hold only for the level and the shots that they were measured on', async () => {
  const plain = await provedWith(field, [hit]);
  const figures = { forgiveness: 1, randomWinRate: 0.5, birdsUsed: 1, birds: 2 };
  const proof = withFigures(plain.scene.proof!, plain, figures);
  const level = withScene(plain, { proof });
  const moved = withObject(level, 'pig', { position: [904, 980] });
  expect([level, withScene(level, { name: 'Other' })].map((each) => storedFigures(each))).toEqual([
    figures,
    figures,
  ]);
  expect(storedFigures(moved)).toBeUndefined();
  expect(storedFigures(withScene(level, { proof: { ...proof, shots: [shot(3, 1)] } }))).toBeUndefined();
  const renewed = async (each: Level) =>
    renewedProof(await work.pool.run('replay', { blueprint: blueprintOf(each), shots: [hit] }), each);
  expect([(await renewed(level)).figures, (await renewed(moved)).figures]).toEqual([
    proof.figures,
    undefined,
  ]);
});

describe('work that is shared or cut short', () => {
  test('replays that branch from a snapshot of the wait win exactly as those from the start do', async () => {
    const level = await provedHut();
    const shots = [withPause(shotAt(level, [1200, 845]), 0.6), shotAt(level, [1200, 980])];
    const cold = withAimingError(shots, 20).filter((game) => play(level, game).outcome === 'won').length / 20;
    expect(await forgivenessOf(blueprintOf(level), shots, work)).toBe(cold);
  });

  test('a hopeless win is given up after seven replays, which are not played again', async () => {
    const counted = jumbledPool(1);
    const replays = new ErrorReplays(blueprintOf(field), { shots: [shot(170, 1)] }, counted);
    expect(await replays.reaches(FLUKE_BELOW)).toBe(false);
    expect(counted.jobs.length).toBeLessThan(10);
    expect([await replays.share(), counted.jobs.length]).toEqual([0, 20]);
  });

  test('the pauses before a shot are tried only until they change nothing', async () => {
    const [level, counted] = [await provedHut(), jumbledPool(2)];
    expect(await findLosingPauses(blueprintOf(level), level.scene.proof!.shots, counted)).toBeNull();
    expect(counted.jobs.filter((job) => job === 'playTurn').length).toBeLessThan(12);
  });
});
