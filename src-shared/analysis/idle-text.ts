import { hasUsualGoal, plannedGoals } from '../model/goals.ts';
import { hierarchyOf } from '../model/groups.ts';
import { nameSome, objectLabel } from '../model/naming.ts';
import { nounsOf, withArticle } from '../model/nouns.ts';
import { ruleLabel } from '../model/rules.ts';
import type { Level } from '../model/scene.ts';
import { blueprintOf, isDriven } from '../sim/blueprint.ts';
import type { Outcome } from '../sim/events.ts';
import { goalName, lossText } from './goal-report.ts';
import type { IdleEnding } from './idle.ts';
import { placedAs } from './objectives.ts';

export const IDLE_TITLES: Record<Outcome, string> = { won: 'Wins by itself', lost: 'Loses by itself' };

function winAlone(level: Level, after: string): string {
  const { target } = nounsOf(level);
  const goals = plannedGoals(level.scene);
  if (hasUsualGoal(level.scene)) {
    const which = goals.length > 1 ? `unprotected ${target.one}` : target.one;
    return `With no shot fired, every ${which} is gone and the level is won ${after}. Move ${withArticle(target)} out of harm's way, or make what harms it wait for a shot.`;
  }
  const met = goals.flatMap(({ goal }, index) => (goal.goal === 'protect' ? [] : goalName(level, index)));
  const advice = goals.some(({ goal }) => goal.goal === 'deliver')
    ? 'Start what is to be delivered outside its area, and make what takes it there wait for a shot.'
    : "Move what is to be destroyed out of harm's way, or make what harms it wait for a shot.";
  return `With no shot fired, ${met.join(' and ')} ${met.length > 1 ? 'are' : 'is'} met and the level is won ${after}. ${advice}`;
}

/** What happens in a level that ends with no shot, and what to do about it. */
export function idleDetail({ outcome, seconds, rule, failed }: IdleEnding, level: Level): string {
  const after = `after ${Math.round(seconds * 10) / 10} s`;
  if (rule !== null) {
    const ends = outcome === 'won' ? 'wins' : 'loses';
    return `With no shot fired, “${ruleLabel(level.scene.rules[rule]!, rule)}” ${ends} the level ${after}. Make that rule wait for something that only a shot brings about.`;
  }
  if (failed) {
    const blueprint = blueprintOf(level);
    const ids = failed.owners.map((owner) => placedAs(blueprint, owner).id);
    const loss = lossText(blueprint.goals[failed.goal]!.goal, ids, level);
    return `With no shot fired, ${loss} ${after}, which fails ${goalName(level, failed.goal)}. Move ${ids.length > 1 ? 'them' : 'it'} out of harm's way, or make the danger wait for a shot.`;
  }
  const { launcher, projectile } = nounsOf(level);
  return outcome === 'won'
    ? winAlone(level, after)
    : `The ${launcher.one} has no ${projectile.other}, so the level is lost at once. Select the ${launcher.one} and add one.`;
}

/** `idleDetail` with its title, for a list of faults. Null when the level waits for a shot. */
export function idleFault(idle: IdleEnding, level: Level): string | null {
  return idle.outcome && `It ${IDLE_TITLES[idle.outcome].toLowerCase()}. ${idleDetail(idle, level)}`;
}

export const MOVES_BY_DESIGN = 'Parts move by design';

function nameAll(ids: string[], { scene, ...catalogue }: Level): string {
  const { byId } = hierarchyOf(scene.objects);
  const counts = new Map<string, number>();
  for (const name of ids.map((id) => objectLabel(byId.get(id)!, catalogue)))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [...counts].map(([name, count]) => (count > 1 ? `${name} × ${count}` : name));
  return nameSome(names);
}

/** Names what the level's rules, stickmen, responses and drives set moving. */
export function motionDetail(moving: string[], level: Level): string {
  // Where something is driven, `idleHarm` tells of any harm.
  const what = isDriven(blueprintOf(level)) ? 'Moving' : 'Moved or harmed';
  return `${what} in PLAY before any shot: ${nameAll(moving, level)}.`;
}

/** A warning for a level that is at rest, yet in which something comes to harm with no shot fired. Otherwise null. */
export function idleHarm({ harmed, outcome }: IdleEnding, level: Level): string | null {
  if (!harmed || outcome !== null) return null;
  return `With no shot fired, the level damages or loses ${nameAll(harmed, level)}. Unless that is meant, keep what moves clear of it.`;
}
