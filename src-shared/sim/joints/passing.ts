import { canMove, type BodySpec } from '../body-spec.ts';
import { groupsOf } from './groups.ts';
import type { JointSpec } from './spec.ts';

/** Tells whether two bodies pass through each other as a level starts: they are welded into one, or a joint lets them. */
export function passingPairs(joints: JointSpec[], bodies: BodySpec[]): (a: string, b: string) => boolean {
  const movable = new Set<string | null>(joints.length > 0 ? bodies.filter(canMove).map(({ id }) => id) : []);
  const welds = joints.filter(({ kind, a, b }) => kind === 'weld' && movable.has(a) && movable.has(b));
  const wholes = new Map(
    groupsOf(welds.map(({ a, b }) => [a, b])).flatMap((parts) => parts.map((id) => [id, parts[0]])),
  );
  const wholeOf = (id: string | null): string | null => wholes.get(id) ?? id;
  const keyOf = (a: string, b: string | null): string => JSON.stringify([wholeOf(a), wholeOf(b)]);
  const pairs = new Set(joints.filter(({ collide }) => !collide).map(({ a, b }) => keyOf(a, b)));
  return (a, b) => wholeOf(a) === wholeOf(b) || pairs.has(keyOf(a, b)) || pairs.has(keyOf(b, a));
}
