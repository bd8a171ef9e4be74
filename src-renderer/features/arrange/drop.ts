import RBush, { type BBox } from 'rbush';
import { boxOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { fallDistance } from '../../../src-shared/math/fall.ts';
import { round3 } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Move } from '../../../src-shared/model/follow-moves.ts';
import { boundedShapeOf, worldPoints } from '../../../src-shared/model/geometry.ts';
import { mayCollide, type CollisionFilter } from '../../../src-shared/model/objects/definition.ts';
import { actorOf, traitsOf } from '../../../src-shared/model/objects/index.ts';
import { COLLISION_LAYERS, type Level, type SceneObject } from '../../../src-shared/model/scene.ts';
import { entriesIn } from '../../editor/documents/scene-index.ts';
import { boundsOfAll, moved } from '../../editor/tools/transform.ts';

const BLOCK: CollisionFilter = { layer: 'props', collidesWith: COLLISION_LAYERS };

/** Undefined for what has no body in a run. Hidden things count, because they are there in a run. */
function filterOf(object: SceneObject): CollisionFilter | undefined {
  const actor = actorOf(object);
  return actor?.kind === 'bird' ? undefined : actor;
}

/**
 * What has no body, such as the slingshot, lands where a block would. So does scenery in a group, such as a crane's
 * mast, which would otherwise be buried until the ball touched the ground.
 */
function fallsAs(object: SceneObject, unit: SceneObject[]): CollisionFilter {
  const filter = filterOf(object);
  return !filter || (unit.length > 1 && filter.collidesWith.length === 0) ? BLOCK : filter;
}

/** Stickmen pass through each other. */
function landsOn(above: CollisionFilter, obstacle: SceneObject): boolean {
  const beneath = filterOf(obstacle);
  if (!beneath || (above.layer === 'stickmen' && beneath.layer === 'stickmen')) return false;
  return mayCollide(above, beneath);
}

const shaftUnder = ({ min, max }: Bounds): Bounds => ({ min, max: [max[0], Infinity] });

/**
 * Lowers each unit until it touches something that it collides with, lowest first, so that loose pieces stack up.
 * Returns a move for each unit that fell, and whether any unit had something beneath it.
 */
export function dropped(level: Level, units: SceneObject[][]): { fallen: Move[]; supported: boolean } {
  const outlineOf = (object: SceneObject): Vec[] => worldPoints(boundedShapeOf(object, level));
  const falling = new Set(units.flat());
  const landed = new RBush<BBox & { object: SceneObject }>();

  const roomUnder = (object: SceneObject, unit: SceneObject[]): number => {
    const { bounds } = boundedShapeOf(object, level);
    const shaft = shaftUnder(bounds);
    const obstacles = [
      ...entriesIn(level, shaft, (entry) => !falling.has(entry.object)),
      ...landed.search(boxOf(shaft)),
    ];
    let least = Infinity;
    for (const obstacle of obstacles.sort((a, b) => a.minY - b.minY)) {
      if (obstacle.minY - bounds.max[1] >= least) break;
      if (landsOn(fallsAs(object, unit), obstacle.object))
        least = Math.min(least, fallDistance(outlineOf(object), outlineOf(obstacle.object)));
    }
    return least;
  };

  const lowestFirst = units
    .map((unit) => ({ unit, bottom: boundsOfAll(unit, level).max[1] }))
    .sort((a, b) => b.bottom - a.bottom);
  const result = { fallen: [] as Move[], supported: false };
  for (const { unit } of lowestFirst) {
    const room = unit.reduce(
      (least, object) =>
        traitsOf(object).marker || traitsOf(object).linked ? least : Math.min(least, roomUnder(object, unit)),
      Infinity,
    );
    const fall = room === Infinity ? 0 : round3(room);
    result.supported ||= room !== Infinity;
    const objects = unit.map((member) => (fall > 0 ? moved(member, [0, fall]) : member));
    if (fall > 0) result.fallen.push({ objects, by: { point: ([x, y]) => [x, y + fall] } });
    for (const object of objects) landed.insert({ ...boxOf(boundedShapeOf(object, level).bounds), object });
  }
  return result;
}
