import type { Random } from '../../math/random.ts';
import type { Shot } from '../../model/scene.ts';
import { lerp } from '../../math/scalar.ts';
import { TIMING_ERROR, withAimingError } from './aiming-error.ts';
import { aimedShot, shotNear } from './candidates.ts';
import { traceShot, type Situation, type Trace } from './trace.ts';

const TRACED = 200;

/** Hill climbing: the best `shots` traces are each nudged `steps` times. */
const CLIMB = { shots: 8, steps: 8 };

/**
 * The best `shots` candidates are traced again, `copies` times, with aiming error. Those traces make up `weight` of a
 * candidate's value. The other candidates are assumed to keep half of their value under error.
 */
const STEADINESS = { shots: 24, copies: 3, weight: 0.6 };

const PLAN_LENGTH = 36;

/** After the first `after` shots of a plan, one in `every` is an unranked guess, because the sketch can be wrong. */
const BLIND = { after: 5, every: 3 };

/** A shot's value is multiplied by this for each similar shot already in the plan. */
const REPEAT = 0.7;

interface Candidate extends Trace {
  shot: Shot;
}

function areAlike(a: Candidate, b: Candidate): boolean {
  const sameArc = Math.abs(a.shot.angle - b.shot.angle) < 1.5 && Math.abs(a.shot.power - b.shot.power) < 0.04;
  return sameArc || (a.struck === b.struck && Math.abs(a.shot.angle - b.shot.angle) < 15);
}

function takeBest(candidates: Candidate[]): Candidate {
  const best = candidates.reduce((top, each) => (each.value > top.value ? each : top));
  candidates.splice(candidates.indexOf(best), 1);
  for (const other of candidates) if (other.value > 0 && areAlike(best, other)) other.value *= REPEAT;
  return best;
}

/** Returns a varied list of shots to simulate with the physics engine, most promising first. */
export function planShots(situation: Situation, random: Random): Shot[] {
  const traced = (shot: Shot): Candidate => ({ shot, ...traceShot(situation, shot) });
  const candidates = Array.from({ length: TRACED }, () => traced(aimedShot(situation, random)));
  const blind = candidates
    .filter(({ value }, index) => value > 0 || (value === 0 && index % 4 === 0))
    .map(({ shot }) => shot);

  const unclimbed = candidates.map((candidate) => ({ ...candidate }));
  for (let count = 0; count < CLIMB.shots; count++) {
    let best = traced(takeBest(unclimbed).shot);
    const from = best.value;
    for (let step = 0; step < CLIMB.steps; step++) {
      const near = traced(shotNear(best.shot, random, true));
      if (near.value > best.value) best = near;
    }
    if (best.value > from) candidates.push(best);
  }

  candidates.sort((a, b) => b.value - a.value);
  for (const [rank, candidate] of candidates.entries()) {
    const copies =
      rank < STEADINESS.shots
        ? withAimingError([candidate.shot], STEADINESS.copies, 0, TIMING_ERROR).flat()
        : [];
    const mean = copies.reduce((sum, shot) => sum + traceShot(situation, shot).value / copies.length, 0);
    candidate.value = lerp(
      candidate.value,
      copies.length > 0 ? mean : candidate.value / 2,
      STEADINESS.weight,
    );
  }

  const plan = new Set<Shot>();
  for (let turn = 1; plan.size < PLAN_LENGTH; turn++) {
    const isBlind = turn > BLIND.after && turn % BLIND.every === 0;
    plan.add((isBlind ? blind.pop() : undefined) ?? takeBest(candidates).shot);
  }
  return [...plan];
}
