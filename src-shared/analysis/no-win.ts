import { hierarchyOf } from '../model/groups.ts';
import { namesIn } from '../model/missing-names.ts';
import { objectLabel } from '../model/naming.ts';
import { capitalised, counted, nounsOf, withArticle } from '../model/nouns.ts';
import { isPig } from '../model/objects/pig.ts';
import { allowsOrders } from '../model/orders.ts';
import { plural } from '../model/problem.ts';
import { ruleFaults } from '../model/rule-faults.ts';
import { ruleLabel } from '../model/rules.ts';
import type { EffectKind, GoalKind, Level, Shot } from '../model/scene.ts';
import { isTuned } from '../model/tuning.ts';
import { blueprintOf, isDriven, type Blueprint } from '../sim/blueprint.ts';
import type { GoalView } from '../sim/goals/progress.ts';
import { unmetGoals } from './goal-report.ts';
import type { Obstacle, Survivor } from './jobs/aftermath.ts';
import type { Work } from './pool.ts';

/** Why the bot's best attempt did not win. */
export interface NoWinReport {
  survivors: Survivor[];
  /** A sentence for each goal that was not met. Empty in a level with only the usual goal. */
  unmet: string[];
  /** Each says what stood in the way, and what to do about it. There is at least one. */
  advice: string[];
}

/** Only fixed walls are certain: debris may roll beyond the slingshot's range, and loose blocks may be knocked away. */
const OBSTACLE_ADVICE: Record<Obstacle, (who: string, level: Level) => string> = {
  sealed: (who) =>
    `Nothing could reach ${who}, sealed in by fixed walls. Open a gap, or put in a wall that can break.`,
  encased: (who, { tuning }) =>
    `No shot reached ${who}, shut in by blocks that cannot break. Open a gap, or make one of ${isTuned(tuning) ? 'a material that breaks' : 'wood, ice or stone'}.`,
  out_of_range: (who, level) =>
    `No shot reached ${who}, beyond the ${nounsOf(level).launcher.one}'s range. Bring the two nearer together.`,
  fixed: (who) => `Nothing can move or break ${who}, fixed in place. Choose another starting motion.`,
  unbreakable: (who) =>
    `Nothing can break ${who}, so only a fall out of the world will do. Use a material that breaks, or leave a drop nearby.`,
  walled_off: (who) => `Fixed walls shut ${who} off from the goal's area. Open a way, or move the area.`,
};

function obstacleAdvice(survivors: Survivor[], level: Level): string[] {
  const { byId } = hierarchyOf(level.scene.objects);
  return Object.entries(OBSTACLE_ADVICE).flatMap(([obstacle, advice]) => {
    const stopped = survivors.filter((each) => each.obstacle === obstacle).map(({ id }) => byId.get(id)!);
    if (stopped.length === 0) return [];
    const several = stopped.every(isPig)
      ? counted(stopped.length, nounsOf(level).target)
      : plural(stopped.length, 'object');
    return advice(stopped.length === 1 ? `“${objectLabel(stopped[0]!, level)}”` : several, level);
  });
}

/** What to try for each goal that was not met, when nothing in particular stood in the way. */
function generalAdvice(goals: GoalView[], level: Level, blueprint: Blueprint): string {
  const more = `Add ${withArticle(nounsOf(level).projectile)}`;
  const ifOpen: Record<GoalKind, string[]> = {
    destroy: ['open the structure up'],
    deliver: ['make the area larger or nearer', 'make what goes there lighter'],
    collect: ['put more of what is to be collected on one clear arc'],
    protect: [],
  };
  const unmet = goals.filter(({ status }) => status === 'open').map(({ spec }) => spec.goal);
  const ways = [
    more,
    ...new Set((unmet.length > 0 ? unmet : (['destroy'] as const)).flatMap((goal) => ifOpen[goal])),
    ...(isDriven(blueprint) ? ['slow what moves'] : []),
  ];
  return `${ways.slice(0, -1).join(', ')}, or ${ways.at(-1)}.`;
}

function lossAdvice(survivors: Survivor[]): string[] {
  const has = (wanted: Survivor['fate']): boolean => survivors.some(({ fate }) => fate === wanted);
  return [
    ...(has('harmed') ? ['Shelter what is protected, or move it further from where the shots must go.'] : []),
    ...(has('lost') ? ['Make what was lost sturdier, or keep it from falling out of the world.'] : []),
  ];
}

function winRuleAdvice({ scene, ...catalogue }: Level): string[] {
  return scene.rules.flatMap((rule, index) => {
    if (!rule.then.some((effect) => effect.do === 'win')) return [];
    const name = `“${ruleLabel(rule, index)}”`;
    const fault = ruleFaults(rule, scene, namesIn({ scene, ...catalogue })).find(
      ({ at }) => at[0] !== 'then',
    );
    return fault
      ? `${name} would win the level, but it ${fault.message}. Change what sets it off.`
      : `No attempt set off ${name}, which wins the level. Make what sets it off easier to bring about.`;
  });
}

/** What looks forgotten: a drive or a zone that nothing starts, and ropes of which none can be parted. */
function contraptionAdvice(
  { joints, movers, zones, rules }: Blueprint,
  { scene, ...catalogue }: Level,
): string[] {
  const isNamedBy = (id: string, ...kinds: EffectKind[]): boolean =>
    rules.some(({ effects }) =>
      effects.some((effect) => kinds.includes(effect.do) && (effect.ids?.includes(id) ?? true)),
    );
  const neverOn = [
    ...movers,
    ...zones,
    ...joints.map(({ id, motor }) => ({ id, startsOff: motor?.startsOff })),
  ]
    .filter(({ id, startsOff }) => startsOff && !isNamedBy(id, 'start', 'toggle'))
    .map(({ id }) => objectLabel(hierarchyOf(scene.objects).byId.get(id)!, catalogue));
  const ropes = joints.filter(({ kind }) => kind === 'rope');
  const canPart = ropes.some(
    ({ id, cuttable, breaksAt }) => cuttable || breaksAt !== null || isNamedBy(id, 'cut'),
  );
  return [
    ...[...new Set(neverOn)].map((name) => `“${name}” starts off, and no rule starts it. Add one that does.`),
    ...(ropes.length > 0 && !canPart
      ? [
          `${capitalised(nounsOf(catalogue).projectile.other)} pass through every rope. If one is meant to be cut, let it be cut.`,
        ]
      : []),
  ];
}

async function explainShots(level: Level, bestShots: Shot[], work: Work): Promise<NoWinReport> {
  const { scene } = level;
  const blueprint = blueprintOf(level);
  const input = { blueprint, shots: bestShots };
  const { survivors, goals, lostBy } = await work.pool.run('aftermath', input, work.signal);
  const unmet = unmetGoals({ goals }, level);
  if (lostBy !== null) {
    const name = ruleLabel(scene.rules[lostBy]!, lostBy);
    const lost = `The best attempt set off “${name}”, which loses the level. Make that easier to avoid.`;
    return { survivors, unmet, advice: [lost, ...obstacleAdvice(survivors, level)] };
  }
  const causes = [...lossAdvice(survivors), ...obstacleAdvice(survivors, level), ...winRuleAdvice(level)];
  const advice = causes.length > 0 ? causes : [generalAdvice(goals, level, blueprint)];
  return { survivors, unmet, advice: [...contraptionAdvice(blueprint, level), ...advice] };
}

const NO_ORDERS =
  'The bot gives no orders to stickmen. If the level needs them, win it in PLAY and keep that as the proof.';

export async function explainNoWin(level: Level, bestShots: Shot[], work: Work): Promise<NoWinReport> {
  const report = await explainShots(level, bestShots, work);
  if (!allowsOrders(level.scene)) return report;
  return { ...report, advice: [NO_ORDERS, ...(bestShots.length > 0 ? report.advice : [])] };
}
