import { direction, heading, toDegrees, toRadians } from '../math/angle.ts';
import { lerp, smoothStep } from '../math/scalar.ts';
import { seededRandom } from '../math/random.ts';
import type { FeelRecipe, FeelStep, PunchStep, TweenStep } from '../model/scene.ts';
import { toSeconds } from '../sim/constants.ts';
import { decay, ease } from './easing.ts';

/** A spring counts as at rest once its amplitude has decayed by e to this power, to well under a hundredth. */
const SPRING_DECAYS = 8;

/** The formula for an underdamped spring divides by zero at a damping of 1. This value is indistinguishable from 1. */
const MOST_DAMPING = 0.9999;

function radiansPerSecond({ frequency }: PunchStep): number {
  return 2 * Math.PI * frequency;
}

/**
 * A damped spring's response to an impulse, scaled so that its first peak is 1. Springs are linear, so adding several
 * of these equals giving one spring each impulse in turn.
 */
function spring(step: PunchStep, seconds: number): number {
  const damping = Math.min(step.damping, MOST_DAMPING);
  const ringing = Math.sqrt(1 - damping * damping);
  const swing = (phase: number): number => decay(damping * phase) * direction(toDegrees(ringing * phase))[1];
  return swing(radiansPerSecond(step) * seconds) / swing(toRadians(heading([damping, ringing])) / ringing);
}

function tween({ duration, yoyo, ease: name }: TweenStep, seconds: number): number {
  const pass = Math.floor(seconds / duration);
  const share = seconds / duration - pass;
  return ease(name, yoyo && pass % 2 === 1 ? 1 - share : share);
}

/** Seconds on the step's own clock. */
export function durationOf(step: FeelStep): number {
  if ('release' in step) return step.attack + step.hold + step.release;
  if (step.type === 'punch') return SPRING_DECAYS / (step.damping * radiansPerSecond(step));
  if (step.type === 'hitstop') return toSeconds(step.ticks);
  if (step.type === 'tween') return step.duration * step.passes;
  return step.type === 'shake' && step.bias !== 0
    ? Math.max(step.duration, step.bias_duration)
    : step.duration;
}

export function lengthOf({ steps }: FeelRecipe): number {
  return Math.max(0, ...steps.map((step) => step.at + durationOf(step)));
}

/** A step's envelope, `seconds` after it began: 1 at its peak, and exactly 0 before its start and from its end. */
export function levelOf(step: FeelStep, seconds: number): number {
  if (seconds < 0 || seconds >= durationOf(step)) return 0;
  if ('release' in step) {
    if (seconds < step.attack) return ease('quad_out', seconds / step.attack);
    return 1 - ease(step.ease, (seconds - step.attack - step.hold) / step.release);
  }
  if (step.type === 'punch') return spring(step, seconds);
  if (step.type === 'tween') return tween(step, seconds);
  return step.type === 'hitstop' ? 1 : Math.max(0, 1 - seconds / step.duration);
}

/** Smooth noise within ±1. At each whole `time` it reaches a new random value of the opposite sign. */
export function jitter(seed: number, time: number): number {
  const height = (knot: number): number =>
    ((seed + knot) % 2 === 0 ? 1 : -1) * lerp(0.35, 1, seededRandom(seed + knot * 7919)());
  const knot = Math.floor(time);
  return lerp(height(knot), height(knot + 1), smoothStep(time - knot));
}
