import { describe, expect, it } from 'vitest';
import { wrapDegrees } from '../../../src-shared/math/angle.ts';
import { distance } from '../../../src-shared/math/vec.ts';
import { PARTS } from '../../../src-shared/sim/stickman/ragdoll.ts';
import { JOINT_NAMES } from '../../../src-shared/sim/stickman/rig.ts';
import { block, ground, GROUND_Y, levelOf, motion, prop, sling } from '../../support/levels.ts';
import { shotAt } from '../../support/runs.ts';
import { film, man, rule, runTo, wait, walkTo } from '../../support/behaviours.ts';

const range = (...more: ReturnType<typeof block>[]) => levelOf([ground(), sling(['red']), ...more, man(900)]);
const struck = () => film(range(), 10, [shotAt(range(), [900, 890])]);

describe('what knocks him down', () => {
  it.each([
    ['head', 855],
    ['chest', 890],
    ['shins', 975],
  ])('a bird at his %s, which he takes the momentum of', (_part, y) => {
    const { frames, all, tickOf, bodies } = film(range(), 1.5, [shotAt(range(), [900, y])]);
    const tick = tickOf('ragdoll');
    const momentumAt = (at: number) =>
      bodies[at]!.reduce(
        (sum, { spec, velocity }, body) =>
          sum +
          velocity.x *
            (spec.kind === 'bird' ? Math.PI * 0.4 : spec.kind === 'limb' ? 3 * PARTS[body - 2]!.weight : 0),
        0,
      );
    expect(all('ragdoll')).toEqual([expect.objectContaining({ id: 'man', cause: 'hit' })]);
    expect(momentumAt(tick) / momentumAt(tick - 1)).toBeCloseTo(1, 2);
    expect(frames[tick + 30]!.position[0]).toBeGreaterThan(980);
  });

  it('heavy debris; something light only makes him flinch, and does not stay on his head', () => {
    const under = (material: 'stone' | 'cardboard') =>
      film(levelOf([ground(), block('it', [900, 600], [50, 50], material), man(900)]), 4);
    expect(under('stone').all('ragdoll')).toHaveLength(1);
    const light = under('cardboard');
    expect(light.all('ragdoll')).toEqual([]);
    expect(light.all('flinch').length).toBeGreaterThan(0);
    expect(light.body('it').position[1]).toBeGreaterThan(960);
  });

  it('a blast, unless a wall shelters him', () => {
    const tnt = prop('tnt', 'tnt', [780, 975]);
    const blown = (...walls: ReturnType<typeof block>[]) =>
      film(range(tnt, block('weight', [780, 700], [40, 40], 'stone'), ...walls), 1.5);
    expect(blown().all('ragdoll')[0]).toMatchObject({ cause: 'blast' });
    const sheltered = blown(block('wall', [840, 850], [20, 300], 'metal', motion('fixed')));
    expect(sheltered.all('exploded')).toHaveLength(1);
    expect(sheltered.all('ragdoll')).toEqual([]);
  });

  it('not his own speed', () => {
    const { all } = film(
      levelOf([ground(), block('it', [900, 920], [160, 160], 'stone'), man(300, [runTo(1200)])]),
      3,
    );
    expect(all('flinch')).toHaveLength(1);
    expect(all('ragdoll')).toEqual([]);
  });
});

describe('the ragdoll', () => {
  it('keeps the speed of a run', () => {
    const { frames, tickOf } = film(
      levelOf([ground(), man(300, [runTo(2000)])], {
        rules: [
          rule({ on: 'timer', seconds: 1 }, [
            { do: 'queue_action', object: 'man', action: { do: 'ragdoll' } },
          ]),
        ],
      }),
      2,
    );
    const tick = tickOf('ragdoll');
    expect((frames[tick + 2]!.position[0] - frames[tick + 1]!.position[0]) * 60).toBeGreaterThan(380);
  });

  it.each([
    ['a bird', struck],
    ['a long fall', () => film(levelOf([ground(), man([900, -600])]), 6)],
  ])('stays whole, above the ground and within its joint limits after %s', (_cause, act) => {
    const { bodies, frames, tickOf } = act();
    for (let tick = tickOf('ragdoll') + 1; frames[tick]!.mode === 'ragdoll'; tick++) {
      const parts = bodies[tick]!.filter(({ spec }) => spec.kind === 'limb');
      PARTS.forEach(({ hinge, length }, part) => {
        expect(parts[part]!.position[1]).toBeLessThan(GROUND_Y + 4);
        if (!hinge?.limits) return;
        const middle = (hinge.limits[0] + hinge.limits[1]) / 2;
        const bend = wrapDegrees(parts[part]!.rotation - parts[hinge.parent]!.rotation - middle);
        expect(Math.abs(bend)).toBeLessThan(hinge.limits[1] - middle + 15);
        expect(distance(parts[part]!.position, parts[hinge.parent]!.position)).toBeLessThan(
          length + PARTS[hinge.parent]!.length / 2 + 3,
        );
      });
    }
  });

  it.each([
    ['on his face', struck],
    [
      'on his back',
      () =>
        film(levelOf([ground(), sling(['red']), man(900, [], { facing: 'left' })]), 10, [
          shotAt(range(), [900, 890]),
        ]),
    ],
    ['in a heap', () => film(levelOf([ground(), man(900, [{ do: 'ragdoll' }])]), 6)],
  ])('gets up smoothly from lying %s', (_how, act) => {
    const { frames, last, tickOf } = act();
    const from = frames.findIndex(({ mode }) => mode === 'rising');
    for (let tick = from; tick <= tickOf('got_up') + 5; tick++) {
      for (const joint of JOINT_NAMES) {
        expect(
          distance(frames[tick]!.joints[joint], frames[tick - 1]!.joints[joint]),
          `${joint} at ${tick - from}`,
        ).toBeLessThan(12);
        expect(frames[tick]!.joints[joint][1], `${joint} at ${tick - from}`).toBeLessThan(GROUND_Y + 3);
      }
    }
    expect(last).toMatchObject({ mode: 'ground', position: [expect.any(Number), GROUND_Y] });
  });

  it('goes on with the action that it interrupted', () => {
    const level = levelOf([ground(), sling(['red']), man(1000, [walkTo(700), wait(0.1)])]);
    const { all, last } = film(level, 14, [shotAt(level, [940, 890])]);
    expect(all('ragdoll')).toHaveLength(1);
    expect(all('action_done').map(({ source, reason }) => [source, reason])).toEqual([
      [0, undefined],
      [1, undefined],
    ]);
    expect(last.position[0]).toBe(700);
  });

  it('lies still until a get_up that is to come', () => {
    const { frames, all } = film(
      levelOf([ground(), man(900, [{ do: 'ragdoll' }, wait(5), { do: 'get_up' }, walkTo(700)])]),
      10,
    );
    expect(frames[295]!.mode).toBe('ragdoll');
    expect(all('action_done').map(({ action, reason }) => [action, reason])).toEqual(
      ['ragdoll', 'wait', 'get_up', 'walk_to'].map((action) => [action, undefined]),
    );
  });

  it('says so when there is no room to stand', () => {
    const roof = block('roof', [900, 900], [900, 20], 'metal', motion('fixed'));
    const { all, last } = film(
      levelOf([ground(), roof, man(380, [wait(0.5), walkTo(100)])], {
        rules: [
          rule({ on: 'start' }, [{ do: 'queue_action', object: 'man', action: { do: 'ragdoll' } }]),
          rule({ on: 'timer', seconds: 1 }, [{ do: 'push', object: 'man', velocity: [800, 0] }]),
        ],
      }),
      6,
    );
    expect(last.mode).toBe('ragdoll');
    expect(all('action_done').at(-1)).toMatchObject({ action: 'walk_to', reason: 'no_room' });
  });
});
