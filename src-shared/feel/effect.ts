import type { Vec } from '../math/vec.ts';
import type { FeelLimits, FeelStep } from '../model/scene.ts';

export type StepType = FeelStep['type'];
export type StepOf<Type extends StepType> = Extract<FeelStep, { type: Type }>;

/** Where and how hard something happened. */
export interface Cue {
  /** The objects that per-object steps act on. If there are none, those steps are skipped. */
  objects: CueObject[];
  point: Vec;
  /** The unit vector along which the hit went. */
  direction: Vec;
  /** At 1, a recipe plays as written. */
  strength: number;
  /** The radius, in units, of the object concerned. Particle effects scale with it. */
  radius: number;
  /** The colour for particles that do not specify their own. */
  colour: string | null;
  points: number;
}

export interface CueObject {
  id: string;
  /** The unit vector along which this object was pushed. */
  direction: Vec;
}

/** The settings that scale and limit recipes, and the position of the viewer. */
export interface Mix {
  /** 0 is off, and 1 is as written. */
  intensity: number;
  reducedMotion: boolean;
  channels: Record<string, number>;
  limits: FeelLimits;
  /** The middle of the view, from which distance is measured. */
  listener: Vec;
}

/** One step of a recipe, waiting or playing. */
export interface Effect<Step extends FeelStep = FeelStep> {
  readonly step: Step;
  readonly recipe: string;
  readonly cue: Cue;
  readonly limits: FeelLimits;
  /** The object that it acts on; null for the camera, the screen, the world or a place. */
  readonly object: string | null;
  readonly direction: Vec;
  /** Counts up with each effect, and seeds its randomness. */
  readonly serial: number;
  /** What the step's amounts are multiplied by. */
  gain: number;
  /** Seconds on its own clock since it began; negative while it waits. */
  age: number;
  state: 'waiting' | 'playing' | 'over';
}

/** A playing effect at the instant of a frame, which lies between two ticks. */
export interface ActiveEffect<Step extends FeelStep = FeelStep> {
  effect: Effect<Step>;
  step: Step;
  age: number;
  /** Its curve times its gain. */
  level: number;
}

export function ofType<Type extends StepType>(all: ActiveEffect[], type: Type): ActiveEffect<StepOf<Type>>[] {
  return all.filter((active): active is ActiveEffect<StepOf<Type>> => active.step.type === type);
}

/** The item with the largest measure; the first of them on a tie. */
export function strongest<Item>(items: Item[], measure: (item: Item) => number): Item | undefined {
  return items.length === 0
    ? undefined
    : items.reduce((best, item) => (measure(item) > measure(best) ? item : best));
}

/** What a step acts on: an object, the place of the event, the world's time, or the viewer (camera, screen, rumble). */
export function scopeOf(step: FeelStep): 'object' | 'place' | 'time' | 'viewer' {
  if ('target' in step && step.target === 'object') return 'object';
  if (step.type === 'squash' || step.type === 'knockback' || step.type === 'tween') return 'object';
  if (step.type === 'particles' || step.type === 'score') return 'place';
  return step.type === 'hitstop' || step.type === 'time_scale' ? 'time' : 'viewer';
}

/** What reduced motion leaves out: all that moves the camera or flashes. */
export function isUnsettling(step: FeelStep): boolean {
  return step.type === 'flash' || (scopeOf(step) === 'viewer' && step.type !== 'rumble');
}
