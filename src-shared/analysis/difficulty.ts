import { digest } from '../math/digest.ts';
import { withArticle } from '../model/nouns.ts';
import type { Level, Nouns, Proof } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import { fingerprintOf } from './fingerprint.ts';
import { FLUKE_BELOW, FORGIVENESS_REPLAYS, forgivenessOf } from './forgiveness.ts';
import type { Work } from './pool.ts';
import { randomWinRate } from './random-play.ts';

export const RANDOM_GAMES = 50;

/** What is measured of a level that has a win. The shares run from 0 to 1. */
export interface DifficultyMetrics {
  forgiveness: number;
  randomWinRate: number;
  birdsUsed: number;
  birds: number;
}

/** `no_win` is cached too, so that a failed search is not repeated for the same level. */
export type Measurement = DifficultyMetrics | 'no_win';

/** A cache key over all that a measurement depends on: the physical content and the proof's shots and orders. */
export function basisOf(level: Level): string {
  return digest([
    fingerprintOf(level),
    level.scene.proof?.shots.map(({ angle, power, ability_at: tap, wait }) => [angle, power, tap, wait]),
    ...(level.scene.proof?.orders ?? []),
  ]);
}

/**
 * Measures a level's difficulty metrics. Seed 0 gives the samples that the editor, the bot and the generator share.
 * With seed 0, a `forgiveness` that is passed in is reused, so it must come from those samples.
 */
export async function measure(
  level: Level,
  { proof: { shots, orders }, forgiveness }: { proof: Proof; forgiveness?: number },
  work: Work,
  { games = RANDOM_GAMES, seed = 0 } = {},
): Promise<DifficultyMetrics> {
  const blueprint = blueprintOf(level);
  return {
    forgiveness:
      (seed === 0 ? forgiveness : undefined) ??
      (await forgivenessOf(blueprint, shots, work, FORGIVENESS_REPLAYS, seed, orders)),
    randomWinRate: await randomWinRate(blueprint, games, work, seed),
    birdsUsed: shots.length,
    birds: blueprint.sling!.birds.length,
  };
}

export const HARDEST = 10;

/** From 0 to `HARDEST`, to one decimal. The square root spreads out the low win rates, where most levels lie. */
export function difficultyOf({
  forgiveness,
  randomWinRate: luck,
  birdsUsed,
  birds,
}: DifficultyMetrics): number {
  const sum = 5 * (1 - Math.sqrt(luck)) + 3 * (1 - forgiveness) + (2 * birdsUsed) / Math.max(1, birds);
  return Math.round(sum * 10) / 10;
}

/** The variance of a difficulty that comes of measuring only so many games and replays. */
function varianceOf({ forgiveness, randomWinRate: luck }: DifficultyMetrics): number {
  // A share of 0 or 1 is not certain either, so the replays are taken with one more win and one more loss.
  const share = (forgiveness * FORGIVENESS_REPLAYS + 1) / (FORGIVENESS_REPLAYS + 2);
  return (25 * (1 - luck)) / (4 * RANDOM_GAMES) + (9 * share * (1 - share)) / FORGIVENESS_REPLAYS;
}

/** Standard errors. Two measurements of one level differ by less nine times in ten. */
const NOISE = 1.645;

/** Whether other samples of the same level could differ as much. The share of the birds used is exact. */
export function isWithinNoise(before: DifficultyMetrics, after: DifficultyMetrics): boolean {
  if (before.birdsUsed * after.birds !== after.birdsUsed * before.birds) return false;
  const change = Math.abs(difficultyOf(after) - difficultyOf(before));
  return change <= NOISE * Math.sqrt(varianceOf(before) + varianceOf(after));
}

const GRADES = [
  { name: 'Easy', below: 4 },
  { name: 'Medium', below: 6.5 },
  { name: 'Hard', below: 8.5 },
];

export function rangeOfGrade(name: 'Easy' | 'Medium' | 'Hard'): [low: number, high: number] {
  const index = GRADES.findIndex((grade) => grade.name === name);
  return [GRADES[index - 1]?.below ?? 0, GRADES[index]!.below];
}

export function gradeOf(difficulty: number): string {
  return GRADES.find(({ below }) => difficulty < below)?.name ?? 'Very hard';
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** If random play wins more often than this, the level is reported as needing no aim. */
const LUCKY_ABOVE = 0.6;

export interface Caution {
  title: string;
  advice: string;
  /** False for something that the designer may well have intended. */
  serious: boolean;
}

export function cheapWinCautions(
  { birdsUsed, birds }: Pick<DifficultyMetrics, 'birdsUsed' | 'birds'>,
  { projectile }: Nouns,
): Caution[] {
  const advice = 'The shot map shows how many first shots win.';
  return birdsUsed === 1 && birds > 1
    ? [{ title: `One ${projectile.one} of ${birds} is enough`, advice, serious: false }]
    : [];
}

/** What a designer would want to change, the most serious first. */
export function cautionsOf(
  { forgiveness, randomWinRate: luck, birdsUsed, birds }: DifficultyMetrics,
  nouns: Nouns,
): Caution[] {
  const one = withArticle(nouns.projectile);
  const cautions: [boolean, Caution][] = [
    [
      forgiveness < FLUKE_BELOW,
      {
        title: 'This win is a fluke',
        advice: `Few players could repeat it. Add ${one}, or leave more room for error in the last shot.`,
        serious: true,
      },
    ],
    [
      luck > LUCKY_ABOVE,
      {
        title: 'It takes no aim',
        advice: `Most random games win. Put something in the way${birds > 1 ? `, or take ${one} away` : ''}.`,
        serious: true,
      },
    ],
  ];
  return [
    ...cautions.flatMap(([applies, caution]) => (applies ? caution : [])),
    ...cheapWinCautions({ birdsUsed, birds }, nouns),
  ];
}
