import type { Bounds } from '../../math/bounds.ts';
import type { Vec } from '../../math/vec.ts';
import { amountOf, changesCounter, thresholdOf, type Threshold } from '../../model/counters.ts';
import { shapeOf, viewOfAssets, worldBounds } from '../../model/geometry.ts';
import { withMembers, type GroupHierarchy } from '../../model/groups.ts';
import { isArea } from '../../model/objects/area.ts';
import { isGroup } from '../../model/objects/group.ts';
import { awaitedKey, awaitedMembers, testedMembers, waitsForAll } from '../../model/rule-members.ts';
import {
  EFFECT_KEYS,
  isPresentation,
  MESSAGE_SECONDS,
  RULE_POINTS,
  TRIGGER_KEYS,
} from '../../model/rules.ts';
import type {
  ActionKind,
  ActorKind,
  Condition,
  Effect,
  EffectKind,
  GoalKind,
  Rule,
  SceneObject,
  Trigger,
  TriggerKind,
} from '../../model/scene.ts';
import { toTicks } from '../constants.ts';
import { actionSpecOf, type ActionSpec } from '../stickman/spec.ts';

/** Matches objects with one of these ids, or of this kind. If both are null, it matches anything. */
export interface Match {
  ids: string[] | null;
  kind: ActorKind | null;
}

export interface TriggerSpec {
  on: TriggerKind;
  ticks: number;
  /** For a collision, one side. */
  first: Match;
  /** What sets the rule off: the other side, what enters or is destroyed, or the stickman who has finished. */
  subject: Match;
  area: Bounds | null;
  action: ActionKind | null;
  /** A trigger goes into the fingerprint whole, so these two must be left out of one that does not use them. */
  all?: AllSpec;
  reaches?: CounterTest;
}

/** What a trigger waits for all of. */
export interface AllSpec {
  ids: string[];
  /** The side of a collision that they are on. */
  side: 'first' | 'subject';
}

export interface CounterTest extends Threshold {
  /** The index in the blueprint's counters, or -1 for one that no rule changes. */
  counter: number;
}

export type ConditionSpec =
  | ({ test: 'counter' } & CounterTest)
  | ({ test: 'shots_left' } & Threshold)
  | { test: 'goal'; goal: GoalKind; status: NonNullable<Condition['status']> }
  | MembersTest;

export interface MembersTest {
  test: 'present' | 'gone' | 'inside' | 'broken';
  ids: string[];
  match: NonNullable<Condition['match']>;
  area: Bounds | null;
}

export interface EffectSpec {
  do: EffectKind;
  /** Null means whatever triggered the rule. */
  ids: string[] | null;
  action: ActionSpec | null;
  place: 'front' | 'back';
  velocity: Vec;
  recipe: string;
  /** The index in the blueprint's counters, or -1. */
  counter: number;
  /** What is added, set or scored. */
  amount: number;
  text: string;
  seconds: number;
}

export interface RuleSpec {
  /** The id that the rule's events carry. */
  id: string;
  trigger: TriggerSpec;
  conditions: ConditionSpec[];
  effects: EffectSpec[];
  repeats: boolean;
}

/** Expands a group to its members. The id of a missing object matches nothing. */
function idsOf(id: string | undefined, hierarchy: GroupHierarchy): string[] | null {
  if (id === undefined) return null;
  return [...withMembers(hierarchy, [id])].filter((member) => !isGroup(hierarchy.byId.get(member))).sort();
}

const idOf = ({ stage_object_id: id }: SceneObject): string => id;

function boundsOfArea(id: string | undefined, hierarchy: GroupHierarchy): Bounds | null {
  const area = hierarchy.byId.get(id ?? '');
  return isArea(area) ? worldBounds(shapeOf(area, viewOfAssets({}))) : null;
}

function counterTestOf(test: Trigger | Condition, counters: string[]): CounterTest {
  return { counter: counters.indexOf(test.counter ?? ''), ...thresholdOf(test) };
}

function allSpecOf(when: Trigger, hierarchy: GroupHierarchy): AllSpec {
  const isFirst = when.on === 'collision' && awaitedKey(when, hierarchy) === 'object';
  return { ids: awaitedMembers(when, hierarchy).map(idOf), side: isFirst ? 'first' : 'subject' };
}

function triggerSpecOf({ when }: Rule, hierarchy: GroupHierarchy, counters: string[]): TriggerSpec {
  const reads = TRIGGER_KEYS[when.on];
  const object = reads.includes('object') ? when.object : undefined;
  const subject = reads.includes('other') ? when.other : object;
  return {
    on: when.on,
    ticks: when.on === 'timer' ? Math.max(1, toTicks(when.seconds ?? 1)) : 0,
    first: { ids: when.on === 'collision' ? idsOf(object, hierarchy) : null, kind: null },
    subject: {
      ids: idsOf(subject, hierarchy),
      kind: (subject === undefined && reads.includes('any') && when.any) || null,
    },
    area: when.on === 'enter' ? boundsOfArea(object, hierarchy) : null,
    action: (reads.includes('action') && when.action) || null,
    ...(waitsForAll(when) && { all: allSpecOf(when, hierarchy) }),
    ...(when.on === 'counter' && { reaches: counterTestOf(when, counters) }),
  };
}

function conditionSpecOf(condition: Condition, hierarchy: GroupHierarchy, counters: string[]): ConditionSpec {
  const { test, match = 'all', goal = 'destroy', status = 'met' } = condition;
  if (test === 'counter') return { test, ...counterTestOf(condition, counters) };
  if (test === 'shots_left') return { test, ...thresholdOf(condition) };
  if (test === 'goal') return { test, goal, status };
  const area = test === 'inside' ? boundsOfArea(condition.area, hierarchy) : null;
  return { test, ids: testedMembers(condition, hierarchy).map(idOf), match, area };
}

function effectSpecOf(effect: Effect, hierarchy: GroupHierarchy, counters: string[]): EffectSpec {
  const reads = EFFECT_KEYS[effect.do];
  return {
    do: effect.do,
    ids: reads.includes('object') ? idsOf(effect.object, hierarchy) : null,
    action: reads.includes('action') && effect.action ? actionSpecOf(effect.action, hierarchy) : null,
    place: (reads.includes('place') && effect.place) || 'front',
    velocity: (reads.includes('velocity') && effect.velocity) || [0, 0],
    recipe: effect.recipe ?? '',
    counter: changesCounter(effect) ? counters.indexOf(effect.counter ?? '') : -1,
    amount: effect.do === 'points' ? (effect.points ?? RULE_POINTS) : amountOf(effect),
    text: effect.text ?? '',
    seconds: effect.seconds ?? MESSAGE_SECONDS,
  };
}

export function ruleIdOf(rule: Rule, index: number): string {
  return rule.id ?? `rule#${index + 1}`;
}

export function ruleSpecOf(
  rule: Rule,
  index: number,
  hierarchy: GroupHierarchy,
  counters: string[],
): RuleSpec {
  return {
    id: ruleIdOf(rule, index),
    trigger: triggerSpecOf(rule, hierarchy, counters),
    conditions: (rule.if ?? []).map((condition) => conditionSpecOf(condition, hierarchy, counters)),
    effects: rule.then.map((effect) => effectSpecOf(effect, hierarchy, counters)),
    repeats: rule.repeat === 'every_time',
  };
}

export function changesRun({ effects }: RuleSpec): boolean {
  return effects.some((effect) => !isPresentation(effect.do));
}

/** Whether the trigger may be tried more than once: a rule that fails its conditions stays armed. */
export function mayRecur({ repeats, conditions }: RuleSpec): boolean {
  return repeats || conditions.length > 0;
}

/** The tests of counters in the rule's trigger and conditions, without those of counters that nothing changes. */
export function counterTestsOf({ trigger, conditions }: RuleSpec): CounterTest[] {
  return [trigger.reaches ?? [], conditions.filter((condition) => condition.test === 'counter')]
    .flat()
    .filter(({ counter }) => counter >= 0);
}

export function canWin({ effects }: RuleSpec): boolean {
  return effects.some((effect) => effect.do === 'win');
}
