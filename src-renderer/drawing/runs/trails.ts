import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import type { RunEvent } from '../../../src-shared/sim/events.ts';
import type { BodyView } from '../../../src-shared/sim/run.ts';

/** The path of one shot's birds, as dots. */
export type Trail = Vec[];

/** Units between the dots of a trail. */
const SPACING = 34;

interface Dot {
  tick: number;
  id: string;
  /** Null where the bird hit something, which ends its trail. */
  point: Vec | null;
}

/** Each dot knows its tick, so that the trails can be shown as they were at any moment. */
export class Trails {
  private shots: { tick: number; dots: Dot[] }[] = [];

  record(tick: number, events: RunEvent[], birds: BodyView[]): void {
    if (events.some(({ type }) => type === 'launched')) this.shots.push({ tick, dots: [] });
    const dots = this.shots.at(-1)?.dots ?? [];
    for (const {
      spec: { id },
      position,
    } of birds) {
      const last = dots.findLast((dot) => dot.id === id);
      if (last?.point === null) continue;
      if (events.some((event) => event.type === 'hit' && (event.id === id || event.other === id)))
        dots.push({ tick, id, point: null });
      else if (!last || distance(last.point, position) >= SPACING) dots.push({ tick, id, point: position });
    }
  }

  cutAfter(tick: number): void {
    this.shots = this.shots
      .filter((shot) => shot.tick <= tick)
      .map((shot) => ({ ...shot, dots: shot.dots.filter((dot) => dot.tick <= tick) }));
  }

  upTo(tick: number): Trail[] {
    return this.shots
      .filter((shot) => shot.tick <= tick)
      .map(({ dots }) => dots.flatMap((dot) => (dot.point && dot.tick <= tick ? [dot.point] : [])));
  }
}
