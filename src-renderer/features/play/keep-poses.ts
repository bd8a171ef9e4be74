import { hasMoved } from '../../../src-shared/analysis/settle.ts';
import { round3, roundPair } from '../../../src-shared/math/scalar.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { withJointsKept } from '../../../src-shared/model/objects/joint.ts';
import { hasRotation } from '../../../src-shared/model/objects/placement.ts';
import { isStickman } from '../../../src-shared/model/objects/stickman.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { deleteObjects } from '../../../src-shared/model/references.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { bodiesById, type Run } from '../../../src-shared/sim/run.ts';
import { edit, replacing, settingGoals } from '../../editor/documents/edits.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { idsOf } from '../../editor/selection/selection.ts';
import { notify } from '../../ui/notices.ts';
import { explainLocks, lockedAmong } from '../arrange/index.ts';
import { stopPlay } from './play.ts';

/** The objects that a run has moved, as they now lie, and the ids of those that it has destroyed or snapped. */
function posesOf(run: Run, objects: SceneObject[]): { moved: SceneObject[]; gone: Set<string> } {
  const bodies = bodiesById(run.blueprint, run.bodies());
  const stickmen = new Map(run.stickmen().map((stickman) => [stickman.id, stickman]));
  const gone = new Set(run.joints().flatMap(({ spec, broken }) => (broken ? spec.id : [])));
  const moved = objects.flatMap((object): SceneObject[] => {
    const id = object.stage_object_id;
    const [body, stickman] = [bodies.get(id), stickmen.get(id)];
    if (body?.gone || stickman?.mode === 'gone') gone.add(id);
    else if (stickman && isStickman(object))
      return [
        { ...object, position: roundPair(stickman.position), facing: stickman.turn < 0 ? 'left' : 'right' },
      ];
    else if (body && hasRotation(object) && hasMoved(object, body))
      return [{ ...object, position: roundPair(body.position), rotation: round3(body.rotation) }];
    return [];
  });
  return { moved, gone };
}

/** Writes the paused run back into the level, as one undo step. A locked object stays even if it was destroyed. */
export function keepPoses(): void {
  const { objects, rules, goals } = currentLevel()!.scene;
  const { moved, gone } = posesOf(usePlay.getState().session!.run, objects);
  const spared = lockedAmong(objects.filter((object) => gone.has(object.stage_object_id)));
  for (const id of idsOf(spared)) gone.delete(id);
  stopPlay();
  edit('Keep these poses', (draft) => {
    const poses = new Map(moved.map((object) => [object.stage_object_id, object]));
    const posed = withJointsKept(
      objects,
      objects.map((object) => poses.get(object.stage_object_id) ?? object),
    );
    if (gone.size === 0) return replacing(posed)(draft);
    const left = deleteObjects({ objects: posed, rules, goals }, [...gone]);
    draft.scene.objects = left.objects;
    draft.scene.rules = left.rules;
    settingGoals(left.goals)(draft);
    draft.selection = draft.selection.filter((id) => hierarchyOf(left.objects).byId.has(id));
  });
  notify(
    gone.size > 0
      ? `Kept the poses, and removed ${plural(gone.size, 'destroyed object')}.`
      : 'Kept the poses.',
  );
  explainLocks(spared, 'deleted');
}
