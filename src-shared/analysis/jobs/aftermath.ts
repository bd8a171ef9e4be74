import { boundsOverlap, centreOf, sizeOf, stepInto } from '../../math/bounds.ts';
import { distance, length, type Vec } from '../../math/vec.ts';
import { worldBounds } from '../../model/geometry.ts';
import type { CollisionLayer, GoalKind, Shot } from '../../model/scene.ts';
import { hasContraptions, type Blueprint } from '../../sim/blueprint.ts';
import { canMove, type BodySpec } from '../../sim/body-spec.ts';
import type { ContactOwner } from '../../sim/contact-owners.ts';
import type { GoalView } from '../../sim/goals/progress.ts';
import type { GoalSpec } from '../../sim/goals/spec.ts';
import { layoutOf } from '../../sim/joints/layout.ts';
import { Run, withRun, type BodyView } from '../../sim/run.ts';
import { EGG } from '../../sim/slingshot/abilities.ts';
import { playShots } from '../../sim/slingshot/shot-player.ts';
import { enclosedTargets } from '../enclosure.ts';
import { objectivesOf, ownersWith, placedAs } from '../objectives.ts';
import { isInRange } from '../reach.ts';

/**
 * `sealed` means enclosed by fixed bodies; `encased` means enclosed by bodies that can move but cannot break. What is
 * `walled_off` has fixed bodies between it and the area that it is to be delivered to.
 */
export type Obstacle = 'sealed' | 'encased' | 'out_of_range' | 'fixed' | 'unbreakable' | 'walled_off';

/** A member of a goal that kept the game from being won. */
export interface Survivor {
  id: string;
  /** What stood in the way, if anything did. */
  obstacle: Obstacle | null;
  /** Absent for something that was to be destroyed. */
  fate?: 'not_delivered' | 'not_collected' | 'harmed' | 'lost';
}

export interface Aftermath {
  survivors: Survivor[];
  goals: GoalView[];
  /** The index in the scene's rules of the rule that lost the game, if one did. */
  lostBy: number | null;
}

const OPEN_FATES: Partial<Record<GoalKind, Survivor['fate']>> = {
  deliver: 'not_delivered',
  collect: 'not_collected',
};

/** Units. Anything to be delivered is taken to fit through a gap twice this wide. */
const LEAST_RADIUS = 6;

/** Units. */
const CARRIED = 20;

/** The movers and the jointed bodies, any of which may be a door or a weapon. */
function workingParts(blueprint: Blueprint): BodySpec[] {
  const { machineOfBody } = layoutOf(blueprint);
  return blueprint.bodies.filter(({ driven }, body) => driven || machineOfBody.has(body));
}

/** An effect that names nothing acts on whatever set its rule off. */
function mayBeRemoved({ rules }: Blueprint, id: string): boolean {
  return rules.some(({ effects }) =>
    effects.some((effect) => effect.do === 'remove' && (effect.ids?.includes(id) ?? true)),
  );
}

/** The bodies that stop those on a layer, that no bird breaks and that no rule or contraption may take away. */
function lastingWalls(blueprint: Blueprint, layer: CollisionLayer): BodySpec[] {
  const removals = blueprint.rules
    .flatMap(({ effects }) => effects)
    .filter((effect) => effect.do === 'remove');
  const parts = new Set(workingParts(blueprint));
  const wanted = new Set(objectivesOf(blueprint).map(({ owner }) => owner));
  return blueprint.bodies.filter(
    (body, index) =>
      !body.breaks &&
      body.collidesWith.includes(layer) &&
      !parts.has(body) &&
      !wanted.has(index) &&
      !removals.some(({ ids }) => ids?.includes(body.id)),
  );
}

/** The targets that these walls keep from the bird and also from every contraption. */
function shutIn(
  targets: BodySpec[],
  walls: BodySpec[],
  ball: { from: Vec; radius: number },
  blueprint: Blueprint,
): BodySpec[] {
  const parts = workingParts(blueprint);
  return enclosedTargets(targets, walls, ball).filter((target) => {
    const isInZone = blueprint.zones.some(({ bounds }) => boundsOverlap(bounds, worldBounds(target)));
    if (isInZone || parts.length === 0) return !isInZone;
    const fromTarget = { from: target.position, radius: ball.radius };
    return enclosedTargets(parts, walls, fromTarget).length === parts.length;
  });
}

function obstaclesTo(targets: BodySpec[], blueprint: Blueprint): Map<string, Obstacle> {
  const { sling } = blueprint;
  if (!sling?.birds.length || targets.length === 0) return new Map();
  const radii = sling.birds.map(({ ability, radius }) =>
    Math.min(radius, ability === 'drop' ? EGG.radius : radius),
  );
  const ball = { from: sling.position, radius: Math.min(...radii) };
  const walls = lastingWalls(blueprint, 'birds');
  const fixedWalls = walls.filter(({ motion }) => motion === 'fixed');
  const found: [Obstacle, BodySpec[]][] = [
    ['out_of_range', targets.filter(({ position }) => !isInRange(sling, blueprint, position))],
    ['encased', shutIn(targets, walls, ball, blueprint)],
    ['sealed', shutIn(targets, fixedWalls, ball, blueprint)],
  ];
  return new Map(found.flatMap(([obstacle, stopped]) => stopped.map(({ id }) => [id, obstacle] as const)));
}

/** What the goal asks of a body that the body itself, or the walls around its area, rule out. */
function ownObstacle(body: BodySpec, { goal, area }: GoalSpec, blueprint: Blueprint): Obstacle | null {
  if (goal === 'collect' || (goal === 'destroy' && mayBeRemoved(blueprint, body.id))) return null;
  if (body.motion === 'fixed') return 'fixed';
  if (!area) return body.breaks ? null : 'unbreakable';
  if (!canMove(body)) return null;
  const walls = lastingWalls(blueprint, body.layer).filter(
    ({ motion, layer }) => motion === 'fixed' && body.collidesWith.includes(layer),
  );
  const outline = { type: 'box', size: sizeOf(area) } as const;
  const place = { position: centreOf(area), rotation: 0, outline };
  const isOutside = length(stepInto(area, body.position)) > 0;
  const ball = { from: body.position, radius: LEAST_RADIUS };
  return isOutside && enclosedTargets([place], walls, ball).length > 0 ? 'walled_off' : null;
}

function survivorsOf(view: GoalView, bodies: BodyView[], blueprint: Blueprint): Survivor[] {
  const { spec, status, done } = view;
  const idOf = (owner: ContactOwner): string => placedAs(blueprint, owner).id;
  if (status === 'met') return [];
  if (status === 'failed') {
    const fate = spec.goal === 'protect' ? 'harmed' : 'lost';
    return ownersWith(view, 'lost').map((owner) => ({ id: idOf(owner), obstacle: null, fate }));
  }
  const open = ownersWith(view, 'open');
  // What has been damaged was evidently reachable. So was what has been moved, unless it is a pig that merely fell.
  const isUntouched = ({ spec: placed, health, position }: BodyView): boolean =>
    health === 1 &&
    (distance(position, placed.position) <= CARRIED || (spec.usual && !hasContraptions(blueprint)));
  const untouched = open.flatMap((owner) => bodies[owner] ?? []).filter(isUntouched);
  const inTheWay = obstaclesTo(
    untouched.map((body) => body.spec),
    blueprint,
  );
  const obstacles = open.map((owner) => {
    const body = blueprint.bodies[owner];
    const own = body ? ownObstacle(body, spec, blueprint) : null;
    return own === 'fixed' ? own : (inTheWay.get(idOf(owner)) ?? own);
  });
  // With a `count`, an obstacle explains nothing while enough of the others are free.
  const explains = obstacles.filter((obstacle) => obstacle === null).length < spec.needed - done;
  const fate = OPEN_FATES[spec.goal];
  return open.map((owner, at) => ({
    id: idOf(owner),
    obstacle: explains ? obstacles[at]! : null,
    ...(fate && { fate }),
  }));
}

/** Replays shots that do not win, and reports what is left of the goals and any rule that lost the game. */
export function aftermath({ blueprint, shots }: { blueprint: Blueprint; shots: Shot[] }): Aftermath {
  return withRun(Run.start(blueprint), (run) => {
    let lostBy: string | undefined;
    playShots(run, shots, ({ type, id }) => {
      if (type === 'lost') lostBy = id;
    });
    const [goals, bodies] = [run.goals(), run.bodies()];
    const survivors = goals.flatMap((view) => survivorsOf(view, bodies, blueprint));
    const rule = blueprint.rules.findIndex(({ id }) => id === lostBy);
    return {
      survivors: [...new Map(survivors.map((survivor) => [survivor.id, survivor])).values()],
      goals,
      lostBy: rule < 0 ? null : rule,
    };
  });
}
