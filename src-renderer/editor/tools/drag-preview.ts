import { add, type Vec } from '../../../src-shared/math/vec.ts';
import { followMoves, type Move } from '../../../src-shared/model/follow-moves.ts';
import { endsOf, jointsOn } from '../../../src-shared/model/joint-edits.ts';
import type { LevelView } from '../../../src-shared/model/objects/definition.ts';
import { traitsOf } from '../../../src-shared/model/objects/index.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { edit, replacing } from '../documents/edits.ts';
import { currentLevel } from '../documents/workspace.ts';
import { memoLast } from '../memo.ts';
import { idsOf } from '../selection/selection.ts';
import { useFeedback, type Preview } from './tool-state.ts';
import { moved, movedAll } from './transform.ts';

/** Previews a drag and edits the level only when it ends, so that a frame's cost does not grow with the level. */
export interface DragPreview {
  /** `shift` is applied while drawing, so that a move need not rebuild the objects on each frame. */
  show(objects: SceneObject[], shift?: Vec): void;
  /** Shows a turn or a stretch of the lifted objects, with their joints following. */
  showMove(move: Move): void;
  /** Shows the lifted objects shifted, with their joints following. */
  showShift(shift: Vec): void;
  /** Makes what was last given to `show` one undo step. Not for use with `shift`. */
  commit(label: string): void;
}

const isLinked = (object: SceneObject): boolean => traitsOf(object).linked;

/** The stage leaves out the `lifted` objects until the gesture ends, and with them any others that are shown. */
export function startDragPreview(lifted: SceneObject[]): DragPreview {
  const all = currentLevel()!.scene.objects;
  const unlinked = lifted.filter((object) => !isLinked(object));
  const joined = lifted.filter(
    (object) => isLinked(object) || jointsOn(object.stage_object_id, all).length > 0,
  );
  const own = new Set(idsOf(lifted));
  let [ids, others] = [own, ''];
  let shown: SceneObject[] = [];

  const publish = (objects: SceneObject[], followers: SceneObject[], shift?: Vec): void => {
    // Keep the same set while it can be kept, since the stage repaints its tiles for a new one.
    const more = idsOf(followers).filter((id) => !own.has(id));
    if (more.join() !== others) [ids, others] = [new Set([...own, ...more]), more.join()];
    useFeedback.setState({
      preview: { objects, followers, shift: shift ?? [0, 0], rigid: shift !== undefined, lifted: ids },
    });
  };
  return {
    show(objects, shift) {
      shown = objects;
      if (shift) return publish(objects, [], shift);
      const isOwn = (object: SceneObject): boolean => own.has(object.stage_object_id) && !isLinked(object);
      publish(
        objects.filter(isOwn),
        objects.filter((object) => !isOwn(object)),
      );
    },
    showMove: (move) =>
      publish(
        move.objects.filter((object) => !isLinked(object)),
        followMoves(all, [move]),
      ),
    showShift(shift) {
      const by = { point: (point: Vec): Vec => add(point, shift) };
      publish(
        unlinked,
        followMoves(all, [{ objects: joined.map((object) => moved(object, shift)), by }]),
        shift,
      );
    },
    commit: (label) => edit(label, replacing(shown)),
  };
}

const byIdOf = (objects: SceneObject[]): Map<string, SceneObject> =>
  new Map(objects.map((object) => [object.stage_object_id, object]));

const placed = memoLast(({ objects, followers, shift }: Preview) =>
  byIdOf([...movedAll(objects, shift).objects, ...followers]),
);

/** The object as the stage shows it: its preview during a drag, and otherwise the object itself. */
export function asShown<Object extends SceneObject>(object: Object): Object {
  const { preview } = useFeedback.getState();
  return preview?.lifted.has(object.stage_object_id)
    ? ((placed(preview).get(object.stage_object_id) ?? object) as Object)
    : object;
}

/** The ends of these joints as the stage shows them, from which the joints take their shapes. */
export function endsAsShown(joints: SceneObject[], { scene, assets, tuning }: Level): LevelView {
  return { scene: { objects: endsOf(joints, scene.objects, asShown) }, assets, tuning };
}
