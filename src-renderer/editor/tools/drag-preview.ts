import type { Vec } from '../../../src-shared/math/vec.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { edit, replacing } from '../documents/edits.ts';
import { memoLast } from '../memo.ts';
import { idsOf } from '../selection/selection.ts';
import { useFeedback, type Preview } from './tool-state.ts';
import { movedAll } from './transform.ts';

/** Previews a drag and edits the level only when it ends, so that a frame's cost does not grow with the level. */
export interface DragPreview {
  /** `shift` is applied while drawing, so that a move need not rebuild the objects on each frame. */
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

/** The object as the stage shows it: its preview during a drag, and otherwise the object itself. */
export function asShown<Object extends SceneObject>(object: Object): Object {
  const { preview } = useFeedback.getState();
  return preview?.lifted.has(object.stage_object_id)
    ? (placed(preview).get(object.stage_object_id) as Object)
    : object;
}
