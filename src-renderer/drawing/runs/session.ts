import { attemptOf, type Attempt } from '../../../src-shared/analysis/jobs/play.ts';
import { findSplashes, type RunFrame, type ShownEvent } from '../../../src-shared/feel/splashes.ts';
import { wrapDegrees } from '../../../src-shared/math/angle.ts';
import { clamp, lerp } from '../../../src-shared/math/scalar.ts';
import { mix } from '../../../src-shared/math/vec.ts';
import type { UntimedOrder } from '../../../src-shared/model/orders.ts';
import type { Level, Order, Shot } from '../../../src-shared/model/scene.ts';
import type { Bird } from '../../../src-shared/model/tuning.ts';
import { blueprintOf, hasContraptions, isDriven } from '../../../src-shared/sim/blueprint.ts';
import { toSeconds, toTicks } from '../../../src-shared/sim/constants.ts';
import type { RunEvent } from '../../../src-shared/sim/events.ts';
import type { GoalView } from '../../../src-shared/sim/goals/progress.ts';
import type { JointView } from '../../../src-shared/sim/joints/view.ts';
import type { BodyView, Run } from '../../../src-shared/sim/run.ts';
import type { Aim } from '../../../src-shared/sim/slingshot/ballistics.ts';
import { mixJoints } from '../../../src-shared/sim/stickman/rig.ts';
import type { ActionSpec } from '../../../src-shared/sim/stickman/spec.ts';
import type { StickmanView } from '../../../src-shared/sim/stickman/view.ts';
import type { ZoneView } from '../../../src-shared/sim/zones/spec.ts';
import { Presentation, type FeelContext } from '../effects/presentation.ts';
import { ContraptionLog } from './contraption-log.ts';
import { withMarks, type Mark } from './marks.ts';
import { Messages } from './messages.ts';
import { Recording } from './recording.ts';
import { RuleLights } from './rule-lights.ts';
import { subjectFinder } from './subjects.ts';
import { Trails, type Trail } from './trails.ts';

/** The game at the tick when it was decided. */
export interface Result extends Attempt {
  tick: number;
  /** The id of the slingshot or the rule that decided it. */
  by: string;
  /** A stickman had been given a direct order, so its shots and orders do not replay it. */
  ordered: boolean;
  /** The goal that lost the game, as it stood then. */
  failed: (GoalView & { index: number }) | null;
}

interface Frame extends RunFrame {
  joints: JointView[];
}

/** How long a replay shows the sling being drawn before each shot. */
const DRAW_SECONDS = 0.5;

/** Where timing matters, a replay shows this much of the wait before a shot at its true speed. */
const SHOWN_WAIT_TICKS = toTicks(6);

const SHOWN_BEFORE_ORDER_TICKS = toTicks(1);

/** One PLAY: a run, and all that is shown of it. It never touches the document. */
export class PlaySession {
  readonly recording: Recording;
  readonly presentation: Presentation;
  readonly ruleLights = new RuleLights();
  readonly messages = new Messages();
  readonly contraptions = new ContraptionLog();
  /** The tick at which each object was last seen to be destroyed. */
  readonly destroyedAt = new Map<string, number>();
  marks: Mark[] = [];
  /** True once the designer has fired, tapped or given a player's order. */
  playedByHand = false;
  /** The playback speed, in simulated seconds per real second. */
  speed = 1;
  /** Called for each event as it is shown. */
  onEvent?: (event: ShownEvent) => void;

  private readonly dots = new Trails();
  private decided: Result | null = null;
  /** True while it shows the shots that it was started with. */
  private watching: boolean;
  private drawing = 0;
  private previous: Frame;
  private latest: Frame;

  /** With `loads`, every joint's load is measured, which changes nothing in the run. */
  constructor(
    readonly level: Level,
    shots: Shot[],
    feelContext: () => FeelContext | null,
    { loads = false, orders = [] }: { loads?: boolean; orders?: Order[] } = {},
  ) {
    this.presentation = new Presentation(feelContext);
    this.recording = new Recording(blueprintOf(level), shots, loads, orders);
    this.watching = shots.length + orders.length > 0;
    this.previous = this.latest = this.frame();
  }

  get run(): Run {
    return this.recording.run;
  }

  get replaying(): boolean {
    return this.watching && !this.rewound;
  }

  /** True after seeking back. The run repeats its recording until it catches up or the designer takes over. */
  get rewound(): boolean {
    return this.run.tick < this.recording.end;
  }

  get result(): Result | null {
    return this.decided && this.decided.tick <= this.run.tick ? this.decided : null;
  }

  /** The bird whose ability a tap would use. */
  get tappable(): Bird | null {
    const { canUseAbility, blueprint, birdsLeft } = this.run;
    return (canUseAbility && !this.replaying && blueprint.sling?.birds.at(-birdsLeft.length - 1)) || null;
  }

  get trails(): Trail[] {
    return this.dots.upTo(this.run.tick);
  }

  get joints(): JointView[] {
    return this.latest.joints;
  }

  get zones(): ZoneView[] {
    return this.latest.zones;
  }

  /** The run's time at this frame, which lies between two ticks. */
  get seconds(): number {
    return toSeconds(lerp(this.previous.tick, this.latest.tick, this.presentation.blend));
  }

  /** The draw that a replay is showing. It ends as the shot's wait does. */
  get replayAim(): Aim | null {
    const shot = this.replaying && this.recording.upcoming;
    if (!shot) return null;
    const drawn = Math.min(this.drawing, DRAW_SECONDS - toSeconds(this.ticksToShot)) / DRAW_SECONDS;
    return { angle: shot.angle, power: shot.power * clamp(1.5 * drawn, 0, 1) };
  }

  /** The seconds for which a replay still holds its next shot back, where timing matters. Otherwise 0. */
  get replayWait(): number {
    return this.replaying && this.isTimed ? toSeconds(this.ticksToShot) : 0;
  }

  advance(realSeconds: number): void {
    const seconds = realSeconds * this.speed;
    this.ruleLights.advance(seconds);
    this.messages.advance(realSeconds);
    for (let ticks = 0; ticks < 60 && this.isIdleBeforeOrder; ticks++) this.tick();
    if (this.replaying && this.recording.upcoming) {
      // Simulate the recorded wait tick for tick, but fast-forward through what there is no need to watch.
      const shown = this.isTimed ? SHOWN_WAIT_TICKS : 0;
      for (let ticks = 0; ticks < 60 && this.ticksToShot > shown && !this.showsOrder; ticks++) this.tick();
      this.drawing += seconds;
      if (this.drawing + toSeconds(this.ticksToShot) < DRAW_SECONDS) {
        // The wait is shorter than the draw, so the world stands still for the difference.
        this.previous = this.latest;
        return this.presentation.advance(seconds);
      }
    }
    this.presentation.advance(seconds, () => {
      this.tick();
      return !(this.replaying && this.recording.upcoming && this.drawing === 0);
    });
  }

  stepOnce(): void {
    this.ruleLights.advance(toSeconds(1));
    this.messages.advance(toSeconds(1));
    this.presentation.stepOnce();
    this.tick();
    this.previous = this.latest;
  }

  seek(tick: number): void {
    this.recording.seek(tick);
    this.presentation.clear();
    this.ruleLights.dim();
    this.messages.clear();
    this.previous = this.latest = this.frame();
  }

  /** Discards the rest of the recording, so that the designer plays on from here. */
  takeOver(): void {
    if (!this.rewound) return;
    const { tick } = this.run;
    this.recording.branch();
    this.watching = false;
    this.decided = this.result;
    this.marks = this.marks.filter((mark) => mark.tick < tick);
    this.dots.cutAfter(tick);
    this.ruleLights.cutAfter(tick);
    this.contraptions.cutAfter(tick);
  }

  launch(aim: Aim): void {
    if (this.run.phase === 'aiming') this.play((run) => run.launch(aim));
  }

  /** Goes back to a tick at which the sling was ready, and plays this shot from there, with its tap. */
  fire(shot: Shot, tick: number): void {
    this.seek(tick);
    this.takeOver();
    this.recording.queue(shot);
    this.watching = this.playedByHand = true;
  }

  tap(): void {
    if (this.run.canUseAbility) this.play((run) => run.useAbility());
  }

  giveOrder(order: UntimedOrder): void {
    this.play((run) => run.giveOrder(order));
  }

  /** The designer's direct order, after which the run cannot become a proof. */
  order(id: string, action: ActionSpec): void {
    if (this.replaying) return;
    this.takeOver();
    this.recording.order(id, action);
  }

  /** Poses between the last two ticks, so that motion is smooth at any frame rate. */
  bodies(): BodyView[] {
    const { blend } = this.presentation;
    return this.latest.bodies.map((body, index) => {
      const before = this.previous.bodies[index];
      if (!before || before === body) return body;
      const rotation = before.rotation + wrapDegrees(body.rotation - before.rotation) * blend;
      return { ...body, position: mix(before.position, body.position, blend), rotation };
    });
  }

  stickmen(): StickmanView[] {
    return this.latest.stickmen.map((stickman, index) => ({
      ...stickman,
      joints: mixJoints(this.previous.stickmen[index]!.joints, stickman.joints, this.presentation.blend),
    }));
  }

  private get ticksToShot(): number {
    return Math.max(0, toTicks(this.recording.upcoming?.wait ?? 0) - this.run.ticksInPhase);
  }

  /** True while the next recorded input is an order, or one is being carried out. */
  private get showsOrder(): boolean {
    return this.recording.ticksToOrder !== null || this.run.isAnyoneObeying;
  }

  /** True while a replay has nothing to show but a player making up their mind. */
  private get isIdleBeforeOrder(): boolean {
    const { run, recording } = this;
    if (!this.replaying || (recording.ticksToOrder ?? 0) <= SHOWN_BEFORE_ORDER_TICKS) return false;
    return run.asleep && run.phase !== 'flying' && this.latest.stickmen.every(({ doing }) => !doing);
  }

  /** True while a contraption is on the move, so that the moment of a shot can matter. */
  private get isTimed(): boolean {
    const { blueprint, asleep } = this.run;
    return isDriven(blueprint) || (hasContraptions(blueprint) && !asleep);
  }

  private frame(): Frame {
    const { run } = this;
    return {
      tick: run.tick,
      bodies: run.bodies(),
      stickmen: run.stickmen(),
      joints: run.joints(),
      zones: run.zones(),
    };
  }

  private play(input: (run: Run) => void): void {
    if (this.replaying) return;
    this.takeOver();
    this.recording.branch(input);
    this.playedByHand = true;
    this.previous = this.latest = this.frame();
  }

  private tick(): void {
    const isNew = !this.rewound;
    const events = this.recording.step();
    this.previous = this.latest;
    this.latest = this.frame();
    const find = subjectFinder(this.level, this.latest);
    const shown = [...events, ...findSplashes(this.previous, this.latest)];
    for (const event of shown) {
      if (event.type !== 'splash') this.note(event);
      this.presentation.show(event, find);
      this.onEvent?.(event);
    }
    // A hitstop shows this exact tick, so do not interpolate from the earlier one afterwards.
    if (this.presentation.held) this.previous = this.latest;
    if (!isNew) return;
    this.watching &&= !this.recording.played;
    this.marks = withMarks(this.marks, events, this.level);
    this.contraptions.record(shown, this.latest.joints);
    this.dots.record(
      this.run.tick,
      events,
      this.latest.bodies.filter(({ spec, gone }) => spec.layer === 'birds' && !gone),
    );
  }

  private note(event: RunEvent): void {
    const { run } = this;
    if (event.type === 'won' || event.type === 'lost') {
      const failed = run.goals().map((goal, index) => ({ ...goal, index }))[run.failedGoal ?? -1] ?? null;
      this.decided = { ...attemptOf(run), tick: run.tick, by: event.id, ordered: run.ordered, failed };
    }
    if (event.type === 'launched') this.drawing = 0;
    if (event.type === 'destroyed') this.destroyedAt.set(event.id, event.tick);
    this.ruleLights.note(event);
    this.messages.note(event);
  }
}
