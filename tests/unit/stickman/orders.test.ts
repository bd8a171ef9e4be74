import { describe, expect, onTestFinished, test } from 'vitest';
import { Recording } from '../../../src-renderer/drawing/runs/recording.ts';
import { adoptWin } from '../../../src-shared/analysis/adopt-win.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { proveAndVerify, verifyLevel } from '../../../src-shared/analysis/gate.ts';
import { checkIdle } from '../../../src-shared/analysis/idle.ts';
import { replay } from '../../../src-shared/analysis/jobs/play.ts';
import { recheckProofs } from '../../../src-shared/analysis/merge-levels.ts';
import { explainNoWin } from '../../../src-shared/analysis/no-win.ts';
import { missingForGame, proofFreshness } from '../../../src-shared/analysis/proof.ts';
import { solve } from '../../../src-shared/analysis/solve.ts';
import { withWin } from '../../../src-shared/analysis/stars.ts';
import type { UntimedOrder } from '../../../src-shared/model/orders.ts';
import type { Level, Order, Shot } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { area, man, rule } from '../../support/behaviours.ts';
import { ground, levelOf, pig, prop, sling, withObject, withScene } from '../../support/levels.ts';
import { errand, runHome } from '../../support/orders.ts';
import { advance, play, shot, shotAt, start, work } from '../../support/runs.ts';

const MISS = shot(170, 1);
const bench = prop('bench', 'bench', [1000, 980]);

/** The pig must be shot, and the stickman sent home. */
const twoJobs = withScene(errand(['red', 'red'], pig('pig', [2000, 980])), {
  goals: [
    { goal: 'deliver', objects: ['man'], area: 'home' },
    { goal: 'destroy', objects: ['pig'] },
  ],
});
const HIT = shotAt(twoJobs, [2000, 980]);

async function proved(level: Level, shots: Shot[], orders: Order[]): Promise<Level> {
  const adoption = await adoptWin(level, shots, work, orders);
  if (adoption.result !== 'won') throw new Error('The level ends by itself.');
  return { ...level, scene: withWin(level.scene, adoption) };
}

describe('a run', () => {
  test('times each order from the launch before it, and any tick of it can be had again', () => {
    const level = errand(['red'], bench);
    const recording = new Recording(blueprintOf(level), []);
    onTestFinished(() => recording.run.free());
    const give = (order: Omit<UntimedOrder, 'stickman'>) =>
      recording.branch((run) => run.giveOrder({ stickman: 'man', ...order }));
    const hashes: string[] = [];
    for (let tick = 0; tick < 200; tick++) {
      if (tick === 30) give({ do: 'jump' });
      if (tick === 60) give({ do: 'walk_to', x: 600 });
      if (tick === 60) recording.branch((run) => run.launch(MISS));
      if (tick === 60) give({ do: 'run_to', x: 500 });
      if (tick === 120) give({ do: 'use', object: 'bench' });
      recording.step();
      hashes[tick + 1] = recording.run.hash();
    }
    const { orders, ordered } = recording.run;
    expect(ordered).toBe(false);
    expect(orders.map((order) => [order.do, order.after_shots, order.at])).toEqual([
      ['jump', 0, 0.5],
      ['walk_to', 0, 1],
      ['run_to', 1, 0],
      ['use', 1, 1],
    ]);
    for (const tick of [61, 1, 200, 31, 125, 60, 200]) {
      recording.seek(tick);
      expect([tick, recording.run.hash()]).toEqual([tick, hashes[tick]]);
    }
    expect(recording.run.orders).toEqual(orders);
  });

  test.each<[string, object]>([
    ['to another stickman', { stickman: 'other', do: 'jump' }],
    ['to nobody', { stickman: 'constructor', do: 'jump' }],
    ['of another kind', { stickman: 'man', do: 'ragdoll' }],
    ['to walk nowhere', { stickman: 'man', do: 'walk_to' }],
    ['to use a spot that is not there', { stickman: 'man', do: 'use', object: 'bench', spot_index: 9 }],
  ])('refuses an order %s', (_name, order) => {
    withRun(start(errand([], bench, man(500, [], { stage_object_id: 'other' }))), (run) => {
      expect([run.giveOrder(order as UntimedOrder), run.orders]).toEqual([false, []]);
    });
  });

  test(
    'is not lost with the last shot while an order may win it, and is lost when none can',
    { tags: 'slow' },
    () => {
      withRun(start(errand(['red'])), (run) => {
        run.launch(MISS);
        advance(run, 15);
        expect([run.phase, run.outcome, run.mayWinByOrders]).toEqual(['free', null, true]);
        run.giveOrder(runHome());
        advance(run, 5);
        expect(run.outcome).toBe('won');
      });
      const objects = [
        ground(),
        sling(['red']),
        man(700, [], { takes_orders: true }),
        pig('pig', [2000, 980]),
      ];
      expect(play(levelOf(objects), [MISS]).outcome).toBe('lost');
      const lever = rule({ on: 'enter', object: 'lever', any: 'stickman' }, [
        { do: 'remove', object: 'pig' },
      ]);
      const level = levelOf([...objects, area('lever', [1300, 900], [200, 200])], { rules: [lever] });
      const game = { blueprint: blueprintOf(level), shots: [MISS] };
      expect(replay(game).outcome).toBeNull();
      expect(replay({ ...game, orders: [runHome(45, 1)] }).outcome).toBe('won');
    },
  );

  test('holds a shot back until the orders before it have been given', () => {
    const { shots } = replay({ blueprint: blueprintOf(twoJobs), shots: [HIT], orders: [runHome(2)] });
    expect(shots[0]!.wait).toBe(2);
  });
});

describe('a proof with orders', () => {
  test('needs no shot, and the bot says why it has none', async () => {
    const level = errand();
    expect(missingForGame(level)).toBeNull();
    expect((await checkIdle(blueprintOf(level), work)).outcome).toBeNull();
    expect(await solve(level, work)).toMatchObject({ result: 'not_found', shotsTried: 0 });
    expect((await explainNoWin(level, [], work)).advice).toEqual([
      expect.stringContaining('gives no orders'),
    ]);
    const won = await proved(level, [], [runHome()]);
    expect(won.scene.proof).toMatchObject({ by: 'designer', shots: [], orders: [runHome()] });
    expect(await verifyLevel(won, work)).toMatchObject({ proof: 'valid', failures: [], warnings: [] });
  });

  test(
    'loses its needless shot, survives aiming error, and is kept by the bot and by a merge',
    { tags: 'slow' },
    async () => {
      const won = await proved(twoJobs, [MISS, { ...HIT, wait: 3 }], [runHome(2, 1)]);
      const { proof, stars } = won.scene;
      expect(proof).toMatchObject({ shots: [{ power: HIT.power }], orders: [runHome(2, 0)] });
      expect(stars![2]).toBeGreaterThan(0);
      const solution = await solve(won, work);
      expect(solution).toMatchObject({ result: 'won', proof, losingPauses: undefined });
      expect(solution.result === 'won' && solution.forgiveness).toBeGreaterThan(0.5);
      expect((await proveAndVerify(won, work)).verdict).toMatchObject({ failures: [], warnings: [] });

      const merged = withScene(won, { objects: [...won.scene.objects, prop('seat', 'bench', [100, 980])] });
      const versions = { base: twoJobs.scene, ours: won.scene, theirs: merged.scene };
      const scene = await recheckProofs(merged, versions, work);
      expect([proofFreshness({ ...merged, scene }), scene.proof!.orders]).toEqual(['current', proof!.orders]);
    },
  );

  test('drops orders that it does not need', { tags: 'slow' }, async () => {
    const level = withScene(twoJobs, { goals: [] });
    expect((await proved(level, [HIT], [runHome()])).scene.proof).not.toHaveProperty('orders');
  });

  test(
    'fails if it orders a stickman who takes none, though it would win without',
    { tags: 'slow' },
    async () => {
      const won = await proved(errand([], man(400, [], { stage_object_id: 'other' })), [], [runHome()]);
      const orders = [{ ...runHome(0), stickman: 'other' }, runHome()];
      const { proof, failures } = await verifyLevel(
        withScene(won, { proof: { ...won.scene.proof!, orders } }),
        work,
      );
      expect([proof, failures]).toEqual([
        'failed',
        [expect.stringContaining('"other" does not take orders')],
      ]);
    },
  );

  test(
    'goes stale when what it names is deleted, and not when that is renamed',
    { tags: 'slow' },
    async () => {
      const sit: Order = {
        stickman: 'man',
        do: 'use',
        object: 'bench',
        spot_index: 0,
        after_shots: 0,
        at: 0,
      };
      const won = await proved(errand([], { ...bench, position: [1300, 980] }), [], [sit]);
      const spots = bench.use_spots.map((spot) => ({ ...spot, name: `${spot.name} too` }));
      expect(proofFreshness(withObject(won, 'bench', { name: 'Seat', use_spots: spots }))).toBe('current');
      const bare = withScene(won, { objects: errand().scene.objects });
      expect(proofFreshness(bare)).toBe('stale');
      expect((await solve(bare, work)).result).toBe('not_found');
    },
  );

  test('the key is in the fingerprint only when it is on', () => {
    const [absent, off, on] = [undefined, false, true].map((takes) =>
      fingerprintOf(withObject(errand(), 'man', { takes_orders: takes })),
    );
    expect([off === absent, on === absent]).toEqual([true, false]);
  });
});
