import { planOf, type PlannedGoal } from './goals.ts';
import { hierarchyOf } from './groups.ts';
import { nameOfId } from './missing-names.ts';
import { nameSome, titleOf } from './naming.ts';
import { nounsOf } from './nouns.ts';
import type { Goal, Level } from './scene.ts';

/** Such as "Gate, 3 × Idol". Objects that are called the same are counted. */
export function namesOfIds(ids: string[], level: Level): string {
  const counts = new Map<string, number>();
  for (const id of ids) {
    const name = nameOfId(id, level) ?? 'a deleted object';
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const names = [...counts].map(([name, count]) => (count > 1 ? `${count} × ${name}` : name));
  if (names.length < 2) return names[0] ?? 'nothing';
  return names.length > 4 ? nameSome(names) : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

/** For a designer, with no full stop: "Deliver any 2 of Idols to Pit". */
export function plannedGoalSentence({ goal, usual, members, needed }: PlannedGoal, level: Level): string {
  if (usual)
    return `Destroy every ${level.scene.goals?.length ? 'unprotected ' : ''}${nounsOf(level).target.one}`;
  const some = needed === members.length ? '' : `any ${needed} of `;
  const area = goal.area === undefined ? 'an area' : (nameOfId(goal.area, level) ?? 'a deleted area');
  const place = goal.goal === 'deliver' ? ` to ${area}` : '';
  return `${titleOf(goal.goal)} ${some}${namesOfIds(goal.objects, level)}${place}`;
}

export function goalSentence(goal: Goal, level: Level): string {
  return plannedGoalSentence(planOf(goal, hierarchyOf(level.scene.objects)), level);
}
