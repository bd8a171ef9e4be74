import { boundsOverlap, grow, unite, type Bounds } from '../../math/bounds.ts';
import { ropePoints } from '../../math/rope.ts';
import { layoutOf } from '../../sim/joints/layout.ts';
import { jointEnds } from '../../sim/joints/spec.ts';
import type { Run } from '../../sim/run.ts';
import { drivenBodies } from '../drives.ts';
import { intangible, ropeShape, travelOf, type Piece, type Shape } from './piece.ts';
import type { Frame, Preview } from './preview.ts';

/**
 * Guesses, where one objective is worth 1, at the value of cutting a rope, of destroying a jointed body, and of a hard
 * hit on a jointed body, on one whose joint can break, and on a loose body that may tip a machine or drift in a zone.
 */
const VALUE = { cut: 0.6, destroyed: 0.5, jointed: 0.5, breakable: 0.3, loose: 0.3 };

/** Units to each side of a machine within which a loose body above it may fall on it. */
const BESIDE = 150;

/** The ropes that a bird can still cut. `watched` has the ids that rules watch. */
export function ropePieces(run: Run, preview: Preview, watched: Set<string>): Piece[] {
  const { blueprint } = run;
  const { ends, cuttable } = layoutOf(blueprint);
  const joints = run.joints();
  return cuttable.flatMap((joint) => {
    const [{ spec, broken }, [a, b]] = [joints[joint]!, ends[joint]!];
    if (broken) return [];
    const shapeIn = ({ poses }: Frame): Shape => {
      const { from, to } = jointEnds(spec, poses[a]!, b === null ? null : poses[b]!);
      return ropeShape(ropePoints(from, to, spec.length, blueprint.gravity));
    };
    const rope = intangible(
      'rope',
      shapeIn(preview.frames[0]!),
      spec.length / 2,
      watched.has(spec.id) ? 1 : VALUE.cut,
    );
    const moves = preview.moving.has(a) || preview.moving.has(b ?? -1);
    return moves ? { ...rope, travel: travelOf(preview, shapeIn) } : rope;
  });
}

function isLoose({ kind, inverseMass }: Piece): boolean {
  return kind === 'block' && inverseMass > 0;
}

function isOver({ bounds, position }: Piece, machine: Bounds): boolean {
  const { min, max } = grow(machine, BESIDE);
  return bounds.max[0] > min[0] && bounds.min[0] < max[0] && position[1] < machine.max[1];
}

/**
 * Raises the values of the pieces that work a contraption, and returns them in groups, so that a chain of many links is
 * aimed at no more often than a single weight. `pieces` is by the bodies' numbers.
 */
export function valueContraptions(run: Run, pieces: Map<number, Piece>): Piece[][] {
  const { blueprint } = run;
  const { machines, jointsOn } = layoutOf(blueprint);
  const joints = run.joints();
  const driven = drivenBodies(blueprint);
  const intactOn = (body: number): typeof joints =>
    (jointsOn.get(body) ?? []).map((joint) => joints[joint]!).filter(({ broken }) => !broken);

  for (const [body, piece] of pieces) {
    const own = intactOn(body);
    if (own.length === 0 || piece.kind !== 'block') continue;
    piece.worth = VALUE.destroyed;
    if (own.some(({ spec }) => spec.breaksAt !== null)) piece.stake += VALUE.breakable;
    const isPowered = own.some(({ spec }) => spec.motor || spec.kind === 'weld');
    // A sail does not give way to a bird, and hitting it leads to nothing.
    if (isPowered && driven.has(blueprint.bodies[body]!.id)) piece.inverseMass = 0;
    else piece.stake += VALUE.jointed;
  }

  const parts = machines
    .map(({ bodies }) => bodies.flatMap((body) => (intactOn(body).length > 0 && pieces.get(body)) || []))
    .filter((group) => group.length > 0);
  const loose = [...pieces].filter(([body, piece]) => isLoose(piece) && intactOn(body).length === 0);
  const where = (test: (piece: Piece) => boolean): Piece[] => loose.map(([, piece]) => piece).filter(test);
  const weights = [
    ...parts
      .map((group) => unite(group.map(({ bounds }) => bounds)))
      .map((box) => where((piece) => isOver(piece, box))),
    ...blueprint.zones.map((zone) => where(({ bounds }) => boundsOverlap(bounds, grow(zone.bounds, BESIDE)))),
  ];
  for (const group of weights)
    for (const piece of group) piece.stake += VALUE.loose / Math.sqrt(group.length);
  return [...parts, ...weights].filter((group) => group.length > 0);
}
