import { goalSentence, namesOfIds } from '../../../src-shared/model/goal-text.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { nounsOf } from '../../../src-shared/model/nouns.ts';
import { isStickman } from '../../../src-shared/model/objects/stickman.ts';
import type { GoalKind, Level } from '../../../src-shared/model/scene.ts';
import type { GoalView } from '../../../src-shared/sim/goals/progress.ts';

const DONE: Record<GoalKind, string> = {
  destroy: 'destroyed',
  deliver: 'delivered',
  collect: 'collected',
  protect: 'safe',
};

function howItFailed({ spec: { goal, needed }, members, done, status }: GoalView, level: Level): string {
  if (status !== 'failed')
    return `Out of ${nounsOf(level).projectile.other}, with ${done} of ${needed} ${DONE[goal]}.`;
  const lost = members.flatMap((member) => (member.status === 'lost' ? member.id : []));
  const who = `${namesOfIds(lost, level)} ${lost.length > 1 ? 'were' : 'was'}`;
  if (goal !== 'protect') return `${who} destroyed before being ${DONE[goal]}.`;
  const { byId } = hierarchyOf(level.scene.objects);
  return `${who} ${lost.every((id) => isStickman(byId.get(id))) ? 'knocked down' : 'destroyed'}.`;
}

/** Which of the level's written goals lost the game, and how. Null for the usual goal. */
export function failedGoalText(failed: GoalView & { index: number }, level: Level): string | null {
  const goal = level.scene.goals?.[failed.index];
  return goal ? `“${goalSentence(goal, level)}” failed. ${howItFailed(failed, level)}` : null;
}
