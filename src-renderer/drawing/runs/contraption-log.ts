import type { ShownEvent } from '../../../src-shared/feel/splashes.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { JointView } from '../../../src-shared/sim/joints/view.ts';

export type ContraptionEvent = Extract<ShownEvent, { type: 'joint_broken' | 'switched' | 'splash' }>;

/** A joint at the moment at which it broke. */
export interface Break {
  tick: number;
  point: Vec;
  from: Vec;
  to: Vec;
}

/** Beyond this the oldest events go. A rule that repeats would otherwise fill the memory. */
const MOST_EVENTS = 500;

/** What has happened to a run's contraptions. Each entry knows its tick, so any moment can be shown after a rewind. */
export class ContraptionLog {
  /** By the joint's id. An entry means something only while the run says that its joint is broken. */
  readonly breaks = new Map<string, Break>();
  private events: ContraptionEvent[] = [];

  record(events: ShownEvent[], joints: JointView[]): void {
    for (const event of events) {
      if (event.type !== 'joint_broken' && event.type !== 'switched' && event.type !== 'splash') continue;
      if (this.events.push(event) > MOST_EVENTS) this.events.shift();
      if (event.type !== 'joint_broken') continue;
      const { from, to } = joints.find(({ spec }) => spec.id === event.id)!;
      this.breaks.set(event.id, { tick: event.tick, point: event.point, from, to });
    }
  }

  cutAfter(tick: number): void {
    this.events = this.between(0, tick);
  }

  /** Oldest first. Both ticks are included. */
  between(first: number, last: number): ContraptionEvent[] {
    return this.events.filter(({ tick }) => tick >= first && tick <= last);
  }
}
