import { namesOfIds, plannedGoalSentence } from '../model/goal-text.ts';
import { plannedGoals } from '../model/goals.ts';
import type { GoalKind, Level } from '../model/scene.ts';
import type { GoalView } from '../sim/goals/progress.ts';
import type { Attempt } from './jobs/play.ts';

const DONE: Record<GoalKind, string> = {
  destroy: 'destroyed',
  deliver: 'delivered',
  collect: 'collected',
  protect: 'unharmed',
};

/** Such as “Deliver Idols to Pit”, with the quotation marks. */
export function goalName(level: Level, goal: number): string {
  return `“${plannedGoalSentence(plannedGoals(level.scene)[goal]!, level)}”`;
}

/** Such as "2 of 3 delivered". */
export function goalCount({ spec: { goal, needed }, done }: GoalView): string {
  return `${Math.min(done, needed)} of ${needed} ${DONE[goal]}`;
}

/** Such as "Princess comes to harm", for the members of a goal that can no longer count. */
export function lossText(goal: GoalKind, ids: string[], level: Level): string {
  const verbs = goal === 'protect' ? ['comes to harm', 'come to harm'] : ['is lost', 'are lost'];
  return `${namesOfIds(ids, level)} ${verbs[ids.length > 1 ? 1 : 0]}`;
}

export function lostIds({ members }: GoalView): string[] {
  return members.flatMap(({ id, status }) => (status === 'lost' ? id : []));
}

/** A sentence for each goal that a game failed or left unmet. A level with only the usual goal gets none. */
export function unmetGoals({ goals }: Pick<Attempt, 'goals'>, level: Level): string[] {
  if (goals.every(({ spec }) => spec.usual)) return [];
  return goals.flatMap((view, goal) => {
    if (view.status === 'met') return [];
    return view.status === 'failed'
      ? `${goalName(level, goal)} fails: ${lossText(view.spec.goal, lostIds(view), level)}.`
      : `${goalName(level, goal)} is not met: ${goalCount(view)}.`;
  });
}
