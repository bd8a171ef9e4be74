import { describe, expect, test } from 'vitest';
import type { Match } from '../../../src-renderer/player/stage/match.ts';
import { Gestures } from '../../../src-renderer/player/stage/pointer.ts';
import { replay } from '../../../src-shared/analysis/jobs/play.ts';
import { proofFrom } from '../../../src-shared/analysis/proof.ts';
import { distance, subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { ground, levelOf, pig, prop, sling, withScene } from '../../support/levels.ts';
import { matchOf } from '../../support/match.ts';
import { errand, runHome } from '../../support/orders.ts';

const SCREEN: Vec = [1280, 720];
const HIS_CHEST: Vec = [700, 890];

const range = () => levelOf([ground(), sling(['chuck', 'red']), pig('pig', [2000, 980])]);

function pass(match: Match, seconds: number) {
  for (let frame = 0; frame < seconds * 20; frame++) match.advance(1 / 20, SCREEN);
}

async function playerOf(level: Level) {
  const match = await matchOf(level);
  pass(match, 0.5);
  const gestures = new Gestures(match);
  const touch = (at: Vec, id = 1, main = true) => ({ id, at, main });
  const drag = (from: Vec, to: Vec, main = true) => {
    gestures.press(touch(from, 1, main));
    gestures.move(touch(to));
    gestures.lift(touch(to));
  };
  const click = (point: Vec) => {
    const at = times(subtract(point, match.view.min), 1 / match.pixel);
    drag(at, [at[0] + 3, at[1]]);
  };
  return { match, gestures, touch, drag, click, run: match.session.run };
}

describe('looking around', () => {
  test('a pinch fires nothing, whichever finger is lifted first, and keeps its middle in place', async () => {
    const { match, gestures, touch, run } = await playerOf(range());
    const [middle, pixel] = [match.pointAt([600, 500]), match.pixel];
    gestures.press(touch([560, 500]));
    gestures.move(touch([500, 500]));
    gestures.press(touch([700, 500], 2));
    gestures.move(touch([400, 500]));
    gestures.move(touch([800, 500], 2));
    match.advance(0, SCREEN);
    expect(match.pixel).toBeCloseTo(pixel / 2);
    expect(distance(match.pointAt([600, 500]), middle)).toBeLessThan(1);
    gestures.lift(touch([800, 500], 2));
    gestures.move(touch([200, 600]));
    gestures.lift(touch([200, 600]));
    expect([run.shots, match.status.lookingAround]).toEqual([[], true]);
  });

  test('zooming with no pointer keeps the ground in sight', async () => {
    const { match } = await playerOf(range());
    for (let press = 0; press < 4; press++) match.look({ zoom: 1.25 });
    match.advance(0, SCREEN);
    expect(match.view.max[1]).toBeGreaterThan(1000);
  });

  test('a drag aims the same at any zoom, and the camera takes over at the shot', async () => {
    const [plain, zoomed] = [await playerOf(range()), await playerOf(range())];
    zoomed.match.look({ zoom: 3 });
    zoomed.drag([600, 300], [300, 300], false);
    expect([zoomed.run.shots, zoomed.match.status.lookingAround]).toEqual([[], true]);
    for (const { drag, match } of [plain, zoomed]) {
      drag([600, 300], [500, 340]);
      pass(match, 1);
    }
    expect(plain.run.shots).toHaveLength(1);
    expect([zoomed.run.shots, zoomed.run.hash()]).toEqual([plain.run.shots, plain.run.hash()]);
    expect(zoomed.match.status.lookingAround).toBe(false);
  });
});

describe('orders', () => {
  test('clicks select and send, a drag still fires, and a tap in flight is only the ability', async () => {
    const { match, drag, click, run } = await playerOf(
      errand(['chuck'], prop('bench', 'bench', [1000, 980])),
    );
    click([900, 900]);
    expect(run.orders).toEqual([]);
    click(HIS_CHEST);
    click([1000, 975]);
    click([500, 700]);
    expect(run.orders).toMatchObject([
      { do: 'use', object: 'bench' },
      { do: 'walk_to', x: 500 },
    ]);
    drag([600, 300], [560, 450]);
    pass(match, 0.2);
    click([1300, 900]);
    click([1300, 900]);
    expect([run.orders.length, run.shots]).toEqual([
      2,
      [expect.objectContaining({ ability_at: expect.any(Number) })],
    ]);
  });

  test('the marker stops at a use spot on its way', async () => {
    const { match, run } = await playerOf(
      errand(['red'], prop('bench', 'bench', [770, 980], { use_spots: [{ pose: 'sit' }] })),
    );
    match.orders.moveMarker(1);
    match.orders.moveMarker(1);
    match.orders.send();
    expect(run.orders).toMatchObject([{ do: 'use', object: 'bench', spot_index: 0 }]);
  });

  test(
    'a game with nothing to fire waits for them, and its solution ends as the proof does',
    { tags: 'slow' },
    async () => {
      const level = errand();
      const { match, click } = await playerOf(level);
      pass(match, 1);
      expect(match.status).toMatchObject({ ending: null, orders: { onlyOrders: true, selected: true } });
      match.orders.choose('run_to');
      click([1300, 950]);
      pass(match, 4);
      expect(match.status.ending).toMatchObject({ stars: 1 });

      const win = replay({ blueprint: blueprintOf(level), shots: [], orders: [runHome(4)] });
      const solution = await matchOf(
        withScene(level, { proof: proofFrom(win, level, 'designer') }),
        false,
        'solution',
      );
      pass(solution, 5);
      expect(solution.status.ending).toMatchObject({ stars: 1, hash: win.hash });
    },
  );
});
