import { starsEarned } from '../../../src-shared/analysis/stars.ts';
import type { FeelBook } from '../../../src-shared/feel/book.ts';
import type { ShownEvent } from '../../../src-shared/feel/splashes.ts';
import { centreOf, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import { add, times, type Vec } from '../../../src-shared/math/vec.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import type { Bird } from '../../../src-shared/model/tuning.ts';
import { isDriven } from '../../../src-shared/sim/blueprint.ts';
import type { BodySpec } from '../../../src-shared/sim/body-spec.ts';
import { toTicks } from '../../../src-shared/sim/constants.ts';
import type { GoalView } from '../../../src-shared/sim/goals/progress.ts';
import type { Aim } from '../../../src-shared/sim/slingshot/ballistics.ts';
import { LOOSE_ENDS } from '../../drawing/contraptions/loose-ends.ts';
import { aimAfterKey, FIRST_AIM, MIN_POWER } from '../../drawing/runs/aiming.ts';
import type { ShownMessage } from '../../drawing/runs/messages.ts';
import { PlaySession } from '../../drawing/runs/session.ts';
import { hasOwnGoals } from '../progress/cast.ts';
import type { Stop } from '../progress/course.ts';
import { soundsOf } from '../sound/event-sounds.ts';
import type { Speaker } from '../sound/speaker.ts';
import { Camera } from './camera.ts';
import type { Look } from './look-around.ts';
import { Orders, type OrdersStatus } from './orders.ts';
import { shownObjects } from '../../drawing/shown-objects.ts';

export interface Ending {
  /** 0 for a loss. */
  stars: number;
  score: number;
  birdsLeft: number;
  pigsLeft: number;
  /** As they stood at the end. Empty if it was not they that decided a loss. */
  missedGoals: GoalView[];
  hash: string;
}

/** What the screen shows of a match. It changes a few times a shot, never each frame. */
export interface MatchStatus {
  score: number;
  birdsLeft: number;
  pigsLeft: number;
  /** Empty in a level that has only the usual goal. */
  goals: GoalView[];
  shotsFired: number;
  nextBird: Bird | null;
  /** The bird in the sling, while the player may fire it. */
  loaded: Bird | null;
  drawing: boolean;
  /** The bird whose ability a tap would use. */
  tappable: Bird | null;
  mayHurry: boolean;
  messages: ShownMessage[];
  /** The player has moved the view. */
  lookingAround: boolean;
  orders: OrdersStatus;
  ending: Ending | null;
}

export interface MatchSetting {
  stop: Stop;
  book: FeelBook;
  speaker: Speaker;
  /** `solution` replays the proof, and takes no input. */
  kind: 'first' | 'again' | 'solution';
  isMotionReduced: () => boolean;
}

/** The speed at which the tail of a shot passes, when it is skipped or nothing in it can be seen to move. */
const HURRIED = 4;

/** Ticks into a shot before it may be skipped. */
const PATIENCE = toTicks(3);

/** Once everything has been slower than `speed` (units per second) for `seconds`, the rest of the shot is sped up. */
const LULL = { speed: 25, seconds: 0.8 };

/** The sling creaks at each of this many steps of power. */
const CREAKS = 8;

/** Pixels. */
const REVEAL_MARGIN = 60;

/** One attempt at a level: its run, the player's aim, the camera and the sound. It holds engine memory. */
export class Match {
  readonly session: PlaySession;
  readonly camera: Camera;
  readonly orders: Orders;
  readonly shown: SceneObject[];
  aim: Aim | null = null;
  /** Where a drag began and where it is, in pixels. */
  drag: [Vec, Vec] | null = null;
  /** The part of the world that is on screen. */
  view: Bounds;
  /** In pixels, at the last frame. */
  screen: Vec = [1, 1];
  /** Counts the run's events, any of which may change the picture. */
  happenings = 0;

  private readonly bodies: Map<string, BodySpec>;
  private ending: Ending | null = null;
  private lastAim = FIRST_AIM;
  private goals: GoalView[] = [];
  private goalsSeenAt = -1;
  private wasInShot = false;
  private wasLookingAround = false;
  private hurried = false;
  private lull = 0;

  constructor(readonly setting: MatchSetting) {
    const { stop, book, kind, isMotionReduced } = setting;
    const { scene } = stop.level;
    this.view = { min: [0, 0], max: scene.size };
    this.shown = shownObjects(scene);
    const { shots = [], orders } = (kind === 'solution' && scene.proof) || {};
    this.session = new PlaySession(
      stop.level,
      shots,
      () => ({
        book,
        intensity: 1,
        reducedMotion: isMotionReduced(),
        listener: centreOf(this.view),
      }),
      { orders },
    );
    this.camera = new Camera(stop.level, this.session.run.blueprint, kind === 'first' && !isMotionReduced());
    this.orders = new Orders(this.session, kind !== 'solution');
    this.session.onEvent = (event) => this.hear(event);
    this.bodies = new Map(this.session.run.blueprint.bodies.map((spec) => [spec.id, spec]));
    setting.speaker.play({ event: 'level_start' });
    this.noteGoals();
  }

  get status(): MatchStatus {
    const { score, birdsLeft, pigsLeft, blueprint, phase, ticksInPhase } = this.session.run;
    const shotsFired = (blueprint.sling?.birds.length ?? 0) - birdsLeft.length;
    return {
      score,
      birdsLeft: birdsLeft.length,
      pigsLeft,
      goals: this.goals,
      shotsFired,
      nextBird: birdsLeft[0] ?? null,
      loaded: this.ready ? birdsLeft[0]! : null,
      drawing: this.aim !== null,
      tappable: this.session.tappable,
      mayHurry: !this.hurried && phase === 'flying' && ticksInPhase > PATIENCE,
      messages: this.session.messages.shown,
      lookingAround: this.camera.isLookingAround,
      orders: this.orders.status,
      ending: this.ending,
    };
  }

  get ready(): boolean {
    return this.session.run.phase === 'aiming' && this.setting.kind !== 'solution';
  }

  /** The units that a pixel of the screen shows. */
  get pixel(): number {
    return sizeOf(this.view)[0] / this.screen[0];
  }

  /** True while something may move although no event says so. */
  get lively(): boolean {
    const { run, presentation, replaying } = this.session;
    return !run.asleep || presentation.active || replaying || this.hasActors || this.hasLooseEnds;
  }

  /** `screen` is in pixels. */
  advance(seconds: number, screen: Vec): void {
    const { session } = this;
    const { phase, topSpeed } = session.run;
    const inShot = phase === 'flying' || phase === 'clearing';
    this.lull = inShot && topSpeed < LULL.speed && !this.hasActors ? this.lull + seconds : 0;
    this.hurried &&= inShot;
    session.speed = this.hurried || this.lull > LULL.seconds ? HURRIED : 1;
    session.advance(seconds);
    this.noteGoals();
    this.ending ??= this.endingNow();
    if (!this.ready) this.cancel();
    const following = (inShot || phase === 'ended') && !this.setting.isMotionReduced();
    // A shot is always followed from its launch, and the next is aimed with the launcher in sight.
    if (inShot !== this.wasInShot) this.camera.takeOver();
    if (this.camera.isLookingAround !== this.wasLookingAround && this.setting.isMotionReduced())
      this.camera.cut();
    this.wasInShot = inShot;
    this.wasLookingAround = this.camera.isLookingAround;
    this.screen = screen;
    const walkers = session.stickmen().flatMap(({ mode, joints }) => (mode === 'gone' ? [] : [joints.head]));
    this.view = this.camera.advance(seconds, screen, session.bodies(), walkers, following);
  }

  /** The point of the world that is at a pixel of the screen. */
  pointAt(pixels: Vec): Vec {
    return add(this.view.min, times(pixels, this.pixel));
  }

  /** `glides` is for a move that comes in steps, as from a key. */
  look(look: Look, glides = false): void {
    this.camera.look(look, this.screen, glides && !this.setting.isMotionReduced());
  }

  /** Pans just far enough to bring a point clear of the screen's sides, if the player has moved the view. */
  reveal([x]: Vec): void {
    const at = (x - this.view.min[0]) / this.pixel;
    const shift = clamp(at, REVEAL_MARGIN, this.screen[0] - REVEAL_MARGIN) - at;
    if (shift !== 0 && this.camera.isLookingAround) this.look({ shift: [shift, 0] });
  }

  hold(aim: Aim): void {
    if (!this.ready) return;
    const creak = Math.floor(aim.power * CREAKS);
    if (creak > Math.floor((this.aim?.power ?? 0) * CREAKS))
      this.setting.speaker.play({ event: 'stretch', semitones: creak * 1.5 });
    this.camera.endOpening();
    this.aim = aim;
  }

  /** Adjusts the aim, starting from the last shot's. Returns false for a key that does not aim. */
  aimByKey(key: string, shift: boolean): boolean {
    const aim = aimAfterKey(this.aim ?? this.lastAim, key, shift);
    if (aim) this.hold(aim);
    return aim !== null;
  }

  release(): void {
    const { aim } = this;
    this.cancel();
    if (!aim || aim.power < MIN_POWER) return;
    this.lastAim = aim;
    this.session.launch(aim);
  }

  cancel(): void {
    this.aim = this.drag = null;
  }

  hurry(): void {
    this.hurried ||= this.status.mayHurry;
  }

  /** Handles the action key, which draws the sling, fires, uses the ability or skips ahead. */
  act(): void {
    if (this.aim) this.release();
    else if (this.ready) this.hold(this.lastAim);
    else if (this.status.tappable) this.session.tap();
    else this.hurry();
  }

  free(): void {
    this.session.run.free();
  }

  /** Whether the level has anything that moves while every body sleeps. */
  private get hasActors(): boolean {
    const { blueprint } = this.session.run;
    const { stickmen, responses, zones } = blueprint;
    return stickmen.length + responses.length + zones.length > 0 || isDriven(blueprint);
  }

  private get hasLooseEnds(): boolean {
    const { contraptions, run } = this.session;
    return contraptions.between(run.tick - toTicks(LOOSE_ENDS.goneAt) - 1, run.tick).length > 0;
  }

  /** Goals change only with an event, and stay as they were once the game is decided. */
  private noteGoals(): void {
    if (this.ending || this.goalsSeenAt === this.happenings || !hasOwnGoals(this.setting.stop)) return;
    this.goalsSeenAt = this.happenings;
    this.goals = this.session.run.goals();
  }

  private hear(event: ShownEvent): void {
    this.happenings++;
    this.orders.hear(event);
    const byBird = event.type === 'hit' && !(this.bodies.has(event.id) && this.bodies.has(event.other));
    const isCut = event.type === 'joint_broken' && event.by === 'cut';
    if (byBird || isCut || event.type === 'exploded') this.camera.noteImpact(event.point);
    const { level, run } = this.session;
    const shot = run.blueprint.sling?.birds.at(-1 - run.birdsLeft.length);
    this.setting.speaker.play(...soundsOf(event, (id) => this.bodies.get(id), level.tuning, shot));
  }

  /** A game that only a rule can win has no outcome when its birds run out. It is treated as lost here. */
  private endingNow(): Ending | null {
    const { result, run, recording } = this.session;
    const { level, isGame } = this.setting.stop;
    if (!result && !(isGame && run.phase === 'free' && !this.orders.onlyOrders && recording.played))
      return null;
    const { score, pigsLeft } = result ?? run;
    const earned = level.scene.stars ? starsEarned(level.scene.stars, score) : 1;
    return {
      stars: result?.outcome === 'won' ? earned : 0,
      score,
      birdsLeft: run.birdsLeft.length,
      pigsLeft,
      missedGoals: run.failedGoal === null ? [] : this.goals,
      hash: result?.hash ?? run.hash(),
    };
  }
}
