import { findRecipe, type FeelBook } from '../../../src-shared/feel/book.ts';
import type { Effect } from '../../../src-shared/feel/effect.ts';
import { Feel, type FeelFrame } from '../../../src-shared/feel/feel.ts';
import { callFor, type Call, type Subject } from '../../../src-shared/feel/game-cues.ts';
import { FeelPacer } from '../../../src-shared/feel/pacing.ts';
import type { ShownEvent } from '../../../src-shared/feel/splashes.ts';
import { Wobbles } from '../../../src-shared/feel/wobble.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { ParticlesStep } from '../../../src-shared/model/scene.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
import { THEME } from '../theme.ts';
import { ParticlePool } from './particles.ts';

/** The recipes and the viewer's settings. It is read at each event, so a change takes effect at once. */
export interface FeelContext {
  book: FeelBook;
  intensity: number;
  reducedMotion: boolean;
  /** The middle of the view, in the world. */
  listener: Vec;
}

/**
 * The wobbles, particles and feel effects shown on top of a world's poses, and its pacing. It does not use the editor.
 */
export class Presentation {
  readonly wobbles = new Wobbles(THEME.effects.impact_wobble);
  readonly particles = new ParticlePool();
  private readonly feel = new Feel((effect) => {
    if (effect.step.type === 'particles') this.particles.emit(effect as Effect<ParticlesStep>);
  });
  private readonly pacer = new FeelPacer(this.feel);
  private sampled: FeelFrame | null = null;

  /** With no context, only wobbles are shown. */
  constructor(private readonly feelContext: () => FeelContext | null) {}

  get active(): boolean {
    return this.feel.active || this.wobbles.active;
  }

  /** How far the frame lies between the world's last two ticks. */
  get blend(): number {
    return this.pacer.blend;
  }

  /** True during a hitstop. */
  get held(): boolean {
    return this.feel.hitstopLeft > 0;
  }

  get reducedMotion(): boolean {
    return this.feelContext()?.reducedMotion ?? false;
  }

  get frame(): FeelFrame {
    return (this.sampled ??= this.feel.frame(this.pacer.wallBlend));
  }

  /** Advances one frame, and calls `step` for each world tick in it until `step` returns false. */
  advance(seconds: number, step: () => boolean = () => true): void {
    this.wobbles.advance(seconds, (id) => this.feel.rateFor(id));
    this.pacer.advance(seconds, step);
    this.sampled = null;
  }

  /** For single-stepping: skips any hitstop, and ages the effects by one tick. */
  stepOnce(): void {
    while (this.held) this.feel.tick();
    this.wobbles.advance(toSeconds(1));
    this.feel.tick();
    this.sampled = null;
  }

  show(event: ShownEvent, find: (id: string) => Subject | undefined): void {
    if (event.type === 'wobble') return this.wobbles.start(event.id, event.push[0] < 0 ? -1 : 1);
    const feelContext = this.feelContext();
    const call = feelContext && callFor(event, find, feelContext.book.settings, feelContext.listener);
    if (call) this.play(call);
  }

  /** A recipe that does not exist plays nothing. */
  play({ recipe: name, cue }: Call): void {
    const feelContext = this.feelContext();
    const recipe = feelContext && findRecipe(feelContext.book.recipes, name);
    if (!recipe) return;
    const { channels, limits } = feelContext.book.settings;
    this.feel.play(name, recipe, cue, { ...feelContext, channels, limits });
    this.sampled = null;
  }

  clear(): void {
    this.feel.clear();
    this.wobbles.clear();
    this.sampled = null;
  }
}
