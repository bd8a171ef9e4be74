import { amountOf } from '../../../src-shared/model/counters.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { startsOff } from '../../../src-shared/model/rule-faults/effects.ts';
import { effectRole, endsGame, RULE_POINTS, takesSubject } from '../../../src-shared/model/rules.ts';
import type {
  Effect,
  EffectKind,
  Level,
  Rule,
  SceneObject,
  Trigger,
} from '../../../src-shared/model/scene.ts';
import { selectedObjects } from '../../editor/documents/workspace.ts';
import { newAction } from '../../objects/stickman/index.ts';
import { likelyCounter } from './counter-names.ts';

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
  if (kind === 'add' || kind === 'set')
    return { do: kind, counter: likelyCounter(level.scene.rules), value: amountOf({ do: kind }) };
  if (kind === 'points') return { do: kind, points: RULE_POINTS };
  if (kind === 'message') return { do: kind, text: 'Well done!' };
  return {
    do: kind,
    object: likelyTarget(kind, when, level)?.stage_object_id,
    action: kind === 'queue_action' ? newAction('say', 0) : undefined,
    velocity: kind === 'push' ? FIRST_PUSH : undefined,
  };
}

/** The rule with a new effect. Points go before the end of the game, and a rule that begins by counting counts every time. */
export function withNewEffect(rule: Rule, kind: EffectKind, level: Level): Rule {
  const { when, then: effects } = rule;
  const end = kind === 'points' ? effects.findIndex(endsGame) : -1;
  const counts = kind === 'add' && effects.length === 0 && when.on !== 'start';
  return {
    ...rule,
    then: effects.toSpliced(end < 0 ? effects.length : end, 0, newEffect(kind, when, level)),
    repeat: counts ? 'every_time' : rule.repeat,
  };
}
