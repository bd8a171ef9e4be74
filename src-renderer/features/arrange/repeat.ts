import { sizeOf } from '../../../src-shared/math/bounds.ts';
import { times, timesEach, type Vec } from '../../../src-shared/math/vec.ts';
import { copyFragment, fragmentOf, type Fragment } from '../../../src-shared/model/copies.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { addObjects } from '../../editor/documents/additions.ts';
import { newId } from '../../editor/documents/edits.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { shiftInside } from '../../editor/tools/inside-world.ts';
import { boundsOfAll, carried } from '../../editor/tools/transform.ts';

export const DIRECTIONS = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
} satisfies Record<string, Vec>;

export interface Row {
  copies: number;
  direction: keyof typeof DIRECTIONS;
  /** Units between one copy and the next. At 0 they touch. */
  gap: number;
}

/** Units by which a copy may pass the world's edge, so that rounding does not cost the last one. */
const OVERHANG = 0.5;

/** The offset from the originals to each copy. The row stops at the edge of the world. */
export function shiftsOf(objects: SceneObject[], { copies, direction, gap }: Row): Vec[] {
  const level = currentLevel()!;
  const { scene } = level;
  const bounds = boundsOfAll(objects, level);
  const [width, height] = sizeOf(bounds);
  const step = timesEach(DIRECTIONS[direction], [width + gap, height + gap]);
  const axis = DIRECTIONS[direction][0] === 0 ? 1 : 0;
  const shifts = Array.from({ length: copies }, (_, index) => times(step, index + 1));
  const outside = shifts.findIndex(
    (shift) => Math.abs(shiftInside(bounds, shift, scene.size)[axis] - shift[axis]) > OVERHANG,
  );
  return outside < 0 ? shifts : shifts.slice(0, outside);
}

export function rowOf(objects: SceneObject[], row: Row): Fragment {
  const fragment = fragmentOf(currentLevel()!, objects);
  const copies = shiftsOf(objects, row).map((shift) => carried(copyFragment(fragment, newId), shift));
  return {
    objects: copies.flatMap((copy) => copy.objects),
    rules: copies.flatMap((copy) => copy.rules),
    goals: copies.flatMap((copy) => copy.goals ?? []),
  };
}

export function repeatInRow(objects: SceneObject[], row: Row): void {
  const copies = rowOf(objects, row);
  if (copies.objects.length > 0) addObjects('Repeat', copies);
}
