import { boundsOf, type Bounds } from '../../math/bounds.ts';
import { between, seededRandom, type Random } from '../../math/random.ts';
import { round3, roundPair } from '../../math/scalar.ts';
import { add, type Vec } from '../../math/vec.ts';
import { createScene } from '../../model/create.ts';
import { copyData } from '../../model/json.ts';
import { createProp } from '../../model/objects/prop.ts';
import { createSlingshot, SLING_HEIGHT } from '../../model/objects/slingshot.ts';
import { createTerrain } from '../../model/objects/terrain.ts';
import { PIG_SIZES, type Catalogue, type Prop, type Scene, type SceneObject } from '../../model/scene.ts';
import { joinGround } from './ground.ts';
import { LANDS } from './landforms.ts';
import { paletteOf } from './palette.ts';
import type { Plan, PlotPlan } from './plan.ts';
import { riggingOf } from './rigging.ts';
import { plantScenery } from './scenery.ts';
import { assetIdOf, SCENERY, Site, type Piece } from './site.ts';
import { STRUCTURES } from './structures/index.ts';
import { figuresOf, standTarget } from './targets.ts';

/** The slingshot's place, with room to its left for the waiting birds, and where its level ground ends. */
const SLING = { x: 380, groundEnds: 500 };

/** Distances from the left edge, in units. A full draw barely carries past `furthest`. */
const SPAN = { nearest: 900, usual: [1080, 1300], furthest: 2380 } as const;

/** Units: level ground on each side of a structure, between plots, and past the last. */
const ROOM = { verge: 30, between: [90, 150], beyond: 230 } as const;

/** Units under the lowest ground, and over the highest piece. */
const MARGIN = { below: 80, above: 260 };

interface Plot {
  name: string;
  site: Site;
  pigs: number;
  bounds: Bounds;
}

function buildPlot(
  { kind, size, materials, tnt, pigs }: PlotPlan,
  { assets, tuning }: Catalogue,
  random: Random,
): Omit<Plot, 'name'> {
  const site = new Site(random, size, paletteOf(materials, tuning), tnt, assets);
  STRUCTURES[kind].build(site);
  for (const { foot, room } of site.spots.splice(pigs))
    if (room !== 'small' && random() < 0.75) site.stores(...foot, room);
  const corners = site.pieces.flatMap(({ foot: [x, y], size: [width, height] }): Vec[] => [
    [x - width / 2 - ROOM.verge, y],
    [x + width / 2 + ROOM.verge, y + height],
  ]);
  return { site, pigs, bounds: boundsOf([...corners, ...site.profile, ...site.rocks.flat()]) };
}

/** Where each plot's origin goes, or null if they reach further than a bird. */
function placePlots(plots: Plot[], heights: number[], random: Random): Vec[] | null {
  const gaps = plots.map((_, index) => (index === 0 ? 0 : Math.round(between(random, ...ROOM.between))));
  const width = plots.reduce(
    (sum, { bounds }, index) => sum + bounds.max[0] - bounds.min[0] + gaps[index]!,
    0,
  );
  let x = Math.round(Math.min(between(random, ...SPAN.usual), SPAN.furthest - width));
  if (x < SPAN.nearest) return null;
  return plots.map(({ bounds: { min, max } }, index) => {
    const origin = x + gaps[index]! - min[0];
    x = origin + max[0];
    return [origin, heights[index]!];
  });
}

function groundOf({ site: { profile }, bounds: { min, max } }: Plot, origin: Vec): Vec[] {
  const left: Vec = [min[0] - 1, profile[0]?.[1] ?? 0];
  const right: Vec = [max[0] + 1, profile.at(-1)?.[1] ?? 0];
  return [left, ...profile, right].map((point) => add(point, origin));
}

/** Builds a plan as a scene, or returns null if it does not fit. The scene is not yet settled or proved. */
export function layOut(plan: Plan, kit: Catalogue): Scene | null {
  const figures = figuresOf(kit);
  const random = seededRandom(plan.seed);
  const land = LANDS[plan.terrain];
  const plots = plan.plots.map((plot, index): Plot => {
    const repeats = plan.plots.slice(0, index).filter(({ kind }) => kind === plot.kind).length;
    return { name: plot.kind + (repeats > 0 ? repeats + 1 : ''), ...buildPlot(plot, kit, random) };
  });
  const origins = placePlots(plots, land.plots, random);
  if (!origins) return null;

  const slingGround: Vec[] = [0, SLING.groundEnds].map((x) => [x, land.sling]);
  const stretches = [slingGround, ...plots.map((plot, index) => groundOf(plot, origins[index]!))];
  const [lastX, lastY] = stretches.at(-1)!.at(-1)!;
  const width = Math.ceil((lastX + ROOM.beyond) / 20) * 20;
  stretches.at(-1)!.push([width, lastY]);
  const bottom = Math.min(Math.min(0, land.midway), ...stretches.flat().map(([, y]) => y)) - MARGIN.below;
  const top = Math.max(...plots.map(({ bounds }, index) => bounds.max[1] + origins[index]![1]));

  const blank = createScene(plan.name, (prefix) => prefix);
  const height = Math.max(blank.size[1], Math.ceil((top - bottom + MARGIN.above) / 20) * 20);
  const toWorld = ([x, y]: Vec, origin: Vec = [0, 0]): Vec =>
    roundPair([x + origin[0], height + bottom - y - origin[1]]);
  const propOf = (id: string, { prop, foot, size, scale, material, keys }: Piece, origin?: Vec): Prop => ({
    ...createProp(
      id,
      assetIdOf(prop),
      { material, use_spots: [] },
      toWorld(add(foot, [0, size[1] / 2]), origin),
    ),
    scale: roundPair(scale),
    ...copyData(keys ?? {}),
    rotation: round3(keys?.rotation ?? 0),
  });

  const garden = new Site(random, 1, paletteOf([], kit.tuning), false, kit.assets);
  const lawns: Vec[] = [[SLING.x + 76, land.sling]];
  plantScenery(
    garden,
    plan.scenery,
    [
      [70, land.sling],
      [width - 100, lastY],
    ],
    lawns,
    random,
  );
  const built = plots.map(({ name, site }, index) => {
    const origin = origins[index]!;
    const rocks = site.rocks.map((points, at) =>
      createTerrain(
        `${name}_rock_${at + 1}`,
        points.map((point) => toWorld(point, origin)),
      ),
    );
    const pigs = site.spots.map(({ foot, room }, at) => {
      const size = PIG_SIZES[Math.min(PIG_SIZES.indexOf(room), PIG_SIZES.indexOf(plan.largestPig))]!;
      return standTarget(
        `${name}_pig_${at + 1}`,
        figures,
        size,
        toWorld(foot, origin),
        plan.seed + index + at,
      );
    });
    const props = site.pieces.map((piece, at) => propOf(`${name}_${piece.prop}_${at + 1}`, piece, origin));
    const rigging = riggingOf(site, { name, props, toWorld: (point) => toWorld(point, origin) });
    return { objects: [...rocks, ...props, ...pigs, ...rigging.objects], rules: rigging.rules };
  });
  const objects: SceneObject[] = [
    ...garden.pieces.map((piece, index) => propOf(`scenery_${index + 1}`, { ...piece, keys: SCENERY })),
    ...joinGround(stretches, land, bottom, random).map((points, index) =>
      createTerrain(
        `ground_${index + 1}`,
        points.map((point) => toWorld(point)),
      ),
    ),
    { ...createSlingshot('slingshot', toWorld([SLING.x, land.sling + SLING_HEIGHT])), birds: plan.birds },
    ...built.flatMap((plot) => plot.objects),
  ];
  return {
    ...blank,
    hint: plan.hint,
    size: [width, height],
    rules: built.flatMap((plot) => plot.rules),
    objects,
  };
}
