import { boundsOverlap } from '../../math/bounds.ts';
import { distance, type Vec } from '../../math/vec.ts';
import { worldBounds } from '../../model/geometry.ts';
import type { Shot } from '../../model/scene.ts';
import { hasContraptions, type Blueprint } from '../../sim/blueprint.ts';
import type { BodySpec } from '../../sim/body-spec.ts';
import { layoutOf } from '../../sim/joints/layout.ts';
import { Run, withRun } from '../../sim/run.ts';
import { EGG } from '../../sim/slingshot/abilities.ts';
import { playShots } from '../../sim/slingshot/shot-player.ts';
import { enclosedTargets } from '../enclosure.ts';
import { isInRange } from '../reach.ts';

/** `sealed` means enclosed by fixed bodies; `encased` means enclosed by bodies that can move but cannot break. */
export type Obstacle = 'sealed' | 'encased' | 'out_of_range';

export interface Survivor {
  id: string;
  /** What kept every bird away from this pig, if anything did. */
  obstacle: Obstacle | null;
}

export interface Aftermath {
  survivors: Survivor[];
  /** The index in the scene's rules of the rule that lost the game, if one did. */
  lostBy: number | null;
}

/** Units. */
const CARRIED = 20;

/** The movers and the jointed bodies, any of which may be a door or a weapon. */
function workingParts(blueprint: Blueprint): BodySpec[] {
  const { machineOfBody } = layoutOf(blueprint);
  return blueprint.bodies.filter(({ driven }, body) => driven || machineOfBody.has(body));
}

/** The bodies that stop a bird, that no bird breaks and that no rule or contraption may take away. */
function lastingWalls(blueprint: Blueprint): BodySpec[] {
  const removals = blueprint.rules
    .flatMap(({ effects }) => effects)
    .filter((effect) => effect.do === 'remove');
  const parts = new Set(workingParts(blueprint));
  return blueprint.bodies.filter(
    (body) =>
      !body.breaks &&
      body.collidesWith.includes('birds') &&
      !parts.has(body) &&
      !removals.some(({ ids }) => ids?.includes(body.id)),
  );
}

/** The pigs that these walls keep from the bird and also from every contraption. */
function shutIn(
  pigs: BodySpec[],
  walls: BodySpec[],
  ball: { from: Vec; radius: number },
  blueprint: Blueprint,
): BodySpec[] {
  const parts = workingParts(blueprint);
  return enclosedTargets(pigs, walls, ball).filter((pig) => {
    const isInZone = blueprint.zones.some(({ bounds }) => boundsOverlap(bounds, worldBounds(pig)));
    if (isInZone || parts.length === 0) return !isInZone;
    const fromPig = { from: pig.position, radius: ball.radius };
    return enclosedTargets(parts, walls, fromPig).length === parts.length;
  });
}

function obstaclesTo(pigs: BodySpec[], blueprint: Blueprint): Map<string, Obstacle> {
  const { sling } = blueprint;
  if (!sling?.birds.length || pigs.length === 0) return new Map();
  const radii = sling.birds.map(({ ability, radius }) =>
    Math.min(radius, ability === 'drop' ? EGG.radius : radius),
  );
  const ball = { from: sling.position, radius: Math.min(...radii) };
  const walls = lastingWalls(blueprint);
  const fixedWalls = walls.filter(({ motion }) => motion === 'fixed');
  const found: [Obstacle, BodySpec[]][] = [
    ['out_of_range', pigs.filter(({ position }) => !isInRange(sling, blueprint, position))],
    ['encased', shutIn(pigs, walls, ball, blueprint)],
    ['sealed', shutIn(pigs, fixedWalls, ball, blueprint)],
  ];
  return new Map(found.flatMap(([obstacle, stopped]) => stopped.map(({ id }) => [id, obstacle] as const)));
}

/** Replays shots that do not win, and reports the surviving pigs and any rule that lost the game. */
export function aftermath({ blueprint, shots }: { blueprint: Blueprint; shots: Shot[] }): Aftermath {
  return withRun(Run.start(blueprint), (run) => {
    let lostBy: string | undefined;
    playShots(run, shots, ({ type, id }) => {
      if (type === 'lost') lostBy = id;
    });
    const pigs = run.bodies().filter(({ spec, gone }) => spec.kind === 'pig' && !gone);
    // A damaged pig was evidently reachable, so look for obstacles only around the others.
    const unhurt = pigs.filter(({ health }) => health === 1).map(({ spec }) => spec);
    // What stands in the way of a pig's placed position says nothing of a pig that a contraption carries about.
    const carried = new Set(
      pigs.flatMap(({ spec, position }) =>
        hasContraptions(blueprint) && distance(position, spec.position) > CARRIED ? spec : [],
      ),
    );
    const obstacles = obstaclesTo(
      unhurt.filter((pig) => !carried.has(pig)),
      blueprint,
    );
    const rule = blueprint.rules.findIndex(({ id }) => id === lostBy);
    return {
      survivors: pigs.map(({ spec: { id } }) => ({ id, obstacle: obstacles.get(id) ?? null })),
      lostBy: rule < 0 ? null : rule,
    };
  });
}
