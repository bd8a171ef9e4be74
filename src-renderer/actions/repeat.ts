import { sizeOf } from '../../src-shared/math/bounds.ts';
import { times, timesEach, type Vec } from '../../src-shared/math/vec.ts';
import type { SceneObject } from '../../src-shared/model/scene.ts';
import { addObjects, copiesOf } from '../state/additions.ts';
import { currentLevel } from '../state/workspace.ts';
import { boundsOfAll, carried } from '../tools/transform.ts';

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

export function rowOf(objects: SceneObject[], { copies, direction, gap }: Row): SceneObject[] {
  const [width, height] = sizeOf(boundsOfAll(objects, currentLevel()!.assets));
  const step = timesEach(DIRECTIONS[direction], [width + gap, height + gap]);
  return Array.from({ length: copies }, (_, index) =>
    carried(copiesOf(objects), times(step, index + 1)),
  ).flat();
}

export function repeatInRow(objects: SceneObject[], row: Row): void {
  addObjects('Repeat', rowOf(objects, row));
}
