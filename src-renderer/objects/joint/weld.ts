import { centreOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { distance, mix, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { jointsOn } from '../../../src-shared/model/joint-edits.ts';
import { isJointEnd, type JointEnd } from '../../../src-shared/model/joints.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { addObjects } from '../../editor/documents/additions.ts';
import { newId } from '../../editor/documents/edits.ts';
import { currentLevel, currentSelection } from '../../editor/documents/workspace.ts';
import { selectedWithMembers } from '../../editor/selection/selection.ts';
import { notify } from '../../ui/notices.ts';
import { nearestOn } from './places.ts';
import { jointBetween } from './plans.ts';

export const weldable = (): JointEnd[] => selectedWithMembers().filter(isJointEnd);

/** The box that two boxes share. Where there is a gap between them, `min` is beyond `max`. */
function overlapOf(a: Bounds, b: Bounds): Bounds {
  return {
    min: [Math.max(a.min[0], b.min[0]), Math.max(a.min[1], b.min[1])],
    max: [Math.min(a.max[0], b.max[0]), Math.min(a.max[1], b.max[1])],
  };
}

/** The point at which two objects touch or come nearest, roughly, and the gap there. */
function seamOf(a: JointEnd, b: JointEnd, level: Level): { point: Vec; gap: number } {
  const [one, other] = [boundedShapeOf(a, level), boundedShapeOf(b, level)];
  const onOther = nearestOn(other, nearestOn(one, centreOf(overlapOf(one.bounds, other.bounds))));
  const onOne = nearestOn(one, onOther);
  return { point: mix(onOne, onOther, 0.5), gap: distance(onOne, onOther) };
}

/** The fewest new welds that make the objects one piece, each across the smallest gap left (Prim's algorithm). */
function pairsToWeld([first, ...rest]: JointEnd[], level: Level): [JointEnd, JointEnd][] {
  const isWelded = ({ stage_object_id: one }: JointEnd, { stage_object_id: other }: JointEnd): boolean =>
    jointsOn(one, level.scene.objects).some(
      ({ kind, a, b }) => kind === 'weld' && (a === other || b === other),
    );
  const nearest = new Map(rest.map((end) => [end, { to: first!, gap: Infinity }]));
  const pairs: [JointEnd, JointEnd][] = [];
  for (let latest = first!; nearest.size > 0;) {
    let next: [JointEnd, { to: JointEnd; gap: number }] | undefined;
    for (const [end, best] of nearest) {
      const gap = isWelded(end, latest) ? -1 : seamOf(end, latest, level).gap;
      if (gap < best.gap) Object.assign(best, { to: latest, gap });
      if (!next || best.gap < next[1].gap) next = [end, best];
    }
    const [end, { to, gap }] = next!;
    if (gap >= 0) pairs.push([end, to]);
    nearest.delete(end);
    latest = end;
  }
  return pairs;
}

/** Finding the seams takes time with the square of the count. */
const MOST_WELDED = 500;

/** Makes the selected props and pigs one rigid piece, and leaves them selected. */
export function weldSelected(): void {
  const [level, ends, selection] = [currentLevel()!, weldable(), currentSelection()];
  if (ends.length > MOST_WELDED)
    return notify(`At most ${MOST_WELDED} objects can be welded at once.`, 'error');
  const objects = pairsToWeld(ends, level).map(([a, b]) => {
    const { point } = seamOf(a, b, level);
    return jointBetween(
      newId('joint'),
      'weld',
      [
        { object: a, point },
        { object: b, point },
      ],
      level,
    );
  });
  if (objects.length === 0) return notify('These are welded together already.');
  addObjects('Weld', { objects, rules: [] }, (draft) => {
    draft.selection = selection;
    notify(`Welded ${plural(ends.length, 'object')} into one piece.`);
  });
}
