// The test range: a small level around one entry of the cast, and what one shot does in it.
import { boundsOf, cornersOf, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { outlinePoints } from '../../../src-shared/math/outline.ts';
import { round3 } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { CastGroup } from '../../../src-shared/model/built-in-cast.ts';
import { createScene } from '../../../src-shared/model/create.ts';
import { createPig, pigOutline } from '../../../src-shared/model/objects/pig.ts';
import { createProp } from '../../../src-shared/model/objects/prop.ts';
import { createSlingshot, SLING_HEIGHT } from '../../../src-shared/model/objects/slingshot.ts';
import { createTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type {
  AbilityKind,
  Catalogue,
  Level,
  PropAsset,
  SceneObject,
  Shot,
} from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { toTicks } from '../../../src-shared/sim/constants.ts';
import type { RunEvent } from '../../../src-shared/sim/events.ts';
import { Run, withRun, type BodyView } from '../../../src-shared/sim/run.ts';
import { aimToArrive, arrivalWindow, type Aim } from '../../../src-shared/sim/slingshot/ballistics.ts';

/** The entries on the range, and which of them is being tried. */
export interface Lineup extends Record<CastGroup, string> {
  tried: CastGroup;
}

export interface Range {
  level: Level;
  /** The middle of what is shot at. */
  mark: Vec;
  /** What a camera should show. */
  view: Bounds;
}

/** The id of the block or the target that is tried. */
export const SUBJECT = 'subject';

/** Wider than a level, so that little is thrown out of it. */
const WORLD: Vec = [4000, 1080];
const FLOOR = 1000;
const SLING_X = 1000;

/** Units from the launcher to what it shoots at. */
const DISTANCE = 420;

function blockOf(name: string, size: Vec): PropAsset {
  const shape = { type: 'box', size } as const;
  return {
    version: '1.0',
    name,
    shape,
    material: 'wood',
    breaks: true,
    explodes: false,
    artwork: [],
    use_spots: [],
  };
}

/** The range's own, since a project may have changed the library's. */
const BLOCKS = {
  post: blockOf('Post', [20, 120]),
  plank: blockOf('Plank', [160, 20]),
  box: blockOf('Box', [40, 40]),
};

/** Two posts with a plank across them, whose left edge is at `left`. */
function gateAt(left: number, material: string): SceneObject[] {
  const block = (id: string, asset: keyof typeof BLOCKS, x: number, height: number): SceneObject =>
    createProp(id, asset, { material, use_spots: [] }, [left + x, FLOOR - height]);
  return [
    block(SUBJECT, 'post', 10, 60),
    block('post', 'post', 150, 60),
    block('plank', 'plank', 80, 130),
    block('box', 'box', 80, 160),
  ];
}

export function rangeFor({ tried, materials, pigs, birds }: Lineup, { assets, tuning }: Catalogue): Range {
  const left = SLING_X + DISTANCE;
  const [width, height] = sizeOf(boundsOf(outlinePoints(pigOutline(entryOf(tuning, 'pigs', pigs), assets))));
  const targetAt = (id: string, x: number): SceneObject =>
    createPig(id, pigs, [x + width / 2, FLOOR - height / 2]);
  const stands: Record<CastGroup, { objects: SceneObject[]; size: Vec; mark: Vec }> = {
    materials: { objects: gateAt(left, materials), size: [160, 180], mark: [left, FLOOR - 60] },
    pigs: {
      objects: [targetAt(SUBJECT, left)],
      size: [width, height],
      mark: [left + width / 2, FLOOR - height / 2],
    },
    birds: {
      objects: [...gateAt(left, materials), targetAt('target', left + 190)],
      size: [190 + width, Math.max(180, height)],
      mark: [left, FLOOR - 70],
    },
  };
  const { objects, size, mark } = stands[tried];
  const ground = createTerrain('ground', cornersOf({ min: [0, FLOOR], max: WORLD }));
  const sling = { ...createSlingshot('sling', [SLING_X, FLOOR - SLING_HEIGHT]), birds: [birds] };
  const scene = {
    ...createScene('Test range', (prefix) => prefix),
    size: WORLD,
    objects: [ground, sling, ...objects],
  };
  return {
    level: { scene, assets: { ...assets, ...BLOCKS }, tuning },
    mark,
    view: { min: [SLING_X - 130, FLOOR - size[1] - 200], max: [left + size[0] + 130, FLOOR + 40] },
  };
}

/** For the abilities that are used from above: the units over the mark at which to pass it, and the seconds to get there. */
const LOBS: Partial<Record<AbilityKind, { above: number; seconds: number }>> = {
  drop: { above: 220, seconds: 0.7 },
  return: { above: 220, seconds: 0.55 },
};

/** Straight at the mark at full draw, unless the ability needs a lob. */
export function usualAim({ level, mark }: Range): Aim {
  const { sling, gravity } = blueprintOf(level);
  const lob = LOBS[sling!.birds[0]!.ability];
  const point: Vec = [mark[0], mark[1] - (lob?.above ?? 0)];
  const window = arrivalWindow(sling!, gravity, point);
  if (!window) return { angle: 45, power: 1 };
  const { angle, power } = aimToArrive(
    sling!,
    gravity,
    point,
    Math.max(window[0], Math.min(window[1], lob?.seconds ?? 0)),
  );
  return { angle: round3(angle), power: round3(Math.min(1, power)) };
}

/** Units past the mark at which each ability is used. Null for one that waits for the first hit. */
const TAP_PLACES: Record<AbilityKind, number | null> = {
  none: null,
  dash: -200,
  split: -260,
  explode: null,
  drop: 60,
  return: 150,
  inflate: null,
};

export interface Trial {
  /** With its tap, so that it can be replayed. */
  shot: Shot;
  events: RunEvent[];
  /** The range's blocks and targets at the end. */
  bodies: BodyView[];
  ticks: number;
}

/** Whether it is a hit by what was fired. */
export function isShotHit(event: RunEvent): event is RunEvent & { type: 'hit' } {
  return event.type === 'hit' && [event.id, event.other].some((id) => id.startsWith('bird#'));
}

const LONGEST_TICKS = toTicks(3);

/** Plays one shot, and taps where a player would. The physics must have loaded. */
export function tryShot({ level, mark }: Range, aim: Aim): Trial {
  const blueprint = blueprintOf(level);
  const tapPlace = TAP_PLACES[blueprint.sling!.birds[0]!.ability];
  return withRun(Run.start(blueprint), (run) => {
    const events: RunEvent[] = [];
    const isTimeToTap = (): boolean =>
      tapPlace === null
        ? events.some(isShotHit)
        : run.bodies()[blueprint.bodies.length]!.position[0] >= mark[0] + tapPlace;
    run.launch(aim);
    while (run.phase === 'flying' && run.tick < LONGEST_TICKS) {
      if (run.canUseAbility && isTimeToTap()) run.useAbility();
      events.push(...run.step());
    }
    const bodies = run.bodies().filter(({ spec }) => spec.kind === 'prop' || spec.kind === 'pig');
    return { shot: run.shots[0]!, events, bodies, ticks: run.tick };
  });
}
