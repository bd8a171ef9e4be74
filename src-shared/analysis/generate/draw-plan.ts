import { pick, shuffled, type Random } from '../../math/random.ts';
import { compareText } from '../../math/scalar.ts';
import type { PigSize, TuningOverrides } from '../../model/scene.ts';
import { entryOf, offeredEntries } from '../../model/tuning.ts';
import { usualMaterials } from './cast.ts';
import type { Landform } from './landforms.ts';
import { mainStructureOf, type Plan, type PlotPlan } from './plan.ts';
import { LANDFORMS, MAX_SEED, STRUCTURE_KINDS, type Difficulty, type LevelRequest } from './request.ts';

/** Each choice is a list of structures, each given as its size and its number of pigs. */
const SHAPES: Record<Difficulty, { choices: [size: number, pigs: number][][]; largestPig: PigSize }> = {
  easy: { choices: [[[1, 1]], [[2, 1]], [[3, 1]]], largestPig: 'medium' },
  medium: {
    choices: [
      [[2, 2]],
      [[3, 2]],
      [
        [1, 1],
        [1, 1],
      ],
      [
        [1, 1],
        [2, 1],
      ],
      [
        [2, 1],
        [1, 1],
      ],
    ],
    largestPig: 'medium',
  },
  hard: {
    choices: [
      [
        [1, 1],
        [3, 2],
      ],
      [
        [2, 2],
        [2, 1],
      ],
      [
        [1, 1],
        [2, 2],
      ],
      [[3, 3]],
      [
        [1, 1],
        [1, 1],
        [1, 1],
      ],
    ],
    largestPig: 'large',
  },
};

/** The most birds that a level gets. */
const QUEUE = 5;

const ADJECTIVES: Record<Landform, string[]> = {
  plain: ['Meadow', 'Sunny', 'Open', 'Sleepy'],
  hills: ['Rolling', 'Hillside', 'Windy', 'Distant'],
  valley: ['Valley', 'Sunken', 'Lowland', 'Misty'],
  uphill: ['Hilltop', 'Lofty', 'Upland', 'Proud'],
  downhill: ['Downhill', 'Tumbledown', 'Sloping', 'Lower'],
  ridge: ['Hidden', 'Sheltered', 'Secret', 'Far'],
  mesas: ['Tabletop', 'Dusty', 'Canyon', 'Lonely'],
  chasms: ['Clifftop', 'Dizzy', 'Brinkside', 'Perilous'],
};

function orAny<Item extends string>(chosen: Item[], any: Item[]): Item[] {
  // Sorted and deduplicated, so that the order of a request's items does not matter.
  return chosen.length > 0 ? [...new Set(chosen)].sort(compareText) : any;
}

/** The first `count` items of a shuffle, repeating the shuffle if there are too few. */
function deal<Item>(random: Random, items: Item[], count: number): Item[] {
  const deck = shuffled(random, items);
  return Array.from({ length: count }, (_, index) => deck[index % deck.length]!);
}

/** Picks a random plan that fits the request. */
export function drawPlan(request: LevelRequest, random: Random, tuning: TuningOverrides): Plan {
  const { choices, largestPig } = SHAPES[request.difficulty];
  const shape = pick(random, choices);
  const kinds = deal(random, orAny(request.structures, STRUCTURE_KINDS), shape.length);
  const materials = shuffled(random, orAny(request.materials, usualMaterials(tuning)));
  const tnt = request.tnt && random() < 0.5;
  const plots = shape.map(([size, pigs], index): PlotPlan => {
    const count = pick(random, [2, 3]);
    return { kind: kinds[index]!, size, pigs, tnt, materials: shuffled(random, materials.slice(0, count)) };
  });
  const terrain = pick(random, orAny(request.terrains, LANDFORMS));
  const { nouns, hint } = mainStructureOf(plots);
  return {
    seed: Math.floor(random() * MAX_SEED),
    name: `${pick(random, ADJECTIVES[terrain])} ${pick(random, nouns)}`,
    hint,
    terrain,
    scenery:
      entryOf(tuning, 'materials', materials[0]!).base === 'ice'
        ? 'winter'
        : pick(random, ['farm', 'wild'] as const),
    plots,
    largestPig,
    birds: deal(
      random,
      orAny(
        request.birds,
        offeredEntries(tuning, 'birds').map(({ id }) => id),
      ),
      QUEUE,
    ),
  };
}
