import { heading, rotate } from '../math/angle.ts';
import { clamp, lerp } from '../math/scalar.ts';
import { add, length, times, withLength, type Vec } from '../math/vec.ts';
import type { FlashStep, PunchStep, SquashStep, TweenStep, VignetteStep } from '../model/scene.ts';
import { ofType, strongest, type ActiveEffect } from './effect.ts';
import { shakeOf } from './shake.ts';

export interface Wash {
  colour: string;
  alpha: number;
}

/** A scale along two axes, the first of which points at `angle` degrees in the world, or in the object if `local`. */
export interface Stretch {
  scale: Vec;
  angle: number;
  local: boolean;
  anchor: SquashStep['anchor'];
}

/** How an object is drawn, apart from its pose. */
export interface ObjectLook {
  /** Units, in the world and in the object's own frame. */
  shift: Vec;
  localShift: Vec;
  /** Units in the world. It is kept apart, for a game that would rather move the body itself. */
  knockback: Vec;
  roll: number;
  zoom: number;
  stretches: Stretch[];
  opacity: number;
  flash: Wash | null;
}

/** The effects on the camera, the screen and the gamepad. */
export interface ViewLook {
  /** Pixels and degrees by which the picture moves. */
  shift: Vec;
  roll: number;
  zoom: number;
  flash: Wash | null;
  vignette: Wash | null;
  chromatic: number;
  rumble: { low: number; high: number };
}

/** A floor on the scale, so that stacked effects never invert an object or shrink it out of sight. */
const SMALLEST_SCALE = 0.05;

const sumOf = <Item>(items: Item[], value: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0);

const peakOf = <Item>(items: Item[], value: (item: Item) => number): number =>
  Math.min(1, Math.max(0, ...items.map(value)));

function washOf(washes: ActiveEffect<FlashStep | VignetteStep>[]): Wash | null {
  const owner = strongest(washes, ({ step, level }) => step.strength * level);
  const alpha = owner ? clamp(owner.step.strength * owner.level, 0, 1) : 0;
  return owner && alpha > 0 ? { colour: owner.step.colour, alpha } : null;
}

function punchShift(punches: ActiveEffect<PunchStep>[]): Vec {
  return punches
    .map(({ effect, step, level }) =>
      rotate(times([step.x, step.y], level), step.space === 'hit' ? heading(effect.direction) : 0),
    )
    .reduce(add, [0, 0]);
}

function stretchOf({ effect, step, level }: ActiveEffect<SquashStep>): Stretch {
  const along = (peak: number): number => Math.max(SMALLEST_SCALE, lerp(1, peak, level));
  return {
    scale: [along(step.x), along(step.y)],
    angle: step.space === 'hit' ? heading(effect.direction) : 0,
    local: step.space === 'local',
    anchor: step.anchor,
  };
}

function stretchesOf(squashes: ActiveEffect<SquashStep>[]): Stretch[] {
  const all = squashes.map(stretchOf);
  const stacking = squashes.at(-1)?.step.stacking;
  if (stacking === 'replace') return all.slice(-1);
  return stacking === 'strongest' ? [strongest(all, ({ scale }) => length(add(scale, [-1, -1])))!] : all;
}

function knockbackOf(all: ActiveEffect[]): Vec {
  const knocks = ofType(all, 'knockback');
  const total = knocks
    .map(({ effect, step, level }) => times(effect.direction, step.distance * level))
    .reduce(add, [0, 0]);
  const limit = knocks.at(-1)?.effect.limits.knockback ?? 0;
  return length(total) > limit ? withLength(total, limit) : total;
}

/** `all` are one object's effects, oldest first. */
export function objectLookOf(all: ActiveEffect[]): ObjectLook {
  const punches = ofType(all, 'punch');
  const tweens = ofType(all, 'tween');
  const tweened = (property: TweenStep['property']): number =>
    sumOf(tweens, ({ step, level }) => (step.property === property ? step.amount * level : 0));
  const zoom = 1 + sumOf(punches, ({ step, level }) => step.zoom * level) + tweened('scale') / 100;
  return {
    shift: add(punchShift(punches.filter(({ step }) => step.space !== 'local')), [
      tweened('x'),
      tweened('y'),
    ]),
    localShift: punchShift(punches.filter(({ step }) => step.space === 'local')),
    knockback: knockbackOf(all),
    roll: sumOf(punches, ({ step, level }) => step.roll * level) + tweened('rotation'),
    zoom: Math.max(SMALLEST_SCALE, zoom),
    stretches: stretchesOf(ofType(all, 'squash')),
    opacity: clamp(1 + tweened('opacity') / 100, 0, 1),
    flash: washOf(ofType(all, 'flash')),
  };
}

/** `all` are the effects that are on no object. */
export function viewLookOf(all: ActiveEffect[]): ViewLook {
  const shake = shakeOf(ofType(all, 'shake'));
  const punches = ofType(all, 'punch');
  const rumbles = ofType(all, 'rumble');
  return {
    shift: add(shake.shift, punchShift(punches)),
    roll: shake.roll + sumOf(punches, ({ step, level }) => step.roll * level),
    zoom: Math.max(SMALLEST_SCALE, 1 + sumOf(punches, ({ step, level }) => step.zoom * level)),
    flash: washOf(ofType(all, 'flash')),
    vignette: washOf(ofType(all, 'vignette')),
    chromatic: peakOf(ofType(all, 'chromatic'), ({ step, level }) => step.strength * level),
    rumble: {
      low: peakOf(rumbles, ({ step, level }) => step.low * level),
      high: peakOf(rumbles, ({ step, level }) => step.high * level),
    },
  };
}
