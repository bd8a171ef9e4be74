import type { Shot } from '../../model/scene.ts';
import type { Scouted } from '../jobs/scout.ts';

export interface Position {
  branch: Scouted;
  /** The shots still to try. Null until it has been surveyed. */
  plan: Shot[] | null;
  surveying: boolean;
  /** The most promising shots tried from this position, best first. */
  leads: { shot: Shot; promise: number }[];
  tries: number;
}

const WIDTH = 16;

/**
 * Priority that a position loses for each shot tried from it (`own`), or from any position with the same objectives left
 * (`alike`). On this scale one objective is worth 1 to 2.
 */
const STALENESS = { own: 0.04, alike: 0.012 };

/** Priority bonus for a position that is already surveyed, so that the search does not hop between near equals. */
const SURVEYED = 0.25;

/** When the beam is full, the priority that a position loses for each better one with the same objectives left. */
const CROWDING = 0.3;

function objectivesIn({ branch }: Position): string {
  return branch.remaining.map((work) => Math.sign(work)).join('');
}

/** The best positions after a given number of shots. It favours variety in which objectives are left. */
export class Beam {
  private positions: Position[] = [];
  private readonly triesByObjectives = new Map<string, number>();

  constructor(private readonly promiseOf: (branch: Scouted) => number) {}

  /** Best first. */
  ranked(): Position[] {
    return this.positions
      .map((position) => ({ position, priority: this.priorityOf(position) }))
      .sort((a, b) => b.priority - a.priority)
      .map(({ position }) => position);
  }

  add(branch: Scouted, plan: Shot[] | null = null): void {
    const promise = this.promiseOf(branch);
    // Positions of equal promise are nearly always the same miss; one of them is enough.
    if (this.positions.some((kept) => this.promiseOf(kept.branch) === promise)) return;
    this.positions.push({ branch, plan, surveying: false, leads: [], tries: 0 });
    if (this.positions.length <= WIDTH) return;
    const ranked = this.ranked();
    const keys = ranked.map(objectivesIn);
    const worth = ranked.map(
      (position, rank) =>
        this.priorityOf(position) -
        CROWDING * keys.slice(0, rank).filter((each) => each === keys[rank]).length,
    );
    this.remove(ranked[worth.lastIndexOf(Math.min(...worth))]!);
  }

  remove(position: Position): void {
    this.positions = this.positions.filter((kept) => kept !== position);
  }

  noteTries(position: Position, count: number): void {
    position.tries += count;
    this.triesByObjectives.set(
      objectivesIn(position),
      (this.triesByObjectives.get(objectivesIn(position)) ?? 0) + count,
    );
  }

  private priorityOf(position: Position): number {
    const paid = position.plan || position.surveying ? SURVEYED : 0;
    const alike = this.triesByObjectives.get(objectivesIn(position)) ?? 0;
    return this.promiseOf(position.branch) + paid - STALENESS.own * position.tries - STALENESS.alike * alike;
  }
}
