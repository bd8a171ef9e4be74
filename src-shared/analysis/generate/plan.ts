import type { BirdKind, Material, PigSize } from '../../model/scene.ts';
import type { Landform } from './landforms.ts';
import type { Structure } from './site.ts';
import { STRUCTURES, type StructureKind } from './structures/index.ts';

export interface PlotPlan {
  kind: StructureKind;
  /** From 1 to 3. */
  size: number;
  /** For the frame, the decks and the trim. */
  materials: Material[];
  tnt: boolean;
  /** A structure with too few spots for them gets fewer pigs. */
  pigs: number;
}

/** The largest structure, which the level is named after. */
export function mainStructureOf(plots: PlotPlan[]): Structure {
  return STRUCTURES[plots.reduce((main, plot) => (plot.size > main.size ? plot : main)).kind];
}

export type Scenery = 'farm' | 'winter' | 'wild';

/** Everything that is decided about a level before it is built. The seed decides the remaining details. */
export interface Plan {
  seed: number;
  name: string;
  hint: string;
  terrain: Landform;
  scenery: Scenery;
  /** From the slingshot outwards; one to three. */
  plots: PlotPlan[];
  largestPig: PigSize;
  /** In firing order. The level keeps as many as its difficulty calls for. */
  birds: BirdKind[];
}
