import type { Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { attachedTo } from '../joints/intact.ts';
import { BUILD, HULL } from './measures.ts';
import { enter, type TickContext } from './tick-context.ts';
import { groundAt, intrudes, isWalkable, supportAt, type Support } from './probes.ts';
import { groundVelocity } from './riding.ts';
import { eachLimb, STANCE } from './rig.ts';
import type { Edge, Solid } from './surroundings.ts';

/** Units per second. A prop that sinks any faster no longer holds him up. */
const FALLING_AWAY = 200;

export function isFallingAway(sim: SimContext, { edge: { body } }: Support): boolean {
  // A lift or a swaying bridge may sink faster, and still bear him.
  return (
    sim.physics.movement(body).velocity.y > FALLING_AWAY &&
    !sim.spec(body).driven &&
    !attachedTo(sim, body).tethered
  );
}

export function standOn({ surroundings, man }: TickContext, x: number, { y, point, edge }: Support): void {
  const firmY = isWalkable(edge) ? point[1] : Math.max(y, man.footing?.firmY ?? y);
  man.root = [x, y];
  man.footing = { body: edge.body, pose: surroundings.solid(edge.body).pose, point, firmY };
}

/** The ground at `x` for a foot, or failing that the nearest on the way back to where he stands. */
export function footholdAt({ man, edges }: TickContext, x: number): Vec {
  const [rootX, rootY] = man.root;
  for (let quarters = 4; quarters > 0; quarters--) {
    const ahead = ((x - rootX) * quarters) / 4;
    const range = HULL.step + HULL.skin + Math.abs(ahead);
    const y = groundAt(edges, rootX + ahead, rootY - range, rootY + range);
    if (y !== null) return [rootX + ahead, y];
  }
  return man.footing?.point ?? man.root;
}

/** Puts him on his feet there, each at its own height. */
export function plant(context: TickContext, x: number, support: Support): void {
  const { sim, man } = context;
  enter(sim, man, 'ground');
  standOn(context, x, support);
  man.feet = eachLimb((limb) => ({ at: footholdAt(context, x + STANCE[limb] * man.facing), swing: null }));
  man.velocity = [0, 0];
  man.carried = groundVelocity(sim, support);
  man.speed = man.carriedSinceLanding = 0;
  man.stride = 1;
  man.hipHeight = BUILD.hipHeight;
  man.leapTo = man.slide = null;
}

export function edgesAmong(solids: Solid[]): Edge[] {
  return solids.flatMap(({ edges }) => edges);
}

/** The highest support at `x`, within the range, where he can stand without overlapping any of `walls`. */
export function standingRoom(
  edges: Edge[],
  walls: Solid[],
  x: number,
  highest: number,
  lowest: number,
): Support | null {
  const support = supportAt(edges, x, highest, lowest);
  if (!support || !walls.some((wall) => intrudes(wall, [x, support.y]))) return support;
  return standingRoom(edges, walls, x, support.y + 1, lowest);
}
