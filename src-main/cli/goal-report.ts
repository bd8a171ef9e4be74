import { goalCount, goalName } from '../../src-shared/analysis/goal-report.ts';
import type { Attempt } from '../../src-shared/analysis/jobs/play.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import type { GoalView } from '../../src-shared/sim/goals/progress.ts';
import { hasWrittenGoals } from '../../src-shared/sim/goals/spec.ts';
import type { Report } from './command.ts';

const STATUS_TEXT: Record<GoalView['status'], string> = { met: 'met', open: 'not met', failed: 'failed' };

export function goalsJson({
  goals,
  failedGoal = null,
}: Pick<Attempt, 'goals'> & Partial<Attempt>): Report['json'] {
  return {
    goals: goals.map(({ spec: { goal, usual, needed }, status, done, members }) => ({
      goal,
      usual,
      status,
      done,
      needed,
      members,
    })),
    failed_goal: failedGoal,
  };
}

/** A line for each goal, or none in a level that has only the usual one. */
export function goalLines(goals: GoalView[], level: Level): string[] {
  if (!hasWrittenGoals(goals.map(({ spec }) => spec))) return [];
  return goals.map(
    (view, goal) => `Goal ${goalName(level, goal)}: ${STATUS_TEXT[view.status]}, ${goalCount(view)}.`,
  );
}
