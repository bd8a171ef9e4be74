import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import type { Group } from '../../../src-shared/model/scene.ts';
import { BUILD } from '../../../src-shared/sim/stickman/measures.ts';
import { reach } from '../../../src-shared/sim/stickman/rig.ts';
import { block, ground, GROUND_Y, levelOf, motion, prop } from '../../support/levels.ts';
import { film, land, man, runTo, wait, walkTo } from '../../support/behaviours.ts';

const FEET = ['nearFoot', 'farFoot'] as const;

/** Ground that rises at so many degrees from x = 500 to a plateau 200 units up. */
function ramp(degrees: number) {
  const top = 500 + 200 / Math.tan((degrees * Math.PI) / 180);
  return land([
    [0, GROUND_Y],
    [500, GROUND_Y],
    [top, 800],
    [2400, 800],
  ]);
}

const kerb = (height: number) =>
  land([
    [0, GROUND_Y],
    [500, GROUND_Y],
    [500, GROUND_Y - height],
    [2400, GROUND_Y - height],
  ]);

describe('two-bone IK', () => {
  it('keeps both bones whole, and reaches whatever is in reach', () => {
    const coordinate = fc.double({ min: -120, max: 120, noNaN: true });
    fc.assert(
      fc.property(coordinate, coordinate, fc.constantFrom(-1, 1), (x, y, bend) => {
        const [middle, end] = reach([0, 0], [x, y], 40, bend);
        expect(distance([0, 0], middle)).toBeCloseTo(40, 6);
        expect(distance(middle, end)).toBeCloseTo(40, 6);
        expect(distance(end, [x, y])).toBeCloseTo(Math.max(0, Math.hypot(x, y) - 80), 6);
      }),
    );
  });

  it('bends a knee the way that he faces', () => {
    expect(reach([0, 0], [0, 60], 40, 1)[0][0]).toBeGreaterThan(20);
    expect(reach([0, 0], [0, 60], 40, -1)[0][0]).toBeLessThan(-20);
  });
});

describe('on the ground', () => {
  it('stands 160 units tall, breathes, and stays where he is', () => {
    const { frames, events } = film(levelOf([ground(), man(300)]), 4);
    const tops = frames.map(({ joints }) => GROUND_Y - joints.head[1] + BUILD.head);
    expect(Math.min(...tops)).toBeGreaterThan(158);
    expect(Math.max(...tops)).toBeLessThan(162);
    expect(Math.max(...tops) - Math.min(...tops)).toBeGreaterThan(0.5);
    expect(new Set(frames.map(({ position }) => position.join()))).toEqual(new Set(['300,1000']));
    expect(events).toEqual([]);
  });

  it.each([
    ['walks', walkTo, 160],
    ['runs', runTo, 400],
  ])('%s to his target and stops on it', (_gait, go, speed) => {
    const { frames, last, all } = film(levelOf([ground(), man(1100, [go(300)])]), 7);
    expect(last.position).toEqual([300, GROUND_Y]);
    expect(last.turn).toBe(-1);
    expect(Math.min(...frames.map(({ velocity }) => velocity[0]))).toBeCloseTo(-speed, 6);
    expect(all('action_done')).toEqual([expect.objectContaining({ id: 'man', source: 0 })]);
    expect(all('action_done')[0]!.reason).toBeUndefined();
    expect(last.planted).toEqual([true, true]);
  });

  it.each([
    ['a walk', ground(), walkTo],
    ['a run', ground(), runTo],
    ['a walk on a slope', ramp(45), walkTo],
    ['a run on a slope', ramp(30), runTo],
    ['a walk over a step', kerb(24), walkTo],
  ])('never slides a planted foot in %s, there and back', (_case, terrain, go) => {
    const { frames } = film(levelOf([terrain, man(300, [go(900), wait(0.3), go(300)])]), 11);
    let plantedTicks = 0;
    frames.slice(1).forEach((frame, index) =>
      FEET.forEach((foot, limb) => {
        if (!frame.planted[limb] || !frames[index]!.planted[limb]) return;
        plantedTicks++;
        expect(distance(frame.joints[foot], frames[index]!.joints[foot])).toBeLessThan(1e-6);
      }),
    );
    expect(plantedTicks).toBeGreaterThan(frames.length / 2);
    expect(frames.at(-1)!.position).toEqual([300, GROUND_Y]);
  });

  it('always has a foot down in a walk, and leaves the ground in a run', () => {
    const inFlight = (go: typeof walkTo) =>
      film(levelOf([ground(), man(100, [go(2300)])]), 4).frames.filter(
        ({ planted }) => !planted[0] && !planted[1],
      ).length;
    expect(inFlight(walkTo)).toBe(0);
    expect(inFlight(runTo)).toBeGreaterThan(30);
  });

  it('plants each foot at its own height on a slope', () => {
    const { joints } = film(levelOf([ramp(45), man(400, [walkTo(600)])]), 4).last;
    for (const foot of FEET) expect(joints[foot][1]).toBeCloseTo(GROUND_Y - (joints[foot][0] - 500), 6);
    expect(Math.abs(joints.nearFoot[1] - joints.farFoot[1])).toBeGreaterThan(8);
  });

  it.each([
    ['45°', ramp(45), undefined],
    ['50°', ramp(50), 'too_steep'],
    ['70°', ramp(70), 'too_steep'],
    ['a step of 24', kerb(24), undefined],
    ['a step of 26', kerb(26), 'blocked'],
  ])('meets %s', (_case, terrain, reason) => {
    const { last, all } = film(levelOf([terrain, man(400, [runTo(900)])]), 4);
    expect(all('action_done').map((event) => event.reason)).toEqual([reason]);
    expect(last.position[0] === 900).toBe(reason === undefined);
    expect(last.trouble?.reason).toBe(reason);
    expect(all('airborne')).toEqual([]);
  });

  it('walks over the tops of props and the gaps between them, and disturbs none', () => {
    const planks = [500, 706, 912].map((x) => block(`plank${x}`, [x, 990], [200, 20]));
    const { frames, last, all, body } = film(levelOf([ground(), ...planks, man(300, [walkTo(1200)])]), 7);
    expect(frames.find(({ position }) => position[0] > 700)!.position[1]).toBeCloseTo(980, 0);
    expect(last.position).toEqual([1200, GROUND_Y]);
    expect(all('airborne')).toEqual([]);
    for (const { stage_object_id: id, position } of planks)
      expect(distance(body(id).position, position)).toBeLessThan(0.5);
  });

  it('rides a prop that slides', () => {
    const slope = land([
      [0, 700],
      [2400, 1060],
    ]);
    const raft = block('raft', [400, 749.8], [200, 20], 'ice', { rotation: 8.53 });
    const level = levelOf([{ ...slope, friction: 0.1 }, raft, man([400, 739])]);
    const { last, body } = film(level, 3);
    expect(body('raft').position[0]).toBeGreaterThan(550);
    expect(Math.abs(last.position[0] - body('raft').position[0])).toBeLessThan(5);
  });

  it('stands up straight on a prop that rises', () => {
    const lift = block('lift', [400, 990], [200, 20], 'metal', { parent: 'up' });
    const field: Group = {
      type: 'group',
      stage_object_id: 'up',
      gravity: { enabled: true, vector: [0, -200] },
    };
    const { last } = film(levelOf([ground(), field, lift, man([400, 980])]), 1.5);
    expect(last.position[1]).toBeLessThan(800);
    expect(last.position[1] - last.joints.pelvis[1]).toBeGreaterThan(76);
  });

  it('is stopped by a low roof', () => {
    const roof = block('roof', [700, 850], [200, 20], 'metal', motion('fixed'));
    const { all } = film(levelOf([ground(), roof, man(400, [walkTo(900)])]), 4);
    expect(all('action_done')).toEqual([expect.objectContaining({ reason: 'blocked', by: 'roof' })]);
  });

  it('is lifted out of terrain that he was placed in', () => {
    expect(film(levelOf([kerb(300), man([900, 990])]), 0.1).last.position).toEqual([900, 700]);
  });
});

describe('props in his way', () => {
  const walkInto = (...props: ReturnType<typeof block>[]) =>
    film(levelOf([ground(), ...props, man(400, [walkTo(900)])]), 6);

  it.each([
    ['fixed', block('it', [600, 960], [80, 80], 'wood', motion('fixed'))],
    ['heavy', block('it', [600, 960], [80, 80], 'stone')],
  ])('a %s one stops him, and he says which', (_kind, obstacle) => {
    const { frames, all, body } = walkInto(obstacle);
    expect(all('action_done')).toEqual([
      expect.objectContaining({ action: 'walk_to', reason: 'blocked', by: 'it' }),
    ]);
    expect(body('it').position[0]).toBeCloseTo(600, 1);
    expect(Math.max(...frames.flatMap(({ joints }) => [joints.nearFoot[0], joints.farFoot[0]]))).toBeLessThan(
      560,
    );
  });

  it('he pushes a light one along, unharmed', () => {
    const { last, body } = walkInto(block('it', [600, 970], [60, 60]));
    expect(last.position[0]).toBe(900);
    expect(body('it').position[0]).toBeGreaterThan(940);
    expect(body('it').health).toBe(1);
  });

  it('a light one that is jammed stops him, and is not crushed into the wall', () => {
    const wall = block('wall', [760, 900], [40, 200], 'metal', motion('fixed'));
    const { all, body } = walkInto(block('it', [710, 970], [60, 60], 'cardboard'), wall);
    expect(all('action_done')[0]).toMatchObject({ reason: 'blocked', by: 'it' });
    expect(body('it').position[0]).toBeCloseTo(710, 0);
    expect(body('it').health).toBe(1);
  });

  it('he passes through one that does not collide with stickmen', () => {
    const ghost = prop('it', 'pot', [600, 970], { roles: { motion: 'moving', collides_with: ['terrain'] } });
    const { last, body } = walkInto(ghost);
    expect(last.position[0]).toBe(900);
    expect(body('it').position[0]).toBeCloseTo(600, 1);
  });

  it('a hand alone knocks a light prop off a shelf, at the speed that the hand is seen to have', () => {
    const shelf = block('shelf', [600, 925], [200, 10], 'metal', {
      roles: { motion: 'fixed', collides_with: ['props'] },
    });
    const at: Vec = [536, 900];
    const level = levelOf([
      ground(),
      shelf,
      block('it', at, [10, 40], 'cardboard'),
      man(500, [{ do: 'say', text: 'Oh' }]),
    ]);
    const { frames, all, body } = film(level, 2);
    const [hit] = all('hit').filter(({ id }) => id === 'man');
    const [before, after] = [frames[hit!.tick - 1]!.joints, frames[hit!.tick]!.joints];
    expect(hit!.other).toBe('it');
    expect(hit!.speed).toBeGreaterThan(60);
    expect(hit!.speed).toBeLessThanOrEqual(distance(before.nearHand, after.nearHand) * 60 + 1e-6);
    expect(frames.at(-1)!.position[0]).toBe(500);
    expect(distance(body('it').position, at)).toBeGreaterThan(10);
  });
});
