import { between, seededRandom, type Random } from '../../math/random.ts';
import { round3 } from '../../math/scalar.ts';
import type { Shot } from '../../model/scene.ts';
import { hasContraptions, type Blueprint } from '../../sim/blueprint.ts';
import { canWin } from '../../sim/rules/spec.ts';
import type { Attempt } from '../jobs/play.ts';
import type { Scouted } from '../jobs/scout.ts';
import { isSpoiled } from '../objectives.ts';
import type { Work } from '../pool.ts';
import { Beam, type Position } from './beam.ts';
import { shotNear } from './candidates.ts';
import { OrderedJobQueue } from './ordered-job-queue.ts';

/**
 * Concurrent jobs: `least` at first, when each result changes what to try next, and one more for every `shotsEach`
 * shots tried. It must not depend on the number of workers, or the result would too.
 */
const JOBS_AT_ONCE = { least: 3, shotsEach: 24, most: 8 };

/**
 * Shots to try with each bird before moving to the next: `first` on the first pass, plus `more` per pass, to `most`.
 */
const TRIES = { first: 3, more: 3, most: 14 };

/** The estimated cost of a survey job, in shots. */
const SURVEY_COST = 2;

/** Extra shots spent after the first win, looking for a higher score or a more forgiving win. */
const POLISH_SHOTS = 20;

/** After `after` tries from a position, `share` of its shots are variations on the best `leads` that made progress. */
const REFINING = { after: 5, share: 0.35, leads: 3, leastGain: 0.08 };

/** Seconds between the alternative tap times that are tried on one flight. */
const RETIMING = 0.06;

/** The longest wait before a shot, in seconds. In a level where things move by themselves, timing may matter. */
const LONGEST_WAIT = 6;

/** Extra weight for the objective that the search achieves least often, so that it focuses on the hard ones. */
const STUBBORN = 1;

const SEED = 1;

export interface SearchOptions {
  /** The most shots to simulate. */
  budget: number;
  /** An earlier proof, to search near. */
  hint: Shot[];
  /** The most birds that a win may use. */
  mostBirds?: number;
  seed?: number;
  /** Nothing moves by itself, so no shot is given a wait. */
  still?: boolean;
  /** Waits for all bodies to sleep before the first shot. */
  asleep?: boolean;
  /** The shots to spend on a better win once there is one. */
  polish?: number;
  /** Gives up after this many shots if no attempt has come within one objective of a win. */
  patience?: number;
  onFirstWin?: ((win: Attempt, shotsTried: number) => void) | undefined;
}

export interface SearchResult {
  /** Best first. */
  wins: Attempt[];
  /** The attempt that came closest to winning. */
  best: Attempt;
  shotsTried: number;
}

function attemptIn({
  shots,
  outcome,
  score,
  pigsLeft,
  goalsLeft,
  goals,
  failedGoal,
  hash,
}: Attempt): Attempt {
  return { shots, outcome, score, pigsLeft, goalsLeft, goals, failedGoal, hash };
}

/** A beam search that makes repeated passes through the birds, each time from the best positions so far. */
class Search {
  private readonly random: Random;
  private readonly queue = new OrderedJobQueue();
  /** Indexed by the number of birds used. */
  private readonly beams: Beam[];
  private readonly wins: Attempt[] = [];
  /** For each objective: how many shots have achieved it, and (in `weights`) what that is worth. */
  private readonly achieved: number[];
  private weights: number[];
  private best: Scouted;
  private limit: number;
  private shotsTried = 0;
  private depth = 0;
  private triesAtDepth = 0;
  private descents = 0;

  constructor(
    private readonly blueprint: Blueprint,
    private readonly options: SearchOptions,
    private readonly work: Work,
    start: Scouted,
    plan: Shot[],
  ) {
    this.random = seededRandom(options.seed ?? SEED);
    this.achieved = start.remaining.map(() => 0);
    this.weights = start.remaining.map(() => 1);
    this.beams = blueprint
      .sling!.birds.slice(0, options.mostBirds)
      .map(() => new Beam((branch) => this.promiseOf(branch)));
    this.beams[0]!.add(start, [...this.hinted(0), ...plan]);
    this.best = start;
    this.limit = options.budget;
  }

  async run(): Promise<SearchResult> {
    const { queue, blueprint, work } = this;
    do {
      const width = Math.min(
        JOBS_AT_ONCE.most,
        JOBS_AT_ONCE.least + this.shotsTried / JOBS_AT_ONCE.shotsEach,
      );
      while (queue.size + 1 <= width && this.shotsTried < this.limit && this.startJob());
      if (queue.size > 0) await queue.takeNext();
      else break;
    } while (queue.size > 0 || this.shotsTried < this.limit);

    if (!this.wins[0] && this.best.snapshot && !this.best.ready) {
      // The best attempt's simulation was cut short. Finish it, since what is still toppling may win.
      const from = this.best.snapshot;
      const rested = await work.pool.run('finish', { blueprint, from, shots: [] }, work.signal);
      this.best = { ...this.best, ...rested };
      this.noteWin(rested);
    }
    return { wins: this.wins, best: this.wins[0] ?? attemptIn(this.best), shotsTried: this.shotsTried };
  }

  private promiseOf({ remaining, setback, score, rulesFired, worked, outcome }: Scouted): number {
    const gained = score / 100_000 + rulesFired + worked + (outcome === 'won' ? 1 : 0);
    return remaining.reduce((sum, work, index) => sum - work * this.weights[index]!, gained - setback);
  }

  /** Returns false when nothing can be started until a result comes in. */
  private startJob(): boolean {
    const { beams } = this;
    const quota = Math.min(TRIES.most, TRIES.first + TRIES.more * this.descents);
    if (this.triesAtDepth >= quota) this.moveOn();
    const [best] = beams[this.depth]!.ranked();
    if (best && !best.plan?.length && !best.surveying) {
      this.survey(best);
      return true;
    }
    if (best?.plan?.length) {
      this.triesAtDepth += this.shoot(best);
      return true;
    }
    if (!best && this.queue.size === 0 && this.depth > 0) {
      this.moveOn();
      return this.startJob();
    }
    // While the next position is being surveyed, try more shots with an earlier bird.
    for (let depth = this.depth; depth >= 0; depth--) {
      const ready = beams[depth]!.ranked().find(({ plan }) => plan?.length);
      if (!ready) continue;
      const fired = this.shoot(ready);
      if (!best) this.triesAtDepth += fired / 2;
      return true;
    }
    return false;
  }

  private moveOn(): void {
    const birds = this.wins[0]?.shots.length ?? this.beams.length;
    this.triesAtDepth = 0;
    if (++this.depth < birds) return;
    this.descents++;
    // The bonus for an unused bird outweighs all else, so after a win, restart from its second-to-last bird.
    this.depth = this.wins[0] ? Math.max(0, birds - 2) : 0;
    while (this.depth > 0 && this.beams[this.depth]!.ranked().length === 0) this.depth--;
    const most = Math.max(1, ...this.achieved);
    this.weights = this.achieved.map((count) => 1 + STUBBORN * (1 - Math.sqrt(count / most)));
  }

  private hinted(depth: number): Shot[] {
    const shot = this.options.hint[depth];
    return shot ? [shot, ...Array.from({ length: 5 }, () => this.near(shot))] : [];
  }

  private near(shot: Shot): Shot {
    return shotNear(shot, this.random, hasContraptions(this.blueprint));
  }

  private survey(position: Position): void {
    const { blueprint, weights, work } = this;
    const { snapshot: from, shots } = position.branch;
    const seed = Math.floor(this.random() * 0x7fffffff);
    position.surveying = true;
    const job = work.pool.run('survey', { blueprint, from, weights, seed }, work.signal);
    this.queue.start(SURVEY_COST, job, ({ position: branch, plan }) => {
      position.plan = position.plan ? plan : [...this.hinted(shots.length), ...plan];
      position.branch = branch;
      position.surveying = false;
      this.noteProgress(branch);
      if (plan.length === 0) this.beams[shots.length]!.remove(position);
    });
  }

  private nextShot({ plan, leads, tries }: Position): { shot: Shot; taps: (number | null)[] } {
    const { random, blueprint } = this;
    const lead = leads[Math.floor(random() * random() * leads.length)]?.shot;
    const share = this.wins[0] ? 2 * REFINING.share : REFINING.share;
    if (!lead || (tries < REFINING.after && !this.wins[0]) || random() > share) {
      const shot = plan!.shift()!;
      const isRestless = blueprint.stickmen.length + blueprint.responses.length + blueprint.rules.length > 0;
      const waits =
        isRestless && shot.wait === undefined && !this.options.still && this.descents > 3 && random() < 0.3;
      const wait = waits ? { wait: round3(between(random, 0, LONGEST_WAIT)) } : {};
      return { shot: { ...shot, ...wait }, taps: [shot.ability_at] };
    }
    const shot = this.near(lead);
    const tap = shot.ability_at;
    if (tap === null || random() < 0.5) return { shot, taps: [tap] };
    const step = RETIMING * between(random, 0.5, 1.5);
    return { shot, taps: [round3(Math.max(0, tap - step)), round3(tap + step)] };
  }

  /** Starts a shot's job, and returns how many shots that counts as: one for each tap time. */
  private shoot(position: Position): number {
    const { blueprint, work } = this;
    const { branch: parent } = position;
    const { shot, taps: wanted } = this.nextShot(position);
    const taps = wanted.slice(0, this.limit - this.shotsTried);
    this.shotsTried += taps.length;
    this.beams[parent.shots.length]!.noteTries(position, taps.length);
    const job = work.pool.run('scout', { blueprint, from: parent.snapshot!, shot, taps }, work.signal);
    this.queue.start(taps.length, job, (branches) => {
      for (const [index, branch] of branches.entries()) {
        const isFair = !isSpoiled(branch.goals);
        branch.remaining.forEach((left, which) => {
          if (isFair && left === 0 && parent.remaining[which]! > 0) this.achieved[which]!++;
        });
        const promise = this.promiseOf(branch);
        if (promise > this.promiseOf(parent) + REFINING.leastGain)
          position.leads.push({ shot: { ...shot, ability_at: taps[index]! }, promise });
        position.leads.sort((a, b) => b.promise - a.promise).splice(REFINING.leads);
        if (branch.snapshot) this.beams[branch.shots.length]?.add(branch);
        this.noteProgress(branch);
      }
    });
    return taps.length;
  }

  private get isFarFromWinning(): boolean {
    return this.best.goalsLeft > 1 && !this.blueprint.rules.some(canWin);
  }

  private noteProgress(branch: Scouted): void {
    const { best, shotsTried } = this;
    const nearer = best.goalsLeft - branch.goalsLeft || this.promiseOf(branch) - this.promiseOf(best);
    if (nearer > 0 || best.shots.length === 0) this.best = branch;
    this.noteWin(branch);
    if (shotsTried >= (this.options.patience ?? Infinity) && this.isFarFromWinning)
      this.limit = Math.min(this.limit, shotsTried);
    const label = this.wins[0] ? 'Won. Looking for a better score' : `Tried ${shotsTried} shots`;
    this.work.onProgress?.({ label, share: shotsTried / this.limit });
  }

  private noteWin(branch: Attempt): void {
    if (branch.outcome !== 'won' || this.wins.some(({ hash }) => hash === branch.hash)) return;
    this.wins.push(attemptIn(branch));
    this.wins.sort((a, b) => b.score - a.score);
    if (this.wins.length > 1) return;
    this.limit = Math.min(this.limit, this.shotsTried + (this.options.polish ?? POLISH_SHOTS));
    this.depth = Math.max(0, branch.shots.length - 1);
    this.triesAtDepth = 0;
    this.options.onFirstWin?.(this.wins[0]!, this.shotsTried);
  }
}

/** Searches using only the inputs that a player has. Finding no win does not prove that there is none. */
export async function searchForWin(
  blueprint: Blueprint,
  options: SearchOptions,
  work: Work,
): Promise<SearchResult> {
  const opening = { blueprint, from: null, weights: [], seed: options.seed ?? SEED, asleep: options.asleep };
  const { position, plan } = await work.pool.run('survey', opening, work.signal);
  if (plan.length === 0 || (position.goalsLeft === 0 && !blueprint.rules.some(canWin)))
    return { wins: [], best: attemptIn(position), shotsTried: 0 };
  return new Search(blueprint, options, work, position, plan).run();
}
