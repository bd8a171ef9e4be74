import { hierarchyOf } from '../model/groups.ts';
import { namesIn } from '../model/missing-names.ts';
import { objectLabel } from '../model/naming.ts';
import { plural } from '../model/problem.ts';
import { ruleFaults } from '../model/rule-faults.ts';
import { ruleLabel } from '../model/rules.ts';
import type { Level, Shot } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import type { Obstacle, Survivor } from './jobs/aftermath.ts';
import type { Work } from './pool.ts';

/** Why the bot's best attempt did not win. */
export interface NoWinReport {
  survivors: Survivor[];
  /** Each says what stood in the way, and what to do about it. There is at least one. */
  advice: string[];
}

/** Only fixed walls are certain: debris may roll beyond the slingshot's range, and loose blocks may be knocked away. */
const OBSTACLE_ADVICE: Record<Obstacle, (who: string) => string> = {
  sealed: (who) =>
    `Nothing could reach ${who}, sealed in by fixed walls. Open a gap, or put in a wall that can break.`,
  encased: (who) =>
    `No shot reached ${who}, shut in by blocks that cannot break. Open a gap, or make one of wood, ice or stone.`,
  out_of_range: (who) =>
    `No shot reached ${who}, beyond the slingshot's range. Bring the two nearer together.`,
};

function obstacleAdvice(survivors: Survivor[], { scene, assets }: Level): string[] {
  return Object.entries(OBSTACLE_ADVICE).flatMap(([obstacle, advice]) => {
    const [first, ...others] = survivors.filter((pig) => pig.obstacle === obstacle);
    if (!first) return [];
    const name = objectLabel(hierarchyOf(scene.objects).byId.get(first.id)!, assets);
    return advice(others.length === 0 ? `“${name}”` : plural(others.length + 1, 'pig'));
  });
}

function winRuleAdvice({ scene, assets }: Level): string[] {
  return scene.rules.flatMap((rule, index) => {
    if (!rule.then.some((effect) => effect.do === 'win')) return [];
    const name = `“${ruleLabel(rule, index)}”`;
    const fault = ruleFaults(rule, scene, namesIn({ scene, assets })).find(({ at }) => at[0] === 'when');
    return fault
      ? `${name} would win the level, but it ${fault.message}. Change what sets it off.`
      : `No attempt set off ${name}, which wins the level. Make what sets it off easier to bring about.`;
  });
}

export async function explainNoWin(level: Level, bestShots: Shot[], work: Work): Promise<NoWinReport> {
  const { scene } = level;
  const input = { blueprint: blueprintOf(level), shots: bestShots };
  const { survivors, lostBy } = await work.pool.run('aftermath', input, work.signal);
  if (lostBy !== null) {
    const name = ruleLabel(scene.rules[lostBy]!, lostBy);
    const lost = `The best attempt set off “${name}”, which loses the level. Make that easier to avoid.`;
    return { survivors, advice: [lost, ...obstacleAdvice(survivors, level)] };
  }
  const advice = [...obstacleAdvice(survivors, level), ...winRuleAdvice(level)];
  return { survivors, advice: advice.length > 0 ? advice : ['Add a bird, or open the structure up.'] };
}
