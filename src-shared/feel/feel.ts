import { shareBetween } from '../math/scalar.ts';
import { distance } from '../math/vec.ts';
import type { FeelRecipe, FeelStep } from '../model/scene.ts';
import { toSeconds } from '../sim/constants.ts';
import { channelGain } from './book.ts';
import { durationOf, levelOf } from './curves.ts';
import {
  isUnsettling,
  ofType,
  scopeOf,
  type Cue,
  type Effect,
  type Mix,
  type ActiveEffect,
} from './effect.ts';
import { objectLookOf, viewLookOf, type ObjectLook, type ViewLook } from './looks.ts';
import { TraumaGate, traumaOf } from './shake.ts';
import { stackHitstop, timeScaleOf } from './time.ts';

/** Beyond this many, the oldest effect makes room for each new one. */
export const MAX_EFFECTS = 600;

const TICK = toSeconds(1);

/** A tolerance in seconds, because sums of sixtieths fall slightly short in floating point. */
const ROUNDING = 1e-9;

/** What to draw, worked out afresh for each frame, so that nothing can drift. */
export interface FeelFrame {
  view: ViewLook;
  /** An object that is not here is drawn as it is. */
  objects: Map<string, ObjectLook>;
  playing: ActiveEffect[];
}

/** 1 within `near` of the listener, falling evenly to 0 at `far`. */
function attenuation({ near, far }: Pick<FeelRecipe, 'near' | 'far'>, units: number): number {
  return units <= near ? 1 : units >= far ? 0 : 1 - shareBetween(units, near, far);
}

function activeEffectOf(effect: Effect, age = effect.age): ActiveEffect {
  return { effect, step: effect.step, age, level: levelOf(effect.step, age) * effect.gain };
}

function byObject(all: ActiveEffect[]): Map<string | null, ActiveEffect[]> {
  const groups = new Map<string | null, ActiveEffect[]>();
  for (const active of all) {
    const { object } = active.effect;
    if (!groups.get(object)?.push(active)) groups.set(object, [active]);
  }
  return groups;
}

/**
 * The effects now playing. Its time passes in ticks of the wall clock, sixty a second whatever the frame rate and
 * however slowly the world runs. It reads no run and changes none.
 */
export class Feel {
  /** In the order in which they were requested. */
  private effects: Effect[] = [];
  private gate = new TraumaGate();
  private readonly cooling = new Map<string, number>();
  /** Time scales by object id. The world's is under null. */
  private readonly scales = new Map<string | null, number>();
  private hitstop = 0;
  private serial = 0;

  /** `onStart` is called as each effect begins. */
  constructor(private readonly onStart?: (effect: Effect) => void) {}

  get active(): boolean {
    return this.effects.length > 0 || this.hitstop > 0;
  }

  /** The ticks of hitstop that remain. */
  get hitstopLeft(): number {
    return this.hitstop;
  }

  /** How fast the world runs: the product of the time scales, or 0 during a hitstop. */
  get worldRate(): number {
    return this.rateFor(null);
  }

  /** How fast the scaled clock runs for an object, or for the world if `object` is null. */
  rateFor(
    object: string | null,
    ignoring: { ignore_hitstop?: boolean; ignore_time_scale?: boolean } = {},
  ): number {
    const held = this.hitstop > 0 && !ignoring.ignore_hitstop ? 0 : 1;
    const world = ignoring.ignore_time_scale ? 1 : (this.scales.get(null) ?? 1);
    return held * world * (object === null ? 1 : (this.scales.get(object) ?? 1));
  }

  play(name: string, recipe: FeelRecipe, cue: Cue, mix: Mix): void {
    const gain = mix.intensity * channelGain(mix.channels, recipe.channel) * cue.strength;
    if (gain <= 0) return;
    const cooling = this.cooling.has(name);
    const heard = attenuation(recipe, distance(cue.point, mix.listener));
    if (!cooling && heard > 0 && recipe.cooldown > 0) this.cooling.set(name, recipe.cooldown);

    for (const step of recipe.steps) {
      const scope = scopeOf(step);
      if (mix.reducedMotion && isUnsettling(step)) continue;
      if ((scope === 'viewer' || scope === 'time') && (cooling || heard === 0)) continue;
      for (const { id, direction } of scope === 'object' ? cue.objects : [{ ...cue, id: null }]) {
        this.add({
          step,
          recipe: name,
          cue,
          limits: mix.limits,
          object: id,
          direction,
          serial: this.serial++,
          gain: scope === 'viewer' ? gain * heard : gain,
          age: 0 - step.at,
          state: 'waiting',
        });
      }
    }
    if (recipe.steps.some(({ type }) => type === 'time_scale')) this.resolveScales();
  }

  /** Advances one tick of the wall clock. Returns how many world ticks that amounts to. */
  tick(): number {
    const { worldRate } = this;
    for (const effect of this.effects) effect.age += TICK * this.rateOf(effect.step, effect.object);
    if (this.hitstop > 0) this.hitstop--;
    this.gate.nextTick(TICK);
    for (const [name, left] of this.cooling) {
      if (left - TICK > ROUNDING) this.cooling.set(name, left - TICK);
      else this.cooling.delete(name);
    }
    for (const effect of this.effects) {
      if (effect.state === 'waiting' && effect.age > -ROUNDING) this.start(effect);
      else if (effect.age > durationOf(effect.step) - ROUNDING) effect.state = 'over';
    }
    this.effects = this.effects.filter(({ state }) => state !== 'over');
    this.resolveScales();
    return worldRate;
  }

  /** `blend` is how far the frame lies towards the next tick. */
  frame(blend = 0): FeelFrame {
    const playing = this.effects
      .filter(({ state }) => state === 'playing')
      .map((effect) =>
        activeEffectOf(effect, effect.age + blend * TICK * this.rateOf(effect.step, effect.object)),
      );
    const groups = byObject(playing);
    const objects = new Map<string, ObjectLook>();
    for (const [id, own] of groups) if (id !== null) objects.set(id, objectLookOf(own));
    return { view: viewLookOf(groups.get(null) ?? []), objects, playing };
  }

  clear(): void {
    for (const effect of this.effects) effect.state = 'over';
    this.effects = [];
    this.gate = new TraumaGate();
    this.cooling.clear();
    this.scales.clear();
    this.hitstop = 0;
  }

  private rateOf(step: FeelStep, object: string | null): number {
    if (step.type === 'hitstop' || step.clock === 'unscaled') return 1;
    // A time-scale step ignores its own scaling, or it would last many times its stated duration.
    return step.type === 'time_scale' && object === null
      ? this.rateFor(null, { ...step, ignore_time_scale: true })
      : this.rateFor(step.type === 'time_scale' ? null : object, step);
  }

  private add(effect: Effect): void {
    if (this.effects.length >= MAX_EFFECTS) this.effects.shift()!.state = 'over';
    this.effects.push(effect);
    if (effect.age === 0) this.start(effect);
  }

  private start(effect: Effect): void {
    const { step, gain, limits } = effect;
    effect.age = 0;
    if (step.type === 'hitstop')
      this.hitstop = stackHitstop(this.hitstop, Math.round(step.ticks * Math.min(1, gain)), step.stacking);
    if (step.type === 'shake' && step.trauma > 0) {
      const present = traumaOf(ofType(this.playingOf('shake'), 'shake'));
      effect.gain = this.gate.admit(step.trauma * gain, present, limits) / step.trauma;
    }
    effect.state = 'playing';
    this.onStart?.(effect);
  }

  private playingOf(type: FeelStep['type']): ActiveEffect[] {
    return this.effects
      .filter(({ step, state }) => step.type === type && state === 'playing')
      .map((effect) => activeEffectOf(effect));
  }

  private resolveScales(): void {
    this.scales.clear();
    for (const [object, ramps] of byObject(this.playingOf('time_scale')))
      this.scales.set(object, timeScaleOf(ofType(ramps, 'time_scale')));
  }
}
