import type { PlotPlan, Scenery } from '../../src-shared/analysis/generate/plan.ts';
import type { Landform, StructureKind } from '../../src-shared/analysis/generate/request.ts';
import type { BuiltInMaterial } from '../../src-shared/model/built-in-cast.ts';
import type { Backdrop, BirdKind, PigSize } from '../../src-shared/model/scene.ts';

export interface LevelOutline {
  name: string;
  hint: string;
  terrain: Landform;
  /** Repeated for as long as the level needs birds. */
  birds: BirdKind[];
  plots: PlotPlan[];
  /** A level that teaches a bird. It has only that bird, and names it in its hint. */
  lesson?: boolean;
}

export interface EpisodeOutline {
  name: string;
  look: NonNullable<Backdrop['look']>;
  scenery: Scenery;
  largestPig: PigSize;
  mostBirds: number;
  /** The target difficulty of its first and last level, on the scale of `difficultyOf`. */
  difficulty: [first: number, last: number];
  levels: LevelOutline[];
}

export function plot(
  kind: StructureKind,
  size: number,
  pigs: number,
  ...stuff: (BuiltInMaterial | 'tnt')[]
): PlotPlan {
  return { kind, size, pigs, tnt: stuff.includes('tnt'), materials: stuff.filter((each) => each !== 'tnt') };
}

export function level(
  name: string,
  hint: string,
  terrain: Landform,
  birds: BirdKind[],
  ...plots: PlotPlan[]
): LevelOutline {
  return { name, hint, terrain, birds, plots };
}

export function lesson(...outline: Parameters<typeof level>): LevelOutline {
  return { ...level(...outline), lesson: true };
}
