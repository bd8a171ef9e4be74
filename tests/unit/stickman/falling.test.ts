import { describe, expect, it } from 'vitest';
import type { Action } from '../../../src-shared/model/scene.ts';
import type { Run } from '../../../src-shared/sim/run.ts';
import { actionSpecOf } from '../../../src-shared/sim/stickman/spec.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { block, ground, GROUND_Y, levelOf, motion } from '../../support/levels.ts';
import { film, land, ledge, man, rule, runTo, wait, walkTo } from '../../support/behaviours.ts';

const offLedge = (height: number, actions: Action[], ...more: ReturnType<typeof block>[]) =>
  levelOf([ledge(500, height), ...more, man([300, GROUND_Y - height], actions)]);

const dropped = (height: number, actions: Action[] = []) =>
  levelOf([ground(), man([600, GROUND_Y - height], actions)]);

const orderAt = (tick: number, action: Action) => (run: Run) => {
  if (run.tick === tick) run.order('man', actionSpecOf(action, hierarchyOf([])));
};

/** How often a series changes direction. */
const turnsIn = (values: number[]) =>
  values.filter((value, at) => at > 1 && (value - values[at - 1]!) * (values[at - 1]! - values[at - 2]!) < 0)
    .length;

describe('in the air', () => {
  it.each([
    [walkTo, 160],
    [runTo, 400],
  ])('leaves a ledge in an arc, his speed decaying at 4.0 a second', (go, speed) => {
    const { frames, tickOf } = film(offLedge(400, [go(1500)]), 3);
    const [left, landed] = [tickOf('airborne'), tickOf('landed')];
    expect(frames[left]!.position[0]).toBeGreaterThan(500);
    expect(frames[left]!.velocity[0]).toBeCloseTo(speed, 6);
    for (let ticks = 1; left + ticks < landed; ticks++) {
      const [across, down] = frames[left + ticks]!.velocity;
      expect(across).toBeCloseTo(speed * Math.exp((-4 * ticks) / 60), 6);
      expect(down).toBeCloseTo(20 * ticks, 6);
    }
    expect(frames[landed]!.position[0] - 500).toBeGreaterThan(speed / 4.5);
  });

  it('raises his hands as the fall quickens, and flutters hands and feet in anti-phase at 12 Hz', () => {
    const { frames, tickOf } = film(dropped(2000), 2);
    const lift = (tick: number) => frames[tick]!.joints.head[1] - frames[tick]!.joints.nearHand[1];
    expect(lift(5)).toBeLessThan(-20);
    expect(lift(50)).toBeGreaterThan(15);
    const second = frames.slice(45, 105);
    expect(tickOf('landed')).toBeGreaterThan(105);
    for (const [near, far] of [
      ['nearHand', 'farHand'],
      ['nearFoot', 'farFoot'],
    ] as const) {
      const [a, b] = [near, far].map((joint) => second.map(({ joints }) => joints[joint][0])) as [
        number[],
        number[],
      ];
      expect(turnsIn(a) / 2).toBeGreaterThanOrEqual(11);
      expect(turnsIn(a) / 2).toBeLessThanOrEqual(12);
      expect(Math.max(...a) - Math.min(...a)).toBeGreaterThan(10);
      for (let at = 1; at < a.length; at++)
        expect((a[at]! - a[at - 1]!) * (b[at]! - b[at - 1]!)).toBeLessThan(0.01);
    }
  });

  it('loses his horizontal speed on a wall, which is scored as a hit', () => {
    const wall = block('wall', [580, 700], [40, 600], 'metal', {
      ...motion('fixed'),
      wobble_on_impact: true,
    });
    const { frames, all, tickOf } = film(offLedge(400, [runTo(1500)], wall), 2);
    const [hit] = all('hit').filter(({ other }) => other === 'wall');
    const stopped = frames.findIndex(({ mode, velocity }) => mode === 'air' && velocity[0] === 0);
    expect(hit!.tick).toBeGreaterThan(tickOf('airborne'));
    expect(stopped).toBeLessThan(tickOf('landed'));
    expect(frames[stopped]!.position[0]).toBeCloseTo(543.5, 6);
    expect(frames[tickOf('landed')]!.position[0]).toBeCloseTo(543.5, 6);
    expect(all('wobble').map(({ id }) => id)).toEqual(['wall']);
  });

  it('keeps a busy hand in its pose while the other flails', () => {
    const floor = block('floor', [600, 0], [200, 20], 'metal', motion('fixed'));
    const level = levelOf([ground(), floor, man([600, -10], [{ do: 'say', text: 'Hello', seconds: 5 }])], {
      rules: [rule({ on: 'timer', seconds: 0.5 }, [{ do: 'remove', object: 'floor' }])],
    });
    const falling = film(level, 1.7).frames.slice(75);
    expect(falling.every(({ mode }) => mode === 'air')).toBe(true);
    for (const { joints } of falling) {
      expect(joints.nearHand[1]).toBeGreaterThan(joints.head[1]);
      expect(joints.farHand[1]).toBeLessThan(joints.head[1]);
    }
    expect(turnsIn(falling.map(({ joints }) => joints.nearHand[0] - joints.shoulder[0]))).toBe(0);
  });

  it('slides down what is too steep to stand on', () => {
    const cliff = land([
      [0, 600],
      [500, 600],
      [700, GROUND_Y],
      [2400, GROUND_Y],
    ]);
    const { last, all } = film(levelOf([cliff, man([400, 600], [walkTo(900)])]), 5);
    expect(all('airborne')).toHaveLength(1);
    expect(all('landed')).toHaveLength(1);
    expect(last.position).toEqual([900, GROUND_Y]);
  });
});

describe('landing', () => {
  const hipHeights = (height: number) => {
    const { frames, tickOf } = film(dropped(height), 2);
    return frames
      .slice(tickOf('landed'), tickOf('landed') + 22)
      .map(({ joints }) => GROUND_Y - joints.pelvis[1]);
  };

  it('compresses for 0.08 s, deeper from higher, and recovers over 0.22 s on a sine-out curve', () => {
    const hips = hipHeights(400);
    const depth = hips[0]! - hips[5]!;
    expect(Math.min(...hips)).toBe(hips[5]);
    expect(depth).toBeGreaterThan(30);
    for (let tick = 5; tick <= 18; tick++) {
      const left = depth * (1 - Math.sin((Math.PI / 2) * ((tick - 5) / 13)));
      expect(Math.abs(hips[0]! - hips[tick]! - left)).toBeLessThan(0.6);
    }
    expect(Math.min(...hipHeights(80))).toBeGreaterThan(hips[5]! + 10);
  });

  it('does not compress below the minimum speed', () => {
    expect(Math.min(...hipHeights(30))).toBeGreaterThan(76);
  });

  it('bends the knees with each foot locked at its own height on a slope', () => {
    const { frames, tickOf } = film(
      levelOf([
        land([
          [0, 400],
          [1000, 1000],
        ]),
        man([500, 400]),
      ]),
      2,
    );
    const landing = frames.filter(({ mode }) => mode === 'landing');
    const { joints: first } = frames[tickOf('landed')]!;
    expect(landing).toHaveLength(18);
    for (const foot of ['nearFoot', 'farFoot'] as const) {
      expect(first[foot][1]).toBeCloseTo(400 + 0.6 * first[foot][0], 6);
      for (const { joints } of landing) expect(joints[foot]).toEqual(first[foot]);
    }
    expect(landing[5]!.joints.nearKnee[0] - first.nearKnee[0]).toBeGreaterThan(10);
  });

  it('holds the queue from the ledge to the end of the recovery, and then drops nothing', () => {
    const { frames, all, tickOf } = film(
      offLedge(300, [walkTo(700), { do: 'say', text: 'Phew', seconds: 0.2 }, wait(0.1), walkTo(800)]),
      6,
    );
    const landed = tickOf('landed');
    expect(frames[landed + 17]!.position).toEqual(frames[landed]!.position);
    expect(frames[landed + 19]!.position[0]).toBeGreaterThan(frames[landed]!.position[0]);
    expect(all('action_done').map(({ source, reason }) => [source, reason])).toEqual(
      [0, 1, 2, 3].map((source) => [source, undefined]),
    );
  });

  it.each([
    ['in the air', 10],
    ['mid-landing', 45],
  ])('keeps a new action that comes %s at the front of the queue', (_when, tick) => {
    const { frames, all, tickOf } = film(dropped(300, [walkTo(700)]), 4, [], orderAt(tick, wait(0)));
    expect(frames[tick]!.mode).toBe(tick === 10 ? 'air' : 'landing');
    expect(all('action_done').map(({ source }) => source)).toEqual(['order', 0]);
    expect(tickOf('action_done')).toBe(tickOf('landed') + 18);
  });

  it.each([10, 45])('lets only a ragdoll interrupt, at tick %i', (tick) => {
    const { tickOf, last } = film(dropped(300, [walkTo(700)]), 9, [], orderAt(tick, { do: 'ragdoll' }));
    expect(tickOf('ragdoll')).toBe(tick + 1);
    expect(last.position[0]).toBe(700);
  });

  it('ragdolls from a drop of over 600 units, and not from less', () => {
    expect(film(dropped(570), 2).all('ragdoll')).toEqual([]);
    const { all, last } = film(dropped(630), 7);
    expect(all('ragdoll')).toEqual([expect.objectContaining({ cause: 'fall' })]);
    expect(last.mode).toBe('ground');
  });

  it('ends every action with a reason when he falls out of the world', () => {
    const { all, last } = film(
      levelOf([
        land([
          [0, GROUND_Y],
          [500, GROUND_Y],
        ]),
        man(400, [walkTo(900), wait(1)]),
      ]),
      3,
    );
    expect(all('action_done').map(({ reason }) => reason)).toEqual(['gone', 'gone']);
    expect(all('destroyed')).toEqual([expect.objectContaining({ id: 'man', by: 'left_world' })]);
    expect(last.mode).toBe('gone');
  });
});

describe('jumping', () => {
  it('goes straight up from standing, and carries a run on', () => {
    const standing = film(levelOf([ground(), man(300, [{ do: 'jump' }])]), 2);
    expect(GROUND_Y - Math.min(...standing.frames.map(({ position }) => position[1]))).toBeGreaterThan(80);
    expect(standing.last.position).toEqual([300, GROUND_Y]);
    expect(
      film(levelOf([ground(), man(300, [runTo(600), { do: 'jump' }])]), 3).last.position[0],
    ).toBeGreaterThan(680);
  });

  it.each([440, 543])('lands on a high prop from x = %i', (x) => {
    const box = block('box', [600, 940], [80, 120], 'stone', motion('fixed'));
    const { last, all } = film(levelOf([ground(), box, man(x, [{ do: 'jump', x: 600 }])]), 2);
    expect(last.position[1]).toBe(880);
    expect(Math.abs(last.position[0] - 600)).toBeLessThan(5);
    expect(all('action_done')[0]!.reason).toBeUndefined();
  });

  it.each([
    ['too_far', 900, []],
    ['missed', 700, [block('wall', [600, 800], [40, 400], 'metal', motion('fixed'))]],
  ])('gives the reason %s', (reason, x, walls) => {
    expect(
      film(levelOf([ground(), ...walls, man(500, [{ do: 'jump', x }])]), 2).all('action_done')[0]!.reason,
    ).toBe(reason);
  });
});
