import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import type { BodySpec } from '../../sim/body-spec.ts';
import { Run, withRun } from '../../sim/run.ts';
import { EGG } from '../../sim/slingshot/abilities.ts';
import { arrivalWindow } from '../../sim/slingshot/ballistics.ts';
import { BIRDS } from '../../sim/slingshot/birds.ts';
import { playShots } from '../../sim/slingshot/shot-player.ts';
import { enclosedTargets } from '../enclosure.ts';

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

/** The bodies that stop a bird, that no bird breaks and that no rule may take away. */
function lastingWalls({ bodies, rules }: Blueprint): BodySpec[] {
  const removals = rules.flatMap(({ effects }) => effects).filter((effect) => effect.do === 'remove');
  return bodies.filter(
    ({ id, breaks, collidesWith }) =>
      !breaks && collidesWith.includes('birds') && !removals.some(({ ids }) => ids?.includes(id)),
  );
}

function obstaclesTo(pigs: BodySpec[], blueprint: Blueprint): Map<string, Obstacle> {
  const { sling, gravity } = blueprint;
  if (!sling?.birds.length || pigs.length === 0) return new Map();
  const radii = sling.birds.map((kind) => (kind === 'matilda' ? EGG : BIRDS[kind]).radius);
  const ball = { from: sling.position, radius: Math.min(...radii) };
  const walls = lastingWalls(blueprint);
  const fixedWalls = walls.filter(({ motion }) => motion === 'fixed');
  const found: [Obstacle, BodySpec[]][] = [
    ['out_of_range', pigs.filter(({ position }) => !arrivalWindow(sling, gravity, position))],
    ['encased', enclosedTargets(pigs, walls, ball)],
    ['sealed', enclosedTargets(pigs, fixedWalls, ball)],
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
    const obstacles = obstaclesTo(unhurt, blueprint);
    const rule = blueprint.rules.findIndex(({ id }) => id === lostBy);
    return {
      survivors: pigs.map(({ spec: { id } }) => ({ id, obstacle: obstacles.get(id) ?? null })),
      lostBy: rule < 0 ? null : rule,
    };
  });
}
