import { describe, expect, it } from 'vitest';
import type { Prop } from '../../../src-shared/model/scene.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { block, ground, levelOf, motion, prop, withObject } from '../../support/levels.ts';
import { advance, start } from '../../support/runs.ts';
import { film, man, rule, runTo, wait, walkTo } from '../../support/behaviours.ts';

const ON = { wobble_on_impact: true };
const FIXED: Partial<Prop> = { ...ON, ...motion('fixed') };
const wall = () => block('it', [700, 900], [60, 200], 'stone', FIXED);
const pressing = Array.from({ length: 4 }, () => walkTo(900));

describe('wobble from stickmen', () => {
  it('a walker who presses on a fixed prop for 5 s wobbles it once, with hands, feet and body all touching', () => {
    const { all, frames, tickOf } = film(levelOf([ground(), wall(), man(500, pressing)]), 6.5);
    const pressed = frames.filter(({ position, doing }) => position[0] === 653.5 && doing !== null);
    expect(pressed.length).toBeGreaterThan(300);
    expect(pressed.at(-1)!.joints.nearHand[0]).toBeGreaterThan(665);
    expect(pressed.at(-1)!.joints.farHand[0]).toBeGreaterThan(665);
    expect(all('wobble')).toEqual([
      { type: 'wobble', id: 'it', tick: tickOf('wobble'), push: [expect.closeTo(1), expect.closeTo(0)] },
    ]);
  });

  it('a blocked sweep counts at the speed that he asked for, though he cannot move', () => {
    const low = block('it', [700, 985], [60, 30], 'stone', FIXED);
    const { all, frames } = film(levelOf([ground(), low, man(653.5, [wait(0.5), walkTo(900)])]), 2);
    expect(new Set(frames.map(({ position }) => position[0]))).toEqual(new Set([653.5]));
    expect(all('wobble').map(({ tick }) => tick)).toEqual([31]);
  });

  it('a later hard hit re-arms it', () => {
    const { all } = film(levelOf([ground(), wall(), man(500, [walkTo(900), walkTo(450), runTo(900)])]), 7);
    expect(all('wobble')).toHaveLength(2);
  });

  it('he bumps a loose pot into a wobble, wherever in his stride he meets it', () => {
    for (let x = 500; x < 612; x += 7) {
      const { all, bodies } = film(
        levelOf([ground(), prop('it', 'pot', [700, 970], ON), man(x, [walkTo(900)])]),
        1.3,
      );
      expect(bodies[all('wobble')[0]!.tick - 1]![1]!.position[0], `from ${x}`).toBeLessThan(703);
    }
  });

  it('a box that he shoves along wobbles once, and still moves', () => {
    const { all, body } = film(
      levelOf([ground(), block('it', [700, 975], [70, 50], 'wood', ON), man(500, [walkTo(1100)])]),
      5,
    );
    expect(all('wobble')).toHaveLength(1);
    expect(body('it').position[0]).toBeGreaterThan(1100);
  });

  it('a limb alone is a hit', () => {
    const beside = block('it', [538, 890], [20, 60], 'stone', FIXED);
    const { all, last } = film(
      levelOf([ground(), beside, man(505, [wait(0.2), { do: 'say', text: 'Hey' }])]),
      3,
    );
    expect(last.position[0]).toBe(505);
    expect(all('wobble')).toHaveLength(1);
  });

  it('a landing is one hit, and walking on is none', () => {
    const floor = block('it', [700, 990], [600, 20], 'stone', FIXED);
    const { all, tickOf } = film(levelOf([ground(), floor, man([500, 800], [runTo(900)])]), 3);
    expect(all('wobble').map(({ tick }) => tick)).toEqual([tickOf('landed')]);
  });

  it('a falling ragdoll is one hit, however many of its limbs come down', () => {
    const floor = block('it', [700, 990], [600, 20], 'stone', FIXED);
    const { all } = film(levelOf([ground(), floor, man([700, 980], [{ do: 'ragdoll' }])]), 6);
    expect(all('hit').length).toBeGreaterThan(2);
    expect(all('wobble')).toHaveLength(1);
    expect(all('got_up')).toHaveLength(1);
  });

  it('standing on or against a prop causes none, at PLAY or at PLAY again', () => {
    const level = levelOf([
      ground(),
      wall(),
      block('floor', [600, 990], [140, 20], 'stone', FIXED),
      man([653.5, 980]),
    ]);
    for (const _play of [1, 2]) expect(film(level, 2).events).toEqual([]);
  });

  it('pausing in the middle of a push and resuming, even from a snapshot, causes none', () => {
    withRun(start(levelOf([ground(), wall(), man(500, pressing)])), (run) => {
      expect(advance(run, 2).filter(({ type }) => type === 'wobble')).toHaveLength(1);
      expect(
        withRun(run.clone(), (resumed) => advance(resumed, 2)).filter(({ type }) => type === 'wobble'),
      ).toEqual([]);
    });
  });

  it('collision rules fire on the same ticks, and the hash is the same, with wobble on or off', () => {
    const level = levelOf(
      [
        ground(),
        wall(),
        block('box', [700, 500], [40, 40]),
        man(500, [walkTo(900), walkTo(450), runTo(900)]),
      ],
      {
        rules: [
          rule(
            { on: 'collision', object: 'it' },
            [{ do: 'push', object: 'box', velocity: [0, -10] }],
            'every_time',
          ),
        ],
      },
    );
    const [on, off] = [film(level, 7), film(withObject(level, 'it', { wobble_on_impact: false }), 7)];
    expect(on.all('rule_fired').length).toBeGreaterThanOrEqual(3);
    expect(on.all('wobble').length).toBeGreaterThanOrEqual(3);
    expect(off.all('wobble')).toEqual([]);
    expect(off.all('rule_fired')).toEqual(on.all('rule_fired'));
    expect(off.hash).toBe(on.hash);
  });
});
