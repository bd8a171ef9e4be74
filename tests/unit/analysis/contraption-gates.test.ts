import { describe, expect, test } from 'vitest';
import { forecast } from '../../../src-shared/analysis/forecast.ts';
import { verifyLevel } from '../../../src-shared/analysis/gate.ts';
import { motionDetail } from '../../../src-shared/analysis/idle-text.ts';
import { checkIdle } from '../../../src-shared/analysis/idle.ts';
import { findLoads } from '../../../src-shared/analysis/load-bearing.ts';
import { explainNoWin } from '../../../src-shared/analysis/no-win.ts';
import { isInRange } from '../../../src-shared/analysis/reach.ts';
import { Reviewer, type Review } from '../../../src-shared/analysis/review.ts';
import { settle, troubledBy } from '../../../src-shared/analysis/settle.ts';
import { gridFor } from '../../../src-shared/analysis/shot-map.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { rule } from '../../support/behaviours.ts';
import { downwind, slowPress, underAPlug, windmill } from '../../support/contraption-levels.ts';
import { ball, hang, join, mover, pin, weld, zone } from '../../support/contraptions.ts';
import {
  block,
  ground,
  levelOf,
  pig,
  sealedPig,
  sling,
  withObject,
  withScene,
} from '../../support/levels.ts';
import { play, shot, shotAt, work } from '../../support/runs.ts';

/** It weighs 60 N. */
const weight = ball('weight', [1300, 400], 40, { mass: 5 });

async function reviewOf(level: Level): Promise<Review> {
  const reviews: Review[] = [];
  for await (const review of new Reviewer().review(level, work)) reviews.push(review);
  return reviews.at(-1)!;
}

describe('a joint that would break by itself', () => {
  const hung = (limit: number, from: [number, number] = [1300, 200]) =>
    levelOf([weight, hang('rope', weight, from, { breaks_at: limit })]);
  const MESSAGE = /^Rope starts overloaded: it bears up to 6\d N and breaks at 40 N\./;

  test('is named by Settle at once, with its load and its limit', async () => {
    const settlement = await settle(hung(40), work);
    expect(settlement).toMatchObject({ atRest: false, seconds: 4, stillMoving: [], moved: [] });
    expect(settlement.overloads).toEqual([{ id: 'rope', load: expect.closeTo(60, -0.5), limit: 40 }]);
    expect(troubledBy(settlement)).toEqual(['rope']);
  });

  test('fails verify, which does not send the designer to Settle, and is listed in Problems', async () => {
    expect((await verifyLevel(hung(40), work)).failures).toEqual([expect.stringMatching(MESSAGE)]);
    expect((await reviewOf(hung(40))).diagnoses).toEqual([
      { kind: 'overloaded', severity: 'warning', message: expect.stringMatching(MESSAGE), ids: ['rope'] },
    ]);
  });

  test('is not blamed for a swing that Settle takes away', async () => {
    expect(await settle(hung(75, [1000, 400]), work)).toMatchObject({ atRest: true, overloads: [] });
  });
});

describe('Settle', () => {
  test('holds a selected part that is welded to an unselected one', async () => {
    const [post, arm] = [block('post', [1000, 500], [40, 40]), block('arm', [1220, 500], [400, 20], 'stone')];
    const level = levelOf([ground(), post, arm, weld('weld', arm, post)]);
    expect(await settle(level, work, ['arm'])).toMatchObject({ atRest: true, moved: [] });
  });

  test('hangs a selected weight from an unselected beam', async () => {
    const beam = block('beam', [1000, 400], [200, 20]);
    const level = levelOf([
      ground(),
      beam,
      weight,
      join('rope', 'rope', weight, weight.position, beam, beam.position),
    ]);
    expect((await settle(level, work, ['weight'])).moved).toMatchObject([
      { id: 'weight', to: { position: [expect.closeTo(1000, -0.5), expect.closeTo(700, -0.5)] } },
    ]);
  });

  test('leaves in place what is jointed to a body that falls out of the world', async () => {
    const [crate, bob] = [block('crate', [2200, 700], [160, 160], 'stone'), ball('bob', [2700, 700], 10)];
    const loose = block('loose', [500, 900], [40, 40]);
    const line = join('line', 'rope', bob, bob.position, crate, crate.position, { length: 2000 });
    const { moved, lost } = await settle(levelOf([ground(), crate, bob, loose, line]), work);
    expect([lost, moved.map(({ id }) => id)]).toEqual([['bob'], ['loose']]);
  });

  test('the ghost of a pendulum hangs where Settle puts it', async () => {
    expect(await forecast(levelOf([weight, hang('rope', weight, [1000, 400])]), work)).toMatchObject([
      { id: 'weight', position: [expect.closeTo(1000, -1), expect.closeTo(700, -1)] },
    ]);
  });
});

describe('with no shot fired', () => {
  const game = [ground(), sling(['red']), pig('pig', [2300, 980])];
  const arm = block('arm', [1500, 700], [560, 20], 'metal');

  test('a windmill is at rest, moves by design and gets no warning', async () => {
    const level = levelOf([...game, ...windmill([1500, 400], 90)]);
    const idle = await checkIdle(blueprintOf(level), work);
    expect(idle).toEqual({ outcome: null, rule: null, seconds: 34, moving: ['cross', 'sail'] });
    expect(motionDetail(idle.moving, level)).toMatch(/^Moving in PLAY before any shot/);
    expect(await verifyLevel(level, work)).toMatchObject({ atRest: true, warnings: [] });
  });

  test('a sail that smashes a tower is warned of', async () => {
    const tower = block('tower', [1500, 940], [30, 120], 'ice', { name: 'Tower' });
    const level = levelOf([
      ...game,
      arm,
      tower,
      pin('hub', arm, null, arm.position, { motor: { speed: 120 } }),
    ]);
    const message = expect.stringMatching(/^With no shot fired, the level damages or loses Tower\./);
    expect((await verifyLevel(level, work)).warnings).toEqual([message]);
    expect((await reviewOf(level)).diagnoses).toMatchObject([{ kind: 'self_harm', message, ids: ['tower'] }]);
  });

  test('a slow sail that takes over a minute to reach a switch is caught', async () => {
    const level = levelOf(
      [
        ...game,
        arm,
        block('switch', [1500, 970], [30, 60]),
        pin('hub', arm, null, arm.position, { motor: { speed: 1 } }),
      ],
      { rules: [rule({ on: 'collision', object: 'switch', other: 'arm' }, [{ do: 'win' }])] },
    );
    const { outcome, seconds } = await checkIdle(blueprintOf(level), work);
    expect([outcome, seconds > 60]).toEqual(['won', true]);
  });
});

test('the loads include what falls if a rope goes, and not a spare rope', async () => {
  const level = underAPlug(true);
  const spare = hang('spare', weight, [1300, 100], { length: 305 });
  const more = withScene(level, {
    objects: [...level.scene.objects, weight, hang('line', weight, [1300, 200]), spare],
  });
  const { loads } = await findLoads(blueprintOf(more), work);
  expect(loads.filter(({ falls }) => falls.length > 0)).toEqual([{ id: 'rope', falls: ['plug'], pigs: 0 }]);
  expect(loads.map(({ id }) => id)).toEqual(expect.arrayContaining(['line', 'spare']));
});

test('the shot map covers a rope behind the slingshot', () => {
  const behind = ball('behind', [100, 500], 20);
  const level = levelOf([
    ground(),
    sling(['red']),
    pig('pig', [900, 980]),
    behind,
    hang('rope', behind, [100, 200], { cuttable: true }),
  ]);
  expect(gridFor(blueprintOf(level)).angles.at(-1)).toBeGreaterThan(150);
});

describe('the advice on no win', () => {
  const why = (level: Level) => explainNoWin(level, [shot(170, 1)], work);
  const inRange = (level: Level) => isInRange(blueprintOf(level).sling!, blueprintOf(level), [3560, 980]);

  test('goes by the range in the wind, also where a rule turns it on', async () => {
    const off = withObject(downwind(700), 'wind', { starts_off: true });
    const switched = withScene(off, {
      rules: [rule({ on: 'timer', seconds: 5 }, [{ do: 'start', object: 'wind' }])],
    });
    expect([downwind(700), off, switched].map(inRange)).toEqual([true, false, true]);
    expect(await why(off)).toMatchObject({
      survivors: [{ obstacle: 'out_of_range' }],
      advice: [expect.stringMatching(/starts off, and no rule starts it/), expect.stringMatching(/range/)],
    });
  });

  test('calls a pig sealed only if no contraption is in there with it', async () => {
    const sealed = [ground(), sling(['red']), ...sealedPig(1200)];
    const inside = ball('inside', [1200, 920], 12);
    const levels = [
      [weight, hang('rope', weight, [1300, 200])],
      [inside, hang('rope', inside, [1200, 500], { cuttable: true })],
      [zone('fan', [1200, 950], [60, 60], { force: [0, -100] })],
    ].map((more) => levelOf([...sealed, ...more]));
    const reports = await Promise.all(levels.map(why));
    expect(reports.map(({ survivors }) => survivors[0]!.obstacle)).toEqual(['sealed', null, null]);
  });

  test('takes a mover for a door, not a wall', async () => {
    const door = mover('lid', [1200, 860], [180, 40], { path: { points: [[0, -300]] } });
    const level = levelOf([
      ground(),
      sling(['red']),
      ...sealedPig(1200).filter((part) => part.stage_object_id !== 'lid'),
      door,
    ]);
    expect((await why(level)).survivors).toEqual([{ id: 'pig', obstacle: null }]);
  });

  test('says when no rope can be cut', async () => {
    expect((await why(underAPlug(false))).advice[0]).toMatch(/^Birds pass through every rope/);
    expect((await why(underAPlug(true))).advice).toEqual(['Add a bird, or open the structure up.']);
  });
});

test.each([
  ['a replay', ['red', 'red'], 5],
  ['the last shot', ['red'], 3],
])('%s waits for a mover through its pauses', (_, birds, pause) => {
  const path = {
    points: [
      [100, 0],
      [150, 0],
      [1100, 0],
    ],
    speed: 400,
    pause,
    mode: 'once',
    starts_off: true,
  };
  const level = withObject(withObject(slowPress(), 'press', { path }), 'sling', { birds });
  expect(play(level, [shotAt(level, [800, 700])]).outcome).toBe('won');
});
