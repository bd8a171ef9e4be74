import { hasFlag, hierarchyOf } from '../../model/groups.ts';
import { slingshotOf, type Level } from '../../model/scene.ts';
import { blueprintOf } from '../../sim/blueprint.ts';
import { measure, RANDOM_GAMES, type DifficultyMetrics } from '../difficulty.ts';
import { checkIdle } from '../idle.ts';
import type { Work } from '../pool.ts';
import { proofFrom } from '../proof.ts';
import { ignoresSpareBirds, RandomGames, shareWon } from '../random-play.ts';
import { applyMoves, settle } from '../settle.ts';
import { solve, type Solved } from '../solve.ts';
import { measureStars, withWin } from '../stars.ts';
import { withFigures } from '../stored-figures.ts';
import { birdCount, birdEdits, sentenceOf, withBirdCount, withEdits, type Edit } from './edits.ts';

/** Units. If Settle moves anything further than this, the edits have brought something down. */
const MOST_SETTLING = 8;

/** The most shots in which the bot must win a variant. One that takes more is not worth offering. */
const VARIANT_BUDGET = 250;

export type Proved = Pick<Solved, 'proof' | 'forgiveness'>;

/** A change to a level, at rest and proved. */
export interface Suggestion {
  summary: string;
  edits: Edit[];
  /** With its new proof, stars and figures. */
  level: Level;
  after: DifficultyMetrics;
}

function isLocked({ scene }: Level, id: string): boolean {
  const hierarchy = hierarchyOf(scene.objects);
  return hasFlag(hierarchy, hierarchy.byId.get(id)!, 'locked');
}

export function mayChangeBirds(level: Level): boolean {
  return !isLocked(level, slingshotOf(level.scene)!.stage_object_id);
}

/** A level with some edits. It is tried with the most birds that it may have, which also tells what fewer would do. */
export class Variant {
  /** `level` has the edits, and the birds that it had. */
  constructor(
    readonly edits: Edit[],
    readonly level: Level,
    readonly mostBirds: number,
    private readonly work: Work,
    private readonly games = new RandomGames(blueprintOf(withBirdCount(level, mostBirds)), work),
  ) {}

  /** For the same level with another proof or fewer birds. The games that have been played are kept. */
  withLevel(level: Level): Variant {
    return new Variant(this.edits, level, this.mostBirds, this.work, this.games);
  }

  /** Null if the edited level does not stand, if settling it would move what is locked, or if it ends by itself. */
  static async standing(
    original: Level,
    edits: Edit[],
    mostBirds: number,
    work: Work,
  ): Promise<Variant | null> {
    const edited = withEdits(original, edits);
    const { atRest, moved, sinking } = await settle(edited, work);
    const isUpset = moved.some(({ id, distance }) => distance > MOST_SETTLING || isLocked(edited, id));
    if (!atRest || isUpset || sinking.some(({ ids }) => edits.some(({ id }) => ids.includes(id))))
      return null;
    const level = { ...edited, scene: applyMoves(edited.scene, moved) };
    const { outcome } = await checkIdle(blueprintOf(level), work);
    return outcome === null ? new Variant(edits, level, mostBirds, work) : null;
  }

  /** By the number of birds, the share of the first `games` that the random player wins. */
  async luck(games = RANDOM_GAMES): Promise<(birds: number) => number> {
    const results = await this.games.first(games);
    return (birds) => shareWon(results, birds);
  }

  /** What Test Winnable finds with this many birds, if that is a win that a person could repeat. */
  async prove(birds = this.mostBirds): Promise<Solved | null> {
    const solution = await solve(withBirdCount(this.level, birds), this.work, VARIANT_BUDGET);
    return solution.result === 'won' && !solution.losingPauses ? solution : null;
  }

  /** Gives the level this many birds, and replays and measures its win there. Null if that does not win. */
  async suggest({ proof: known, forgiveness }: Proved, birds: number): Promise<Suggestion | null> {
    const { work } = this;
    const level = withBirdCount(this.level, birds);
    const blueprint = blueprintOf(level);
    const win = await work.pool.run(
      'replay',
      { blueprint, shots: known.shots, orders: known.orders },
      work.signal,
    );
    if (win.outcome !== 'won' || (await checkIdle(blueprint, work)).outcome !== null) return null;
    const proof = proofFrom(win, level, known.by);
    const measuring = async (): Promise<DifficultyMetrics> =>
      ignoresSpareBirds(blueprint) || (birds === this.mostBirds && birds === birdCount(this.level))
        ? { forgiveness, randomWinRate: (await this.luck())(birds), birdsUsed: proof.shots.length, birds }
        : measure(level, { proof }, work);
    const [stars, after] = await Promise.all([measureStars(blueprint, [win], work), measuring()]);
    const edits = [...this.edits, ...birdEdits(this.level, birds)];
    const scene = withWin(level.scene, { proof: withFigures(proof, level, after), stars });
    return { summary: sentenceOf(edits), edits, level: { ...level, scene }, after };
  }
}
