import { isArea } from '../../../src-shared/model/objects/area.ts';
import type { Condition, ConditionKind, Level } from '../../../src-shared/model/scene.ts';
import { likelyCounter } from './counter-names.ts';

/** A new condition, with as much filled in as the level suggests. */
export function newCondition(test: ConditionKind, { scene }: Level): Condition {
  if (test === 'counter') return { test, counter: likelyCounter(scene.rules), is: 'at_least', value: 1 };
  if (test === 'shots_left') return { test, is: 'at_least', value: 1 };
  if (test === 'goal') return { test, goal: scene.goals?.[0]?.goal ?? 'destroy', status: 'met' };
  return { test, area: test === 'inside' ? scene.objects.find(isArea)?.stage_object_id : undefined };
}
