import { beforeAll, describe, expect, test } from 'vitest';
import { loadLevelFile } from '../../../src-main/project/resources.ts';
import { adoptWin } from '../../../src-shared/analysis/adopt-win.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { proveAndVerify, verifyLevel } from '../../../src-shared/analysis/gate.ts';
import { starsInForce } from '../../../src-shared/analysis/proof.ts';
import { Reviewer } from '../../../src-shared/analysis/review.ts';
import { solve } from '../../../src-shared/analysis/solve.ts';
import type { Effect, Level, Scene, SceneObject, Shot, Stars } from '../../../src-shared/model/scene.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
import { fixture } from '../../support/files.ts';
import {
  block,
  ground,
  levelOf,
  motion,
  pig,
  prop,
  sling,
  withObject,
  withScene,
} from '../../support/levels.ts';
import { withProof } from '../../support/proofs.ts';
import { play, shot, work } from '../../support/runs.ts';
import { rule } from '../../support/behaviours.ts';

const HIT = shot(0, 1);
const MISS = shot(100, 1);
const says = (words: string) => expect.stringContaining(words);

/** One bird wins it for 25,000 points; the crate, out of the way, is worth more. */
const range = levelOf([
  ground(),
  sling(['red', 'red', 'red']),
  pig('pig', [1000, 960], 'large'),
  block('crate', [2300, 980], [40, 40]),
]);
let proved: Level;

beforeAll(async () => {
  proved = withScene(await withProof(range, [HIT]), { stars: [5000, 15_000, 25_000] });
});

async function reviewOf(level: Level) {
  const reviews = [];
  for await (const review of new Reviewer().review(level, work)) reviews.push(review);
  return reviews;
}

describe.each(['wins-alone-lift', 'wins-alone-timer'])('%s', (name) => {
  const load = async () => withProof(await loadLevelFile(fixture(`cases/${name}.scene`)), [MISS]);

  test('fails the gate though its proof wins', async () => {
    const level = await load();
    const refused = { proof: 'valid', idleOutcome: 'won', failures: [says('wins by itself')] };
    expect(await verifyLevel(level, work)).toMatchObject(refused);
    expect((await proveAndVerify(level, work)).verdict).toMatchObject(refused);
    const { verdict } = await proveAndVerify(withScene(level, { proof: undefined }), work);
    expect(verdict).toMatchObject({ ...refused, proof: 'none' });
  });

  test('is never shown as winnable, and takes no win from PLAY', async () => {
    const level = await load();
    const statuses = (await reviewOf(level)).map(({ proof }) => proof);
    expect(new Set(statuses)).toEqual(new Set([null, 'wins_by_itself']));
    expect(await adoptWin(level, [MISS], work)).toMatchObject({ result: 'idle' });
  });
});

test('a time limit fails a game, and not a scene to watch', async () => {
  const rules = [{ ...rule({ on: 'timer', seconds: 90 }, [{ do: 'lose' }]), name: 'Too slow' }];
  expect(await verifyLevel(await withProof(withScene(range, { rules }), [HIT]), work)).toMatchObject({
    idleOutcome: 'lost',
    failures: [says('“Too slow” loses the level after 90 s')],
  });
  expect(await verifyLevel(levelOf([ground()], { rules }), work)).toMatchObject({
    idleOutcome: 'lost',
    failures: [],
  });
});

describe('figures', () => {
  const typed = (stars: Stars) => withScene(proved, { stars, stars_by: 'designer' });
  const found = async (level: Level) => {
    const { failures, warnings } = await verifyLevel(level, work);
    return { failures, warnings };
  };
  const withProofKeys = (changes: Partial<Scene['proof']>) =>
    withScene(proved, { proof: { ...proved.scene.proof!, ...changes } });

  test('true ones pass in silence', async () => {
    for (const level of [proved, typed([0, 100, 25_000])])
      expect(await found(level)).toEqual({ failures: [], warnings: [] });
  });

  test('false-stars has its score and its stars reported, and is exported with true ones', async () => {
    const level = await loadLevelFile(fixture('cases/false-stars.scene'));
    const { failures, warnings } = await found(level);
    expect([...failures, ...warnings]).toContainEqual(says('999,999, but the replay scores 28,800'));
    expect(failures).toContainEqual(says('stars cannot be reached'));
    expect(starsInForce(level)).toBeUndefined();

    const exported = await proveAndVerify(level, work);
    expect(exported.verdict).toMatchObject({ failures: [], warnings: [says('999,999'), says('700,000')] });
    expect(exported.level.scene.proof).toMatchObject({ score: 28_800, shots: level.scene.proof!.shots });
    expect(await found(exported.level)).toEqual({ failures: [], warnings: [] });
  });

  test('a wrong score fails, unless the replay ends otherwise than it did', async () => {
    expect(await found(withProofKeys({ score: 1 }))).toEqual({
      failures: [says('score of 1,')],
      warnings: [],
    });
    expect((await found(withProofKeys({ score: 1, hash: 'other' }))).failures).toEqual([]);
  });

  test.each<[Stars, string]>([
    [[5000, 20_000, 10_000], 'do not rise'],
    [[5000, 20_000, 25_100], 'may be out of reach'],
  ])(
    'stars of %j are a warning and measured again, but a failure and kept if typed',
    async (stars, words) => {
      const measured = withScene(proved, { stars });
      expect(await found(measured)).toEqual({ failures: [], warnings: [says(words)] });
      expect((await proveAndVerify(measured, work)).level.scene.stars).toEqual(proved.scene.stars);
      expect(await solve(measured, work)).toMatchObject({ stars: proved.scene.stars });
      expect(await proveAndVerify(typed(stars), work)).toMatchObject({
        level: { scene: { stars } },
        verdict: { failures: [says(words)], warnings: [] },
      });
    },
  );

  test('typed stars outlast a new proof in an export', async () => {
    const moved = withObject(typed([1, 2, 3]), 'pig', { position: [1010, 960] });
    expect(await proveAndVerify(moved, work)).toMatchObject({
      level: {
        scene: { stars: [1, 2, 3], stars_by: 'designer', proof: { fingerprint: fingerprintOf(moved) } },
      },
      verdict: { failures: [], proof: 'valid' },
    });
  });

  test('a game awards by typed stars, and by measured ones only while they hold', () => {
    const moved = (level: Level) => withObject(level, 'pig', { position: [1010, 960] });
    const levels = [
      proved,
      moved(proved),
      withScene(proved, { stars: [1, 2, 90_000] }),
      moved(typed([1, 2, 3])),
    ];
    expect(levels.map(starsInForce)).toEqual([proved.scene.stars, undefined, undefined, [1, 2, 3]]);
  });

  test('measured stars rise when a rule wins with a pig left', async () => {
    const rules = [rule({ on: 'collision', any: 'bird' }, [{ do: 'win' }])];
    const level = withObject(withScene(range, { rules }), 'sling', { birds: ['red'] });
    expect(await adoptWin(level, [shot(-45, 0.3)], work)).toMatchObject({ stars: [0, 0, 0] });
  });

  test('shots after the win are reported, and are not exported', async () => {
    const padded = withProofKeys({ shots: [HIT, MISS, MISS] });
    expect((await found(padded)).warnings).toEqual([says('lists 3 shots, but wins with 1 bird')]);
    expect((await proveAndVerify(padded, work)).level.scene.proof!.shots).toEqual([HIT]);
  });

  test("a designer's win is kept without its misses", async () => {
    expect(await adoptWin(range, [MISS, MISS, HIT], work)).toMatchObject({
      proof: { by: 'designer', shots: [HIT], score: 25_000 },
    });
  });
});

describe('shots that only pass the time are not needed', () => {
  const after = (seconds: number, effect: Effect, ...objects: SceneObject[]) =>
    withScene(range, {
      objects: [...range.scene.objects, ...objects],
      rules: [rule({ on: 'timer', seconds }, [effect])],
    });
  const lastsFor = (shots: Shot[]) => toSeconds(play(range, shots).events.at(-1)!.tick);

  test('until a door opens', async () => {
    const seconds = lastsFor([MISS]) + 1;
    const level = after(
      seconds,
      { do: 'remove', object: 'door' },
      block('door', [700, 850], [40, 300], 'metal', motion('fixed')),
    );
    expect(await adoptWin(level, [MISS, MISS, HIT], work)).toMatchObject({
      proof: { shots: [{ ...HIT, wait: expect.any(Number) }], score: 25_000 },
    });
  });

  test('until an anvil falls on the last pig', async () => {
    const anvil = prop('anvil', 'anvil', [100, 400], motion('start_still'));
    const level = after(
      lastsFor([HIT]) + lastsFor([MISS]),
      { do: 'release', object: 'anvil' },
      anvil,
      pig('last', [100, 980]),
    );
    expect(await adoptWin(level, [HIT, MISS, MISS], work)).toMatchObject({
      proof: { shots: [HIT], score: 30_000 },
    });
    // A replay that will not win still ends when its last shot rests.
    expect(play(level, [shot(-45, 0.3)]).idsOf('released')).toEqual([]);
  });
});
