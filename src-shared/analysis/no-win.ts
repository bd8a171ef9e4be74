import { hierarchyOf } from '../model/groups.ts';
import { namesIn } from '../model/missing-names.ts';
import { objectLabel } from '../model/naming.ts';
import { allowsOrders } from '../model/orders.ts';
import { plural } from '../model/problem.ts';
import { ruleFaults } from '../model/rule-faults.ts';
import { ruleLabel } from '../model/rules.ts';
import type { EffectKind, Level, Shot } from '../model/scene.ts';
import { blueprintOf, isDriven, type Blueprint } from '../sim/blueprint.ts';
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

function obstacleAdvice(survivors: Survivor[], { scene, ...catalogue }: Level): string[] {
  return Object.entries(OBSTACLE_ADVICE).flatMap(([obstacle, advice]) => {
    const [first, ...others] = survivors.filter((pig) => pig.obstacle === obstacle);
    if (!first) return [];
    const name = objectLabel(hierarchyOf(scene.objects).byId.get(first.id)!, catalogue);
    return advice(others.length === 0 ? `“${name}”` : plural(others.length + 1, 'pig'));
  });
}

function winRuleAdvice({ scene, ...catalogue }: Level): string[] {
  return scene.rules.flatMap((rule, index) => {
    if (!rule.then.some((effect) => effect.do === 'win')) return [];
    const name = `“${ruleLabel(rule, index)}”`;
    const fault = ruleFaults(rule, scene, namesIn({ scene, ...catalogue })).find(
      ({ at }) => at[0] === 'when',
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
      ? ['Birds pass through every rope. If one is meant to be cut, let it be cut.']
      : []),
  ];
}

async function explainShots(level: Level, bestShots: Shot[], work: Work): Promise<NoWinReport> {
  const { scene } = level;
  const blueprint = blueprintOf(level);
  const input = { blueprint, shots: bestShots };
  const { survivors, lostBy } = await work.pool.run('aftermath', input, work.signal);
  if (lostBy !== null) {
    const name = ruleLabel(scene.rules[lostBy]!, lostBy);
    const lost = `The best attempt set off “${name}”, which loses the level. Make that easier to avoid.`;
    return { survivors, advice: [lost, ...obstacleAdvice(survivors, level)] };
  }
  const advice = [...obstacleAdvice(survivors, level), ...winRuleAdvice(level)];
  const general = isDriven(blueprint)
    ? 'Add a bird, open the structure up, or slow what moves.'
    : 'Add a bird, or open the structure up.';
  return {
    survivors,
    advice: [...contraptionAdvice(blueprint, level), ...(advice.length > 0 ? advice : [general])],
  };
}

const NO_ORDERS =
  'The bot gives no orders to stickmen. If the level needs them, win it in PLAY and keep that as the proof.';

export async function explainNoWin(level: Level, bestShots: Shot[], work: Work): Promise<NoWinReport> {
  const report = await explainShots(level, bestShots, work);
  if (!allowsOrders(level.scene)) return report;
  return { ...report, advice: [NO_ORDERS, ...(bestShots.length > 0 ? report.advice : [])] };
}
