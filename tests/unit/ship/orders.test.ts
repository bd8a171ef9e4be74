import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPack } from '../../../src-main/runtime/index.ts';
import { replay } from '../../../src-shared/analysis/jobs/play.ts';
import { proofFrom } from '../../../src-shared/analysis/proof.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { topple, toppleJson } from '../../support/cli.ts';
import { jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { withScene } from '../../support/levels.ts';
import { errand, runHome } from '../../support/orders.ts';

function projectWithOrders() {
  const level = errand(['red']);
  const win = replay({ blueprint: blueprintOf(level), shots: [], orders: [runHome()] });
  const root = putProject({ errand: withScene(level, { proof: proofFrom(win, level, 'designer') }) });
  return { root, win, scene: join(root, 'levels/errand.scene') };
}

test('a proof with orders is verified, exported, and replayed by the runtime', { tags: 'slow' }, async () => {
  const { root, win, scene } = projectWithOrders();
  expect(jsonOf(scene).version).toBe('1.5');
  expect(topple(['verify', root]).status).toBe(0);
  const out = join(scratchFolder(), 'pack');
  expect(topple(['export', root, '--out', out]).status).toBe(0);
  const { levels } = await loadPack(async (file) => textOf(join(out, file)));
  const level = levels[0]!;
  const watched = level.start(level.proof!.shots, level.proof!.orders);
  expect(watched.order({ stickman: 'man', do: 'jump' })).toBe(false);
  while (watched.replaying) watched.step();
  expect([watched.outcome, watched.hash()]).toEqual(['won', win.hash]);

  const played = level.start();
  expect(played.stickmen()).toMatchObject([{ takesOrders: true }]);
  expect(() => played.order({ stickman: 'nobody', do: 'jump' })).toThrow('no stickman "nobody"');
  expect(() => played.order({ stickman: 'man', do: 'walk_to', x: NaN })).toThrow(RangeError);
  while (played.tick < 30) played.step();
  expect(played.order({ stickman: 'man', do: 'run_to', x: 1300 })).toBe(true);
  while (played.outcome === null && played.tick < 600) played.step();
  expect([played.orders, played.hash()]).toEqual([[runHome()], win.hash]);
  for (const game of [watched, played]) game.free();
});

test(
  'topple run replays what solve prints, and locates an order that no player could give',
  { tags: 'slow' },
  () => {
    const { root, win, scene } = projectWithOrders();
    const runWith = (input: unknown) =>
      topple(['run', scene, '--shots', put(join(root, 'input.json'), JSON.stringify(input))]);
    expect(runWith(toppleJson('solve', scene).json).stdout).toContain(win.hash);
    for (const [changes, place] of [
      [{ stickman: 'home' }, 'orders[0].stickman'],
      [{ do: 'ragdoll' }, 'orders[0].do'],
      [{ after_shots: 1 }, 'orders[0].after_shots'],
    ] as const) {
      const { status, stderr } = runWith({ orders: [{ ...runHome(), ...changes }] });
      expect([status, stderr]).toEqual([2, expect.stringContaining(place)]);
    }
  },
);
