import type { BirdKind, Material } from '../../model/scene.ts';
import { LANDS, type Landform } from './landforms.ts';
import { STRUCTURES, type StructureKind } from './structures/index.ts';

export type { Landform, StructureKind };

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const STRUCTURE_KINDS = Object.keys(STRUCTURES) as StructureKind[];
export const LANDFORMS = Object.keys(LANDS) as Landform[];

export const MAX_SEED = 999_999_999;

/** What a level may be made of. An empty list leaves the choice to the generator. */
export interface LevelRequest {
  seed: number;
  difficulty: Difficulty;
  materials: Material[];
  tnt: boolean;
  birds: BirdKind[];
  structures: StructureKind[];
  terrains: Landform[];
}

export const DEFAULT_REQUEST: LevelRequest = {
  seed: 1,
  difficulty: 'medium',
  materials: [],
  tnt: true,
  birds: [],
  structures: [],
  terrains: [],
};
