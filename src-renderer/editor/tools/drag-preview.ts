import type { Vec } from '../../../src-shared/math/vec.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { edit, replacing } from '../documents/edits.ts';
import { memoLast } from '../memo.ts';
import { idsOf } from '../selection/selection.ts';
import { useFeedback, type Preview } from './tool-state.ts';
import { movedAll } from './transform.ts';

/** Shows what a drag would do, and changes the level only when it ends, so that its frames cost the same in any level. */
export interface DragPreview {
  /** `shift` is added as they are drawn, which spares a move from rebuilding them for each frame. */
  show(objects: SceneObject[], shift?: Vec): void;
  /** Makes what was last shown one undo step. Not for use with `shift`. */
  commit(label: string): void;
}

/** The stage leaves out the `lifted` objects until the gesture ends. */
export function startDragPreview(lifted: SceneObject[]): DragPreview {
  const ids = new Set(idsOf(lifted));
  let shown: SceneObject[] = [];
  return {
    show(objects, shift) {
      shown = objects;
      useFeedback.setState({
        preview: { objects, shift: shift ?? [0, 0], rigid: shift !== undefined, lifted: ids },
      });
    },
    commit: (label) => edit(label, replacing(shown)),
  };
}

const placed = memoLast(
  ({ objects, shift }: Preview) =>
    new Map(movedAll(objects, shift).objects.map((object) => [object.stage_object_id, object])),
);

/** The object as the stage shows it, which during a drag is not yet as the level has it. */
export function asShown<Object extends SceneObject>(object: Object): Object {
  const { preview } = useFeedback.getState();
  return preview?.lifted.has(object.stage_object_id)
    ? (placed(preview).get(object.stage_object_id) as Object)
    : object;
}
