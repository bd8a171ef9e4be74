import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { startsOff } from '../../../src-shared/model/rule-faults.ts';
import { effectRole, takesSubject } from '../../../src-shared/model/rules.ts';
import type { Effect, EffectKind, Level, SceneObject, Trigger } from '../../../src-shared/model/scene.ts';
import { selectedObjects } from '../../editor/documents/workspace.ts';
import { newAction } from '../../objects/stickman/index.ts';

/** Units per second. */
const FIRST_PUSH: [number, number] = [300, -300];

const onlyOf = (objects: SceneObject[]): SceneObject | undefined =>
  objects.length === 1 ? objects[0] : undefined;

/** The target that the designer most likely means, if one stands out. */
function likelyTarget(kind: EffectKind, when: Trigger, { scene }: Level): SceneObject | undefined {
  const fitting = scene.objects.filter((object) => !isGroup(object) && effectRole(kind).fits(object));
  if (takesSubject(kind)) return kind === 'queue_action' || kind === 'release' ? onlyOf(fitting) : undefined;
  const intact = fitting.filter(
    ({ stage_object_id: id }) => when.on !== 'joint_broken' || id !== when.object,
  );
  return (
    (kind === 'start' ? onlyOf(intact.filter(startsOff)) : undefined) ??
    onlyOf(selectedObjects().filter((object) => intact.includes(object))) ??
    onlyOf(intact)
  );
}

/** A new effect with working defaults. */
export function newEffect(kind: EffectKind, when: Trigger, level: Level): Effect {
  return {
    do: kind,
    object: likelyTarget(kind, when, level)?.stage_object_id,
    action: kind === 'queue_action' ? newAction('say', 0) : undefined,
    velocity: kind === 'push' ? FIRST_PUSH : undefined,
  };
}
