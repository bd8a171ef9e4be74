import { describe, expect, test } from 'vitest';
import { targetArea } from '../../../src-shared/analysis/bot/random-player.ts';
import { searchForWin } from '../../../src-shared/analysis/bot/search.ts';
import { verifyLevel } from '../../../src-shared/analysis/gate.ts';
import { idleDetail, idleHarm } from '../../../src-shared/analysis/idle-text.ts';
import { checkIdle, checkScriptedMotion } from '../../../src-shared/analysis/idle.ts';
import { describeLoad, findLoads } from '../../../src-shared/analysis/load-bearing.ts';
import { explainNoWin } from '../../../src-shared/analysis/no-win.ts';
import { missingForGame, proofFrom } from '../../../src-shared/analysis/proof.ts';
import { bestCell } from '../../../src-shared/analysis/shot-map.ts';
import { highestScore, measureStars } from '../../../src-shared/analysis/stars.ts';
import type { Goal, Level, SceneObject, Shot } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { area, man, rule, walkTo } from '../../support/behaviours.ts';
import {
  aHostage,
  anUrn,
  coin,
  coinsOnAnArc,
  farApart,
  idol,
  idolsByAPit,
} from '../../support/goal-levels.ts';
import {
  block,
  ground,
  levelOf,
  motion,
  NOUNS,
  pig,
  sealedPig,
  sling,
  withScene,
} from '../../support/levels.ts';
import { play, shot, shotAt, work } from '../../support/runs.ts';

const MISS = shot(170, 0.3);

const game = (objects: SceneObject[], ...goals: Goal[]) =>
  levelOf([ground(), sling(['red']), ...objects], { goals });
const deliver = (...objects: string[]): Goal => ({ goal: 'deliver', objects, area: 'yard' });
const yard = (x: number) => ({ ...area('yard', [x, 950], [300, 100]), name: 'Yard' });
const replay = (level: Level, shots: Shot[]) =>
  work.pool.run('replay', { blueprint: blueprintOf(level), shots });

async function search(level: Level, budget: number) {
  return (await searchForWin(blueprintOf(level), { budget, hint: [] }, work)).best;
}

describe('the bot', () => {
  // Each budget is far less than blind shots would need.
  test.each<[string, Level, number]>([
    ['destroys a prop, and ignores the pig', anUrn(), 4],
    ['collects three coins with one bird', coinsOnAnArc(), 4],
    ['lobs over a stickman whom it must protect', aHostage(), 6],
    ['uses the blast of the project’s own projectile', farApart('mortar'), 6],
  ])('%s', async (_, level, budget) => {
    expect(play(level, (await search(level, budget)).shots).outcome).toBe('won');
  });

  test('delivers three idols, keeping each delivery for the next shot', { tags: 'slow' }, async () => {
    const { shots } = await search(idolsByAPit(), 60);
    expect([shots.length > 1, play(idolsByAPit(), shots).outcome]).toEqual([true, 'won']);
  });

  test('does not win that level with the built-in projectile', { tags: 'slow' }, async () => {
    expect(await search(farApart('bomb'), 100)).toMatchObject({ outcome: 'lost', goalsLeft: 1 });
  });

  test('pushes gently enough to stop a crate in a narrow yard', { tags: 'slow' }, async () => {
    const level = game([block('crate', [1000, 970], [60, 60], 'metal'), yard(1300)], deliver('crate'));
    expect(play(level, (await search(level, 40)).shots).outcome).toBe('won');
  });
});

test('a run that is cut short claims no win that harm to the protected would undo', async () => {
  const level = withScene(
    game([pig('foe', [800, 980]), pig('friend', [2200, 980])], { goal: 'protect', objects: ['friend'] }),
    {
      rules: [rule({ on: 'timer', seconds: 1 }, [{ do: 'remove', object: 'friend' }])],
    },
  );
  const input = { blueprint: blueprintOf(level), shots: [shotAt(level, [800, 975])] };
  expect(await replay(level, input.shots)).toMatchObject({ outcome: 'lost', goalsLeft: 0, failedGoal: 0 });
  expect(await work.pool.run('birdsToWin', input)).toBeNull();
});

test('a replay waits for a stickman who is still walking after the last shot', async () => {
  const walking = (to: number) => game([man(600, [walkTo(to)]), yard(2100)], deliver('man'));
  expect((await replay(walking(2100), [MISS])).outcome).toBe('won');
  expect((await replay(walking(1700), [MISS])).outcome).toBe('lost');
});

test('stars count what is collected, and not the pigs that no goal asks for', async () => {
  const level = game([coin('a', [900, 800]), coin('b', [900, 300]), pig('pig', [2200, 980])], {
    goal: 'collect',
    objects: ['a', 'b'],
    count: 1,
    points: 250,
  });
  const win = await replay(level, [shotAt(level, [900, 800])]);
  expect((await measureStars(blueprintOf(level), [win], work))[0]).toBe(250);
  expect(highestScore(blueprintOf(level))).toBe(5500);
});

test('the random player aims at fixed things to collect, and not at what is protected', () => {
  const level = game(
    [coin('a', [900, 500]), pig('friend', [2200, 980])],
    { goal: 'collect', objects: ['a'] },
    { goal: 'protect', objects: ['friend'] },
  );
  expect(targetArea(blueprintOf(level))).toEqual({ min: [888, 488], max: [912, 512] });
});

describe('with no shot', () => {
  const protect: Goal = { goal: 'protect', objects: ['friend'] };
  const underARock = (y: number) =>
    game(
      [
        pig('foe', [800, 980]),
        { ...pig('friend', [1500, 980]), name: 'Princess' },
        block('rock', [1500, y], [60, 60], 'metal'),
      ],
      protect,
    );

  test('the goal that wins is named, by Settle too', async () => {
    const level = game([idol('idol', [1500, 975]), yard(1500)], deliver('idol'));
    const idle = await checkScriptedMotion(blueprintOf(level), work);
    expect(idleDetail(idle!, level)).toContain('“Deliver Idol to Yard” is met and the level is won');
  });

  test('what is protected is named if it is destroyed, or only hurt', async () => {
    const [crushed, bruised] = [underARock(200), underARock(870)];
    expect(idleDetail(await checkIdle(blueprintOf(crushed), work), crushed)).toMatch(
      /Princess comes to harm after .* fails “Protect Princess”/,
    );
    expect(idleHarm(await checkIdle(blueprintOf(bruised), work), bruised)).toContain('Princess');
  });
});

test('a level has no game if a goal cannot be met, or there is only something to protect', () => {
  const objects = [idol('idol', [900, 975]), yard(1500), pig('friend', [2200, 980])];
  const missing = (goal: Goal) => missingForGame(game(objects, goal));
  expect(missing(deliver('idol'))).toBeNull();
  expect(missing({ ...deliver('idol', 'gone'), count: 1 })).toBeNull();
  expect(missing(deliver('idol', 'gone'))).toMatch(/^Goal 1 .* cannot be met/);
  expect(missing({ ...deliver('idol'), area: 'gone' })).toMatch(/^Goal 1 .* cannot be met/);
  expect(missing({ goal: 'protect', objects: ['friend'] })).toMatch(/^It has only protected pigs/);
});

describe('no win is explained', () => {
  const walls = sealedPig(1500).slice(0, 3);
  const loose = idol('it', [900, 975]);

  test.each<[string | null, Level]>([
    [null, game([loose, yard(1500)], deliver('it'))],
    ['fixed', game([{ ...loose, ...motion('fixed') }, yard(1500)], deliver('it'))],
    ['walled_off', game([loose, ...walls, area('yard', [1500, 950], [60, 60])], deliver('it'))],
    ['unbreakable', game([loose], { goal: 'destroy', objects: ['it'] })],
    ['sealed', game([coin('it', [1500, 950]), ...walls], { goal: 'collect', objects: ['it'] })],
  ])('by the obstacle %s', async (obstacle, level) => {
    const { survivors, unmet, advice } = await explainNoWin(level, [MISS], work);
    expect(survivors).toMatchObject([{ id: 'it', obstacle }]);
    expect(unmet).toEqual([expect.stringContaining('is not met: 0 of 1')]);
    expect(advice.map((sentence) => sentence.startsWith('Add a bird'))).toEqual([obstacle === null]);
  });

  test('by what came to harm', async () => {
    const { survivors, unmet } = await explainNoWin(aHostage(), [shotAt(aHostage(), [1380, 910])], work);
    expect(survivors).toContainEqual({ id: 'man', obstacle: null, fate: 'harmed' });
    expect(unmet[0]).toBe('“Protect Hostage” fails: Hostage comes to harm.');
  });

  test('by the gate, for a proof that delivers two idols of three', async () => {
    const level = game(
      [yard(1500), ...[1450, 1550, 2100].map((x, at) => idol(`idol${at}`, [x, 975]))],
      deliver('idol0', 'idol1', 'idol2'),
    );
    const proof = proofFrom(await replay(level, [MISS]), level, 'designer');
    expect(await verifyLevel(withScene(level, { proof }), work)).toMatchObject({
      proof: 'failed',
      failures: [expect.stringContaining('is not met: 2 of 3 delivered')],
    });
  });
});

test('the shot map tells what a shot does for the goals, and never calls a harmful shot the best', async () => {
  const probe = (level: Level, aim: Shot) =>
    work.pool.run('probeShot', { blueprint: blueprintOf(level), from: null, aim, taps: false });
  const coins = coinsOnAnArc();
  expect(await probe(coins, shotAt(coins, [600, 581]))).toMatchObject({
    collected: 1,
    achieved: 1,
    blocks: 0,
    victims: [],
  });
  const far = game([block('crate', [900, 960], [80, 80], 'metal'), yard(2200)], deliver('crate'));
  const push = await probe(far, shotAt(far, [860, 970]));
  expect([push.achieved, push.headway > 0]).toEqual([0, true]);
  const harmful = await probe(aHostage(), shotAt(aHostage(), [1380, 910]));
  expect([harmful.fails, bestCell([harmful, push])]).toEqual([0, 1]);
});

test('a load says which of the things that fall are in a goal', async () => {
  const level = game(
    [block('post', [900, 950], [60, 100]), idol('idol', [900, 875]), yard(1500)],
    deliver('idol'),
  );
  const { loads } = await findLoads(blueprintOf(level), work);
  expect(describeLoad(loads[0]!, NOUNS)).toBe('1 block (1 to deliver)');
});
