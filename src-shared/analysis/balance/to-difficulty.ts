import type { Level, Material } from '../../model/scene.ts';
import { blueprintOf } from '../../sim/blueprint.ts';
import { difficultyOf, type DifficultyMetrics } from '../difficulty.ts';
import { FLUKE_BELOW } from '../forgiveness.ts';
import type { Work } from '../pool.ts';
import { Clues } from './clues.ts';
import { birdCount, MOST_EDITS, type Edit } from './edits.ts';
import { Proposals } from './proposals.ts';
import { rankedBy, Subject } from './subject.ts';
import { standingVariants, type TrialPlan } from './trials.ts';
import { mayChangeBirds, Variant, type Proved, type Suggestion } from './variant.ts';

/** The most birds that a suggestion adds. */
const MOST_ADDED = 3;

/**
 * Random games after which a variant is dropped, if no number of birds brings it within `margin` of being close. That
 * counts as `cost` of a trial.
 */
const SCREENING = { games: 16, margin: 0.7, cost: 0.3 };

/** In difficulty, what it counts against a suggestion to have one more edit, or to change one more bird. */
const COSTS = { edit: 0.08, bird: 0.1 };

/** A suggestion that falls short is still offered if it moves the difficulty by this much, and nothing is closer. */
const WORTHWHILE = 1;

export interface Search {
  difficulty: number;
  /** How far from that a suggestion may land. */
  tolerance: number;
  /** How many suggestions to look for. */
  wanted: number;
  /** The most sets of edits to measure, by how many suggestions are close by then. */
  trials: [none: number, ...some: number[]];
  /** The birds that may be left over after the proof. */
  spare: [least: number, most: number];
  leastForgiveness?: number;
  materials: Material[];
}

class Balancer {
  private readonly found: Suggestion[] = [];
  /** The sets that were measured and came up short, with how far. */
  private readonly short: { edits: Edit[]; miss: number }[] = [];
  private readonly birds: number;
  private readonly sign: number;
  /** How near the birds alone come, and by changing how many. */
  private plain = { miss: Infinity, change: Infinity };

  constructor(
    private readonly base: Variant,
    private readonly proved: Proved,
    private readonly before: DifficultyMetrics,
    private readonly search: Search,
    private readonly work: Work,
  ) {
    this.birds = birdCount(base.level);
    this.sign = Math.sign(search.difficulty - difficultyOf(before));
  }

  async run(): Promise<Suggestion[]> {
    const { base, proved, search, work } = this;
    await this.consider(base, proved);
    if (this.isDone(0)) return this.best();
    const proposals = await this.propose();
    let spent = 0;
    const plan: TrialPlan = {
      nextSet: (trial) => (this.isDone(spent) ? undefined : this.nextSet(proposals, trial)),
      mostBirdsWith: (edits) => this.mostBirdsWith(edits),
      shareDone: () => (spent + 1) / (spent + 3),
      mostFallen: 2 * search.trials[0],
    };
    for await (const { variant } of standingVariants(base.level, proposals, plan, work))
      spent += (await this.measure(variant)) ? 1 : SCREENING.cost;
    return this.best();
  }

  private async propose(): Promise<Proposals> {
    const { level } = this.base;
    const clues = await Clues.gather(blueprintOf(level), this.proved.proof.shots.slice(0, 1), this.work);
    return new Proposals(
      new Subject(level, clues, this.search.materials),
      this.sign < 0 ? 'easier' : 'harder',
    );
  }

  /** While nothing is close, every second try builds on the set that has come nearest. */
  private nextSet(proposals: Proposals, trial: number): Edit[] | undefined {
    const build = (): Edit[] | undefined => {
      const [nearest] = rankedBy(this.short, ({ miss }) => -miss);
      return nearest && proposals.extended(nearest.edits);
    };
    const builds = this.close().length === 0 && trial >= 2 && trial % 2 === 0;
    return (builds ? build() : undefined) ?? proposals.next() ?? build();
  }

  private mostBirdsWith(edits: Edit[]): number {
    if (edits.length >= MOST_EDITS) return this.birds;
    // Where more birds alone will do, edits are worth having only with fewer, and shorter games are quicker.
    const isPlainEnough = this.sign < 0 && this.plain.miss <= this.search.tolerance;
    return isPlainEnough ? this.birds + Math.max(0, this.plain.change - 1) : this.base.mostBirds;
  }

  private missOf(figures: DifficultyMetrics): number {
    return Math.abs(difficultyOf(figures) - this.search.difficulty);
  }

  private close(): Suggestion[] {
    return this.found.filter(({ after }) => this.missOf(after) <= this.search.tolerance);
  }

  private isDone(trials: number): boolean {
    const { wanted, trials: limits } = this.search;
    const close = this.close().length;
    return close >= wanted || trials >= limits[Math.min(close, limits.length - 1)]!;
  }

  /** The figures with the number of birds that suits best, or undefined if the proof fits none. */
  private async bestBirds(
    variant: Variant,
    { proof, forgiveness }: Proved,
    games?: number,
  ): Promise<DifficultyMetrics | undefined> {
    const luck = await variant.luck(games);
    const isFixed = variant.edits.length >= MOST_EDITS || !mayChangeBirds(variant.level);
    const birdsUsed = proof.shots.length;
    const { spare } = this.search;
    const least = Math.max(birdsUsed + spare[0], isFixed ? this.birds : 1);
    const most = Math.min(birdsUsed + spare[1], variant.mostBirds);
    const choices = Array.from({ length: Math.max(0, most - least + 1) }, (_, extra) => least + extra).map(
      (birds) => ({ forgiveness, randomWinRate: luck(birds), birdsUsed, birds }),
    );
    return rankedBy(
      choices,
      (each) => -this.missOf(each) - COSTS.bird * Math.abs(each.birds - this.birds),
    )[0];
  }

  /** False if the first few games were enough to drop it. */
  private async measure(variant: Variant): Promise<boolean> {
    const guess = await this.bestBirds(variant, this.proved, SCREENING.games);
    // The guess takes the old proof to hold. A harder level may need a bird more, which only the bot can tell.
    const mayYetRise = this.sign > 0 && guess && difficultyOf(guess) < this.search.difficulty;
    if (guess && this.missOf(guess) > this.search.tolerance + SCREENING.margin * (mayYetRise ? 2 : 1)) {
      this.noteShort(variant.edits, guess);
      return false;
    }
    const proved = await variant.prove();
    if (proved && proved.forgiveness >= (this.search.leastForgiveness ?? FLUKE_BELOW))
      await this.consider(variant, proved);
    return true;
  }

  private noteShort(edits: Edit[], figures: DifficultyMetrics): void {
    const isShort = this.sign * (this.search.difficulty - difficultyOf(figures)) > 0;
    if (isShort && edits.length > 0 && edits.length < MOST_EDITS)
      this.short.push({ edits, miss: this.missOf(figures) });
  }

  private async consider(variant: Variant, proved: Proved): Promise<void> {
    const figures = await this.bestBirds(variant, proved);
    if (!figures) return;
    const [miss, change] = [this.missOf(figures), Math.abs(figures.birds - this.birds)];
    if (miss > this.search.tolerance) this.noteShort(variant.edits, figures);
    if (variant.edits.length === 0) this.plain = { miss, change };
    // Edits that do no better than the birds alone, with no fewer birds changed, are only in the way.
    else if (change >= this.plain.change && miss > this.plain.miss - COSTS.edit) return;
    const gain = this.sign * (difficultyOf(figures) - difficultyOf(this.before));
    const isWorthIt =
      miss <= this.search.tolerance || (gain >= WORTHWHILE && miss < this.missOf(this.before));
    if (!isWorthIt || variant.edits.length + change === 0) return;
    const suggestion = await variant.suggest(proved, figures.birds);
    if (suggestion && this.found.every(({ summary }) => summary !== suggestion.summary))
      this.found.push(suggestion);
  }

  private best(): Suggestion[] {
    const ranked = rankedBy(
      this.found,
      ({ after, edits }) => -this.missOf(after) - COSTS.edit * edits.length,
    );
    const near = ranked.filter(({ after }) => this.missOf(after) <= WORTHWHILE);
    return (near.length > 0 ? near : ranked).slice(0, this.search.wanted);
  }
}

/** The level as it is, ready to be tried with other numbers of birds. */
export function baseVariant(level: Level, mayGetEasier: boolean, work: Work): Variant {
  const added = mayGetEasier && mayChangeBirds(level) ? MOST_ADDED : 0;
  return new Variant([], level, birdCount(level) + added, work);
}

/** Suggestions that bring a proved level near to a difficulty, best first. */
export function balanceToDifficulty(
  base: Variant,
  proved: Proved,
  before: DifficultyMetrics,
  search: Search,
  work: Work,
): Promise<Suggestion[]> {
  return new Balancer(base, proved, before, search, work).run();
}
