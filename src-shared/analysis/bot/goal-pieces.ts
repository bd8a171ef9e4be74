import { boundsOf, cornersOf, stepInto, type Bounds } from '../../math/bounds.ts';
import { clamp } from '../../math/scalar.ts';
import { length, type Vec } from '../../math/vec.ts';
import { worldPoints } from '../../model/geometry.ts';
import { UNITS_PER_METRE } from '../../sim/constants.ts';
import { stickmanIndex, type ContactOwner } from '../../sim/contact-owners.ts';
import type { GoalView } from '../../sim/goals/progress.ts';
import type { BodyView, Run } from '../../sim/run.ts';
import { BUILD, BUMPS, HULL, MASS } from '../../sim/stickman/measures.ts';
import type { StickmanView } from '../../sim/stickman/view.ts';
import { intangible, type Haul, type Piece } from './piece.ts';

/**
 * Guesses, where one objective is worth 1, at the value of destroying something whose goal fails without it, or that
 * its goal can spare, of a hard hit on what is protected or already delivered, and of one on what can only be pushed away.
 */
const VALUE = { needed: -3, spare: -0.5, disturbed: -1, pushedAway: 0.5 };

/** The share of gravity by which a pushed body slows down, if it slides and if it rolls. */
const BRAKING = { sliding: 0.45, rolling: 0.08 };

/** The shares of a push's value that go to its direction, and to where the body is expected to stop. */
const PUSH = { direction: 0.4, stop: 0.6 };

/** Units. A shorter push does not even take a body off its perch. */
const LEAST_TRAVEL = 60;

/** A stickman as a post. If he is protected, a blow that would knock him down counts as destroying it. */
function stickmanPiece({ position: [x, y], joints }: StickmanView): Piece {
  const bounds = boundsOf([
    [x - HULL.halfWidth, y],
    [x + HULL.halfWidth, joints.head[1] - BUILD.head],
  ]);
  const shape = { position: joints.pelvis, points: cornersOf(bounds), bounds };
  return {
    ...intangible('block', shape, BUILD.height / 2, 0),
    inverseMass: 1 / MASS,
    hitPoints: BUMPS.knockDown / 2,
  };
}

/** The value of giving a body that is to be delivered an impulse, in kg·m/s. Only the part along the ground counts. */
export function valueOfPush({ position: [x], inverseMass }: Piece, haul: Haul, [impulse]: Vec): number {
  const speed = impulse * inverseMass * UNITS_PER_METRE;
  const travel = (speed * speed) / (2 * haul.braking);
  const gapAt = (at: number): number => stepInto(haul.area, [at, 0])[0];
  const gap = gapAt(x);
  const effort = Math.min(1, travel / Math.max(LEAST_TRAVEL, Math.abs(gap)));
  // It is right above or below its area, so all that matters is to dislodge it.
  if (gap === 0) return haul.worth * PUSH.direction * effort;
  const nearer = clamp(1 - Math.abs(gapAt(x + Math.sign(speed) * travel) / gap), -0.3, 1);
  return haul.worth * (PUSH.direction * Math.sign(speed * gap) * effort + PUSH.stop * nearer);
}

function haulOf(area: Bounds, worth: number, body: BodyView | undefined, gravity: Vec): Haul {
  const share = body?.spec.outline.type === 'circle' ? BRAKING.rolling : BRAKING.sliding;
  return { area, worth, braking: Math.max(1, share * length(gravity)) };
}

function lossOf({ spec, members }: GoalView): number {
  return members.filter(({ status }) => status !== 'lost').length > spec.needed ? VALUE.spare : VALUE.needed;
}

/** Keeps shots off a piece, and off the blocks around it. */
function shun(piece: Piece, view: GoalView): void {
  piece.stake = VALUE.disturbed * (lossOf(view) / VALUE.needed);
  piece.appeal = piece.stake;
}

/**
 * Gives the goals' members their kinds and values, and adds the stickmen among them to `pieces`, which is by owner.
 * `weights` is by objective.
 */
export function valueGoals(
  run: Run,
  bodies: BodyView[],
  pieces: Map<ContactOwner, Piece>,
  weights: number[],
): void {
  const stickmen = run.stickmen();
  const valued = new Set<Piece>();
  let objective = 0;
  for (const view of run.goals()) {
    const { goal, members, area } = view.spec;
    members.forEach((owner, member) => {
      const weight = goal === 'protect' ? 0 : (weights[objective++] ?? 1);
      const [body, man] = [bodies[owner], stickmen[stickmanIndex(owner)]];
      if (man && man.mode !== 'gone' && !pieces.has(owner)) pieces.set(owner, stickmanPiece(man));
      const piece = pieces.get(owner);
      const isDone = view.members[member]!.status === 'done';
      if (!piece || piece.kind === 'pickup') return;
      if (goal !== 'protect' && view.status !== 'open' && !isDone) return;
      if (goal === 'collect' && body) {
        const points = worldPoints({ ...body, outline: body.spec.outline });
        const shape = { position: piece.position, bounds: piece.bounds, points };
        Object.assign(piece, intangible('pickup', shape, piece.radius, weight), { appeal: weight });
        return;
      }
      // A rule that watches it has valued it already, but a goal has the last word.
      if (!valued.has(piece)) Object.assign(piece, { worth: 0, appeal: 0, inGoal: true });
      valued.add(piece);
      if (piece.kind !== 'explosive' && piece.kind !== 'wall') piece.kind = 'target';
      if (goal === 'destroy') {
        piece.worth += weight;
        piece.appeal = weight;
        if (piece.threshold === Infinity) piece.stake = VALUE.pushedAway * weight;
        return;
      }
      piece.worth += lossOf(view);
      if (goal === 'protect' && man) piece.threshold = BUMPS.knockDown / 2;
      if (area && !isDone) {
        Object.assign(piece, {
          haul: haulOf(area, weight, body, run.blueprint.gravity),
          appeal: weight,
          stake: 0,
        });
      } else if (!piece.haul) shun(piece, view);
    });
  }
}
