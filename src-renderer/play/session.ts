import { attemptOf, type Attempt } from '../../src-shared/analysis/jobs/play.ts';
import { Pacer } from '../../src-shared/feel/pacing.ts';
import { Wobbles } from '../../src-shared/feel/wobble.ts';
import { wrapDegrees } from '../../src-shared/math/angle.ts';
import { distance, mix, type Vec } from '../../src-shared/math/vec.ts';
import type { Level, Shot } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { toSeconds, toTicks } from '../../src-shared/sim/constants.ts';
import type { RunEvent } from '../../src-shared/sim/events.ts';
import { Run, type BodyView } from '../../src-shared/sim/run.ts';
import type { Aim } from '../../src-shared/sim/slingshot/ballistics.ts';
import { ShotPlayer } from '../../src-shared/sim/slingshot/shot-player.ts';
import { BURST_SECONDS, type Burst } from '../art/bursts.ts';
import { THEME } from '../art/theme.ts';
import { burstFor } from './burst-for.ts';

/** The path of one shot's birds, as dots. */
export type Trail = Vec[];

/** Units between the dots of a trail. */
const TRAIL_SPACING = 34;

/** How long a replay shows the sling being drawn before each shot. */
const DRAW_SECONDS = 0.5;

/** One PLAY: a run, and all that is shown of it. It never touches the document. */
export class PlaySession {
  readonly run: Run;
  readonly wobbles = new Wobbles(THEME.effects.impact_wobble);
  readonly trails: Trail[] = [];
  bursts: Burst[] = [];
  /** The game at the tick when it was decided. */
  result: Attempt | null = null;
  /** True once the designer has fired or tapped. */
  playedByHand = false;

  private readonly pacer = new Pacer();
  private readonly lastDots = new Map<string, Vec | 'landed'>();
  private player: ShotPlayer | null;
  private drawing = 0;
  private previous: BodyView[];
  private latest: BodyView[];

  constructor(
    readonly level: Level,
    shots: Shot[],
  ) {
    this.run = Run.start(blueprintOf(level));
    this.player = shots.length > 0 ? new ShotPlayer(this.run, shots) : null;
    this.previous = this.latest = this.run.bodies();
  }

  get replaying(): boolean {
    return this.player !== null;
  }

  /** The draw that a replay is showing. */
  get replayAim(): Aim | null {
    const shot = this.player?.upcoming;
    return shot
      ? { angle: shot.angle, power: shot.power * Math.min(1, (1.5 * this.drawing) / DRAW_SECONDS) }
      : null;
  }

  advance(seconds: number): void {
    this.ageEffects(seconds);
    const upcoming = this.player?.upcoming;
    if (upcoming) {
      // The recorded wait still passes, tick for tick, but nobody has to sit through it.
      for (let ticks = 0; ticks < 60 && this.run.ticksInPhase < toTicks(upcoming.wait ?? 0); ticks++)
        this.tick();
      this.drawing += seconds;
      if (this.drawing < DRAW_SECONDS) return;
    }
    for (let ticks = this.pacer.ticksFor(seconds); ticks > 0; ticks--) {
      this.tick();
      if (this.player?.upcoming && this.drawing === 0) break;
    }
  }

  stepOnce(): void {
    this.ageEffects(toSeconds(1));
    this.tick();
    this.previous = this.latest;
  }

  launch(aim: Aim): void {
    if (this.replaying || !this.run.launch(aim)) return;
    this.playedByHand = true;
    this.previous = this.latest = this.run.bodies();
  }

  tap(): void {
    if (!this.replaying && this.run.useAbility()) this.playedByHand = true;
  }

  /** Poses between the last two ticks, so that motion is smooth at any frame rate. */
  bodies(): BodyView[] {
    const { blend } = this.pacer;
    return this.latest.map((body, index) => {
      const before = this.previous[index];
      if (!before || before === body) return body;
      const rotation = before.rotation + wrapDegrees(body.rotation - before.rotation) * blend;
      return { ...body, position: mix(before.position, body.position, blend), rotation };
    });
  }

  private ageEffects(seconds: number): void {
    this.wobbles.advance(seconds);
    for (const burst of this.bursts) burst.age += seconds;
    this.bursts = this.bursts.filter(({ age }) => age < BURST_SECONDS);
  }

  private tick(): void {
    const events = this.player ? this.player.step() : this.run.step();
    if (this.player?.done) this.player = null;
    this.previous = this.latest;
    this.latest = this.run.bodies();
    for (const event of events) this.show(event);
    this.extendTrail();
  }

  private show(event: RunEvent): void {
    if (event.type === 'wobble') this.wobbles.start(event.id, event.push[0] < 0 ? -1 : 1);
    if (event.type === 'won' || event.type === 'lost') this.result = attemptOf(this.run);
    if (event.type === 'hit') this.lastDots.set(event.id, 'landed').set(event.other, 'landed');
    if (event.type === 'launched') {
      this.trails.push([]);
      this.drawing = 0;
    }
    const burst = burstFor(event, this.latest);
    if (burst) this.bursts.push(burst);
  }

  private extendTrail(): void {
    for (const { spec, position, gone } of this.latest.slice(this.run.blueprint.bodies.length)) {
      const last = this.lastDots.get(spec.id);
      if (gone || last === 'landed' || (last && distance(last, position) < TRAIL_SPACING)) continue;
      this.lastDots.set(spec.id, position);
      if (last) this.trails.at(-1)?.push(position);
    }
  }
}
