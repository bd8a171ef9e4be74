import { hierarchyOf } from '../model/groups.ts';
import { nameSome, objectLabel } from '../model/naming.ts';
import { ruleLabel } from '../model/rules.ts';
import type { Level, Scene } from '../model/scene.ts';
import { blueprintOf, isDriven } from '../sim/blueprint.ts';
import type { Outcome } from '../sim/events.ts';
import type { IdleEnding } from './idle.ts';

export const IDLE_TITLES: Record<Outcome, string> = { won: 'Wins by itself', lost: 'Loses by itself' };

/** What happens in a level that ends with no shot, and what to do about it. */
export function idleDetail({ outcome, seconds, rule }: IdleEnding, { rules }: Scene): string {
  const after = `after ${Math.round(seconds * 10) / 10} s`;
  if (rule !== null) {
    const ends = outcome === 'won' ? 'wins' : 'loses';
    return `With no shot fired, “${ruleLabel(rules[rule]!, rule)}” ${ends} the level ${after}. Make that rule wait for something that only a shot brings about.`;
  }
  return outcome === 'won'
    ? `With no shot fired, every pig is gone and the level is won ${after}. Move a pig out of harm's way, or make what harms it wait for a shot.`
    : 'The slingshot has no birds, so the level is lost at once. Select the slingshot and add one.';
}

/** `idleDetail` with its title, for a list of faults. Null when the level waits for a shot. */
export function idleFault(idle: IdleEnding, scene: Scene): string | null {
  return idle.outcome && `It ${IDLE_TITLES[idle.outcome].toLowerCase()}. ${idleDetail(idle, scene)}`;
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

/** A warning for a level that is at rest, yet whose contraptions do harm with no shot fired. Otherwise null. */
export function idleHarm({ harmed, outcome }: IdleEnding, level: Level): string | null {
  if (!harmed || outcome !== null) return null;
  return `With no shot fired, the level damages or loses ${nameAll(harmed, level)}. Unless that is meant, keep what moves clear of it.`;
}
