import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadLevelFile } from '../../../src-main/project/resources.ts';
import { withAimingError } from '../../../src-shared/analysis/bot/aiming-error.ts';
import { FLUKE_BELOW, forgivenessOf } from '../../../src-shared/analysis/forgiveness.ts';
import { verifyLevel } from '../../../src-shared/analysis/gate.ts';
import { findLosingPauses, withPause } from '../../../src-shared/analysis/pauses.ts';
import { proofFrom } from '../../../src-shared/analysis/proof.ts';
import { RandomGames } from '../../../src-shared/analysis/random-play.ts';
import { solve, type Solved } from '../../../src-shared/analysis/solve.ts';
import { notesOn } from '../../../src-shared/analysis/win-notes.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Level, Shot } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { caseLevel } from '../../support/case-files.ts';
import { toppleJson } from '../../support/cli.ts';
import { fixture, putLevel, scratchFolder } from '../../support/files.ts';
import { block, ground, levelOf, motion, NOUNS, pig, sling, withScene } from '../../support/levels.ts';
import { play, shot, shotAt, work } from '../../support/runs.ts';
import { man, rule, wait } from '../../support/behaviours.ts';

async function provedBy(level: Level, shots: Shot[], by: 'bot' | 'designer' = 'bot') {
  const win = await work.pool.run('replay', { blueprint: blueprintOf(level), shots });
  expect([win.outcome, win.shots.length]).toEqual(['won', shots.length]);
  return withScene(level, { proof: proofFrom(win, level, by) });
}

const solved = async (...args: Parameters<typeof solve>) => (await solve(...args)) as Solved;

const outcomeAfter = (level: Level, shots: Shot[], pause: number) =>
  play(
    level,
    shots.map((each) => withPause(each, pause)),
  ).outcome;

describe('pauses', async () => {
  const thinIce = await loadLevelFile(fixture('frozen-projects/campaign/levels/thin-ice.scene'));
  const released = thinIce.scene.proof!;

  test('the released thin-ice passes verify with a warning', async () => {
    expect([0, 0.25].map((pause) => outcomeAfter(thinIce, released.shots, pause))).toEqual(['won', null]);
    expect(await verifyLevel(thinIce, work)).toMatchObject({
      proof: 'valid',
      failures: [],
      warnings: [expect.stringContaining('lose after a pause of 0.25 s')],
    });
  });

  test(
    "Test Winnable finds one that wins with any pause, but only offers it in place of a designer's",
    { tags: 'slow' },
    async () => {
      const own = withScene(thinIce, { proof: { ...released, by: 'designer' } });
      const solution = await solved(own, work);
      expect(solution.proof).toEqual(own.scene.proof);
      expect(play(own, solution.losingPauses!).outcome).not.toBe('won');
      expect(notesOn(solution, NOUNS).map(({ title }) => title)).toEqual([
        'The pause matters',
        'The bot has a better win than yours',
      ]);
      const { proof, losingPauses } = solution.better!;
      expect([proof.by, losingPauses]).toEqual(['bot', undefined]);
      for (const pause of [0, 0.05, 0.25, 0.4, 1.37, 3, 61])
        expect(outcomeAfter(own, proof.shots, pause), `${pause} s`).toBe('won');
    },
  );

  test('the pause before a later bird is tried too', async () => {
    // Nothing moves by itself, but the first pig's end starts a stickman's count to defeat.
    const objects = [
      ground(),
      sling(['red', 'red']),
      pig('near', [900, 980]),
      pig('far', [100, 980]),
      man(2300),
    ];
    const level = levelOf(objects, {
      rules: [
        rule({ on: 'destroyed', object: 'near' }, [{ do: 'queue_action', object: 'man', action: wait(9) }]),
        rule({ on: 'action_done', object: 'man' }, [{ do: 'lose' }]),
      ],
    });
    const shots = [shotAt(level, [900, 980]), shotAt(level, [100, 980])];
    expect(outcomeAfter(level, shots, 1)).toBe('won');
    const losing = (await findLosingPauses(blueprintOf(level), shots, work))!;
    expect([losing[1]!.wait! > 1, play(level, losing).outcome]).toEqual([true, 'lost']);
  });

  test('a level that moves by itself may ask for the right moment', async () => {
    const level = withScene(thinIce, {
      rules: [rule({ on: 'timer', seconds: 60 }, [{ do: 'release' }])],
    });
    expect((await verifyLevel(await provedBy(level, released.shots), work)).warnings).toEqual([]);
  });
});

describe('cheap and steady wins', () => {
  const field = levelOf([ground(), sling(['red', 'red']), pig('pig', [900, 980])]);
  const miss = shot(170, 1);
  const hit = shotAt(field, [900, 980]);

  test('cheap-win, which a rule wins, takes one bird', { tags: 'slow' }, async () => {
    const level = withScene(caseLevel('cheap-win'), { proof: undefined, stars: undefined });
    const { proof, stars } = await solved(level, work);
    expect([proof.shots.length, proof.score, stars[2]]).toEqual([1, 20_000, 20_000]);
  });

  test.each(['bot', 'designer'] as const)(
    "a %s's proof loses the shots that it does not need",
    async (by) => {
      const { proof, better } = await solved(await provedBy(field, [miss, hit], by), work);
      expect([proof.by, proof.shots, better]).toEqual([by, [hit], undefined]);
    },
  );

  test('a fluke gives way to a steady win', async () => {
    const perched = (x: number) => [
      block(`perch${x}`, [x, 1000], [10, 10], 'stone', motion('fixed')),
      { ...pig(`pig${x}`, [x, 987]), scale: [0.4, 0.4] satisfies Vec },
    ];
    const level = levelOf([sling(['red', 'red'], [1200, 860]), ...perched(1800), ...perched(600)]);
    const lobs = [shot(82.7, 1), shot(97.3, 1)];
    expect(await forgivenessOf(blueprintOf(level), lobs, work)).toBeLessThan(FLUKE_BELOW);
    expect((await solved(await provedBy(level, lobs), work)).forgiveness).toBeGreaterThan(0.7);
  });

  describe('a bell that wins, beside two pigs that take a bird each', () => {
    const bell = block('bell', [1700, 500], [40, 400], 'stone', motion('fixed'));
    const pigs = [pig('near', [900, 980]), pig('behind', [100, 980])];
    const level = levelOf([ground(), sling(['red', 'red']), bell, ...pigs], {
      rules: [rule({ on: 'collision', object: 'bell', any: 'bird' }, [{ do: 'win' }])],
    });
    const proved = () => provedBy(level, [shotAt(level, [900, 980]), shotAt(level, [100, 980])]);

    test('a proof with two birds gives way to the one that the bot finds', async () => {
      expect((await solved(await proved(), work)).proof.shots).toHaveLength(1);
    });

    test('and to one of the shot map, when the bot has no shots left to look', { tags: 'slow' }, async () => {
      const file = putLevel(join(scratchFolder(), 'a.scene'), await proved());
      const birds = (...flags: string[]) =>
        toppleJson('solve', file, '--budget', '2', ...flags).json.shots.length;
      expect([birds(), birds('--map')]).toEqual([2, 1]);
    });
  });

  test('a win of the shot map is taken up where the bot has none', async () => {
    const solution = await solved(field, work, 0, undefined, { mappedWins: () => [[miss], [hit]] });
    expect(solution.proof.shots).toEqual([hit]);
  });
});

test('another seed draws other aiming errors and other random games', async () => {
  const errors = [0, 1, 2].flatMap((seed) =>
    withAimingError([shot(30, 0.8)], 20, seed).map((game) => JSON.stringify(game)),
  );
  expect(new Set(errors).size).toBe(60);
  const blueprint = blueprintOf(levelOf([ground(), sling(['red']), pig('pig', [900, 980])]));
  const [usual, fresh] = await Promise.all(
    [0, 1].map((seed) => new RandomGames(blueprint, work, seed).first(12)),
  );
  expect(fresh).not.toEqual(usual);
  expect(fresh!.slice(0, -1)).not.toEqual(usual!.slice(1));
});

test('the bot finds no win in engine-panic, whose pig is sealed in', async () => {
  expect(await solve(caseLevel('engine-panic'), work, 30)).toMatchObject({
    result: 'not_found',
    shotsTried: 30,
  });
});
