import { seededRandom } from '../../math/random.ts';
import type { Shot } from '../../model/scene.ts';
import type { Blueprint, SlingSpec } from '../../sim/blueprint.ts';
import { canWin } from '../../sim/rules/spec.ts';
import type { Attempt, Branch } from '../jobs/play.ts';
import type { Work } from '../pool.ts';
import { exploringShot, obviousShots, shotNear, type Situation } from './candidates.ts';

/** Fixed, whatever the number of workers, so that the result is too. */
const BATCH = 8;

/** Positions kept for each number of birds spent. */
const BEAM_WIDTH = 12;

/** Batches spent on a better score once there is a win. */
const POLISH_BATCHES = 2;

/** In units of promise (a pig is 1 to 2): what each batch tried from a position costs it against untried ones. */
const STALENESS = 0.3;

const SEED = 1;

interface Position {
  branch: Branch;
  /** To try before any other. Null until the position is first played from. */
  planned: Shot[] | null;
  /** The most promising shots from here, best first. */
  leads: { shot: Shot; promise: number }[];
  batches: number;
}

export interface SearchOptions {
  /** Shots. */
  budget: number;
  /** An earlier proof, to search near. */
  hint: Shot[];
}

export interface SearchResult {
  /** Best first. */
  wins: Attempt[];
  /** The attempt that came nearest. */
  best: Attempt;
  shotsTried: number;
}

function promiseOf({ targets, score }: Branch): number {
  return targets.reduce((sum, { kind, health }) => (kind === 'pig' ? sum - 1 - health : sum), score / 50_000);
}

function priorityOf(position: Position): number {
  return promiseOf(position.branch) - STALENESS * position.batches;
}

function withoutSnapshot({ shots, outcome, score, pigsLeft, hash }: Branch): Attempt {
  return { shots, outcome, score, pigsLeft, hash };
}

/** A beam search that walks down the birds again and again, each time from the best positions so far. */
class Search {
  private readonly random = seededRandom(SEED);
  /** By number of birds spent. */
  private readonly beams: Position[][];
  private readonly wins: Attempt[] = [];
  private best: Branch;
  private shotsTried = 0;

  constructor(
    private readonly blueprint: Blueprint,
    private readonly sling: SlingSpec,
    private readonly options: SearchOptions,
    private readonly work: Work,
    start: Branch,
  ) {
    this.beams = sling.birds.map(() => []);
    this.best = start;
    this.consider(start);
  }

  async run(): Promise<SearchResult> {
    const searching = (): boolean => this.wins.length === 0 && this.shotsTried < this.options.budget;
    while (searching() && this.beams[0]?.length) {
      for (let depth = 0; depth < this.beams.length && searching(); depth++) await this.expand(depth);
    }
    for (let batch = 1; batch <= POLISH_BATCHES && this.wins[0]; batch++) {
      // An unused bird outscores anything else, so half the tries go to winning a shot sooner.
      const lastDepth = this.wins[0].shots.length - 1;
      await this.expand(Math.max(0, lastDepth - (batch % 2)));
    }
    // The nearest miss may have been cut short, and what was still toppling may yet win.
    const best = this.wins[0] ?? withoutSnapshot(await this.finished(this.best));
    return { wins: this.wins, best, shotsTried: this.shotsTried };
  }

  private async finished(branch: Branch): Promise<Branch> {
    if (branch.ready || !branch.snapshot) return branch;
    const rested = await this.work.pool.run(
      'finish',
      { blueprint: this.blueprint, from: branch.snapshot, shots: [] },
      this.work.signal,
    );
    this.noteWin(rested);
    return rested;
  }

  private async expand(depth: number): Promise<void> {
    const { blueprint, sling, work } = this;
    const beam = this.beams[depth]!.sort((a, b) => priorityOf(b) - priorityOf(a));
    const [position] = beam;
    const count = Math.min(BATCH, this.options.budget - this.shotsTried);
    if (!position || count === 0) return;
    position.branch = await this.finished(position.branch);
    const { snapshot: from, targets } = position.branch;
    if (!from) return void beam.shift();

    const situation = { sling, gravity: blueprint.gravity, bird: sling.birds[depth]!, targets };
    position.planned ??= this.firstShots(situation, depth);
    const shots = Array.from({ length: count }, () => this.nextShot(position, situation));
    const branches = await Promise.all(
      shots.map((shot) => work.pool.run('scout', { blueprint, from, shot }, work.signal)),
    );

    this.shotsTried += count;
    position.batches++;
    const leads = branches.map((branch, index) => ({ shot: shots[index]!, promise: promiseOf(branch) }));
    position.leads = [...position.leads, ...leads].sort((a, b) => b.promise - a.promise).slice(0, 3);
    for (const branch of branches) this.consider(branch);
    const label = this.wins.length > 0 ? 'Won. Looking for a better score' : `Tried ${this.shotsTried} shots`;
    work.onProgress?.({ label, share: this.shotsTried / this.options.budget });
  }

  private firstShots(situation: Situation, depth: number): Shot[] {
    const hinted = this.options.hint[depth];
    const near = hinted
      ? [hinted, ...Array.from({ length: BATCH - 1 }, () => shotNear(hinted, this.random))]
      : [];
    return [...near, ...obviousShots(situation, this.random)];
  }

  private nextShot({ planned, leads }: Position, situation: Situation): Shot {
    const lead = leads[Math.floor(this.random() * leads.length)];
    return (
      planned?.shift() ??
      (lead && this.random() < 0.4 ? shotNear(lead.shot, this.random) : exploringShot(situation, this.random))
    );
  }

  private noteWin(branch: Branch): void {
    if (branch.outcome !== 'won' || this.wins.some(({ hash }) => hash === branch.hash)) return;
    this.wins.push(withoutSnapshot(branch));
    this.wins.sort((a, b) => b.score - a.score);
  }

  private consider(branch: Branch): void {
    if (promiseOf(branch) > promiseOf(this.best) || this.best.shots.length === 0) this.best = branch;
    this.noteWin(branch);
    const beam = this.beams[branch.shots.length];
    // Positions of equal promise are nearly always the same miss; one of them is enough.
    if (!branch.snapshot || !beam || beam.some((kept) => promiseOf(kept.branch) === promiseOf(branch)))
      return;
    beam.push({ branch, planned: null, leads: [], batches: 0 });
    beam.sort((a, b) => priorityOf(b) - priorityOf(a)).splice(BEAM_WIDTH);
  }
}

/** Plays only through a player's inputs. Finding no win does not show that there is none. */
export async function searchForWin(
  blueprint: Blueprint,
  options: SearchOptions,
  work: Work,
): Promise<SearchResult> {
  const start = await work.pool.run('finish', { blueprint, from: null, shots: [] }, work.signal);
  if (!blueprint.sling || (start.pigsLeft === 0 && !blueprint.rules.some(canWin)))
    return { wins: [], best: withoutSnapshot(start), shotsTried: 0 };
  return new Search(blueprint, blueprint.sling, options, work, start).run();
}
