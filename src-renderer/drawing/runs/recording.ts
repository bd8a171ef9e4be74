import type { Order, Shot } from '../../../src-shared/model/scene.ts';
import type { Blueprint } from '../../../src-shared/sim/blueprint.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
import type { RunEvent } from '../../../src-shared/sim/events.ts';
import { Run, type RunSnapshot } from '../../../src-shared/sim/run.ts';
import { ShotPlayer } from '../../../src-shared/sim/slingshot/shot-player.ts';
import type { ActionSpec } from '../../../src-shared/sim/stickman/spec.ts';

/** When the snapshots pass either limit, every other one is dropped and they are taken half as often. */
export const KEYFRAME_LIMITS = { count: 128, bytes: 48 * 1024 * 1024 };

const FIRST_KEYFRAME_TICKS = 30;

/** The approximate size in bytes of a body's JavaScript state. */
const BODY_BYTES = 200;

interface DirectOrder {
  tick: number;
  id: string;
  action: ActionSpec;
}

/**
 * A run that can seek to any tick. It stores the inputs and a few snapshots. The simulation is deterministic, so any
 * other tick is reached by replaying the inputs from a snapshot.
 */
export class Recording {
  run: Run;
  /** The farthest tick that has been reached. */
  end = 0;

  private keyframes: RunSnapshot[];
  private ticksApart = FIRST_KEYFRAME_TICKS;
  private directOrders: DirectOrder[] = [];
  private player: ShotPlayer;

  /** `shots` and `orders` are played as the run comes to them. With `loads`, every joint's load is measured. */
  constructor(
    blueprint: Blueprint,
    private shots: Shot[],
    loads = false,
    private orders: Order[] = [],
  ) {
    this.run = Run.start(blueprint, { loads });
    this.keyframes = [this.run.snapshot()];
    this.player = ShotPlayer.resuming(this.run, shots, orders);
  }

  /** The next of the recorded shots, while the sling waits for it. */
  get upcoming(): Shot | undefined {
    return this.player.upcoming;
  }

  /** The ticks until the next recorded order. Null if there is none before the next shot. */
  get ticksToOrder(): number | null {
    return this.player.orders.ticksToNext;
  }

  /** True once the recorded shots have been fired and have come to rest. */
  get played(): boolean {
    return this.player.done;
  }

  get bytes(): number {
    return this.keyframes.reduce(
      (sum, { physics, state }) => sum + physics.bytes.length + state.bodies.length * BODY_BYTES,
      0,
    );
  }

  step(): RunEvent[] {
    const { run } = this;
    for (const { tick, id, action } of this.directOrders) if (tick === run.tick) run.order(id, action);
    const events = this.player.step();
    if (run.tick > this.end) {
      this.end = run.tick;
      this.keep();
    }
    return events;
  }

  seek(wanted: number): void {
    const tick = Math.max(0, Math.min(this.end, Math.round(wanted)));
    const keyframe = this.keyframes.findLast(({ state }) => state.tick <= tick)!;
    if (this.run.tick > tick || this.run.tick < keyframe.state.tick) {
      const { blueprint } = this.run;
      this.run.free();
      this.run = Run.restore(blueprint, keyframe);
      this.player = ShotPlayer.resuming(this.run, this.shots, this.orders);
    }
    while (this.run.tick < tick) this.step();
  }

  /** Discards everything after this tick, and lets `input` act on the run. The run's shots and orders become the recorded ones. */
  branch(input?: (run: Run) => void): void {
    const { run } = this;
    if (run.tick < this.end) this.directOrders = this.directOrders.filter(({ tick }) => tick < run.tick);
    this.keyframes = this.keyframes.filter(({ state }) => state.tick <= run.tick);
    this.end = run.tick;
    input?.(run);
    this.shots = run.shots;
    this.orders = run.orders;
    this.player = ShotPlayer.resuming(run, this.shots, this.orders);
  }

  /** Fires a shot at the start of the next tick. The sling must be ready. */
  queue(shot: Shot): void {
    this.branch();
    this.shots = [...this.shots, { ...shot, wait: toSeconds(this.run.ticksInPhase) }];
    this.player = ShotPlayer.resuming(this.run, this.shots, this.orders);
  }

  /** Gives a direct order, which no proof can hold, at the start of the next tick. */
  order(id: string, action: ActionSpec): void {
    this.branch();
    this.directOrders.push({ tick: this.run.tick, id, action });
  }

  private keep(): void {
    if (this.run.tick % this.ticksApart !== 0) return;
    this.keyframes.push(this.run.snapshot());
    while (
      this.keyframes.length > 1 &&
      (this.keyframes.length > KEYFRAME_LIMITS.count || this.bytes > KEYFRAME_LIMITS.bytes)
    ) {
      this.ticksApart *= 2;
      this.keyframes = this.keyframes.filter(({ state }) => state.tick % this.ticksApart === 0);
    }
  }
}
