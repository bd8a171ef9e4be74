import type RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { cross, times, type Vec } from '../../math/vec.ts';
import { UNITS_PER_METRE } from '../constants.ts';
import { SOLVER_ITERATIONS, toUnits } from './engine.ts';

/** Two colliders in contact. A concave body has several colliders, so two bodies may share several touches. */
export interface Touch {
  a: number;
  b: number;
  colliderA: number;
  colliderB: number;
}

export interface ContactPoint {
  /** In body a's frame. */
  onA: Vec;
  /** Units: each body's arm from its centre of mass, crossed with its own outward normal. */
  leverA: number;
  leverB: number;
  /** Units between the surfaces before the step. */
  gap: number;
}

export interface ContactPatch {
  /** From a to b. */
  normal: Vec;
  points: ContactPoint[];
}

function asVec({ x, y }: RAPIER.Vector): Vec {
  return [x, y];
}

/**
 * The contact patches that carried an impulse in the last step. Lever arms are in each body's own frame, where they are
 * the same before and after the step.
 */
export function readPatches(world: RAPIER.World, touch: Touch, centreA: Vec, centreB: Vec): ContactPatch[] {
  const patches: ContactPatch[] = [];
  world.narrowPhase.contactPair(touch.colliderA, touch.colliderB, world.bodies, (manifold, flipped) => {
    const count = manifold.numContacts();
    let pushed = false;
    for (let i = 0; i < count; i++) pushed ||= manifold.contactImpulse(i) > 0;
    if (!pushed) return;

    const normalA = asVec(flipped ? manifold.localNormal2() : manifold.localNormal1());
    const normalB = asVec(flipped ? manifold.localNormal1() : manifold.localNormal2());
    const points: ContactPoint[] = [];
    for (let i = 0; i < count; i++) {
      const first = toUnits(manifold.localContactPoint1(i)!);
      const second = toUnits(manifold.localContactPoint2(i)!);
      const [onA, onB] = flipped ? [second, first] : [first, second];
      points.push({
        onA,
        leverA: cross(onA, normalA) - cross(centreA, normalA),
        leverB: cross(onB, normalB) - cross(centreB, normalB),
        gap: toUnits({ x: manifold.contactDist(i), y: 0 })[0],
      });
    }
    const { x, y } = manifold.normal();
    patches.push({ normal: flipped ? [-x, -y] : [x, y], points });
  });
  return patches;
}

/** The shortest distance between two colliders, or their penetration. */
export interface Gap {
  /** `mover` and `solid` are collider handles. */
  mover: number;
  solid: number;
  /** Units. Negative for an overlap. */
  distance: number;
  /** From the solid to the mover. */
  normal: Vec;
}

/** Null when they are more than `reach` units apart. */
export function readGap(world: RAPIER.World, mover: number, solid: number, reach: number): Gap | null {
  const contact = world.getCollider(solid).contactCollider(world.getCollider(mover), reach / UNITS_PER_METRE);
  return (
    contact && {
      mover,
      solid,
      distance: contact.distance * UNITS_PER_METRE,
      normal: asVec(contact.normal1),
    }
  );
}

/** What one contact point gave body b in the last step, in kg·m/s, friction included. Body a got the opposite. */
export interface ContactImpulse {
  /** In body a's frame. */
  onA: Vec;
  impulse: Vec;
}

/** The engine's sum over a step counts the impulse that it started from as one more iteration. */
const TRUE_SHARE = SOLVER_ITERATIONS / (SOLVER_ITERATIONS + 1);

export function readImpulses(world: RAPIER.World, touch: Touch): ContactImpulse[] {
  const impulses: ContactImpulse[] = [];
  world.narrowPhase.contactPair(touch.colliderA, touch.colliderB, world.bodies, (manifold, flipped) => {
    if (manifold.numSolverContacts() === 0) return;
    const [x, y] = times(asVec(manifold.normal()), flipped ? -TRUE_SHARE : TRUE_SHARE);
    for (let i = 0; i < manifold.numContacts(); i++) {
      const [push, drag] = [manifold.contactImpulse(i), manifold.contactTangentImpulse(i)];
      if (push === 0) continue;
      const onA = toUnits((flipped ? manifold.localContactPoint2(i) : manifold.localContactPoint1(i))!);
      impulses.push({ onA, impulse: [x * push - y * drag, y * push + x * drag] });
    }
  });
  return impulses;
}
