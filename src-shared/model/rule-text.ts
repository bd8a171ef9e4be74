import { amountOf, changesCounter, thresholdOf, type Threshold } from './counters.ts';
import { formatScore } from './format-score.ts';
import { hierarchyOf } from './groups.ts';
import { nameOfId } from './missing-names.ts';
import { nounsOf } from './nouns.ts';
import { isGroup } from './objects/group.ts';
import { awaitedKey, waitsForAll } from './rule-members.ts';
import { RULE_POINTS, takesSubject } from './rules.ts';
import type {
  Action,
  ActionKind,
  ActorKind,
  Comparison,
  Condition,
  ConditionKind,
  Effect,
  EffectKind,
  Level,
  Rule,
  Trigger,
  TriggerKind,
} from './scene.ts';

export const ACTION_NAMES: Record<ActionKind, string> = {
  walk_to: 'Walk to',
  run_to: 'Run to',
  jump: 'Jump',
  wait: 'Wait',
  say: 'Say',
  use: 'Use a prop',
  ragdoll: 'Go limp',
  get_up: 'Get up',
};

export const TRIGGER_NAMES: Record<TriggerKind, string> = {
  start: 'The run starts',
  timer: 'A timer fires',
  collision: 'Two things collide',
  enter: 'Something enters an area',
  destroyed: 'Something is destroyed',
  action_done: 'An action finishes',
  joint_broken: 'A joint breaks',
  counter: 'A counter reaches a value',
};

export const CONDITION_NAMES: Record<ConditionKind, string> = {
  counter: 'A counter has a value',
  present: 'Something is still there',
  gone: 'Something is gone',
  inside: 'Something is in an area',
  broken: 'A joint is broken',
  shots_left: 'So many shots are left',
  goal: 'A goal is met, or not',
};

export const COMPARISON_NAMES: Record<Comparison, string> = {
  at_least: 'At least',
  at_most: 'At most',
  exactly: 'Exactly',
  not: 'Anything but',
};

export const GOAL_STATUS_NAMES: Record<NonNullable<Condition['status']>, string> = {
  met: 'Met',
  open: 'Not yet met',
  failed: 'Failed',
};

export const EFFECT_NAMES: Record<EffectKind, string> = {
  queue_action: 'Queue an action',
  release: 'Release a prop',
  push: 'Push an object',
  remove: 'Remove an object',
  cut: 'Cut a joint',
  start: 'Start a motor, path or zone',
  stop: 'Stop a motor, path or zone',
  toggle: 'Toggle a motor, path or zone',
  reverse: 'Reverse a motor, path or wind',
  add: 'Add to a counter',
  set: 'Set a counter',
  points: 'Give or take points',
  message: 'Show a message',
  feel: 'Play a feel recipe',
  win: 'Win',
  lose: 'Lose',
};

function nameOf(id: string | undefined, otherwise: string, level: Level): string {
  return id === undefined ? otherwise : (nameOfId(id, level) ?? 'a deleted object');
}

/** What the project calls a kind of thing. */
export function actorNoun(kind: ActorKind, level: Level): string {
  const { target, projectile } = nounsOf(level);
  return kind === 'pig' ? target.one : kind === 'bird' ? projectile.one : kind;
}

/** A group is never named alone, since that would not say whether one of its members is enough. */
function namedWith(howMany: string, id: string | undefined, otherwise: string, level: Level): string {
  const name = nameOf(id, otherwise, level);
  return isGroup(hierarchyOf(level.scene.objects).byId.get(id ?? '')) ? `${howMany} of ${name}` : name;
}

const counterName = (counter: string | undefined): string => (counter ? `“${counter}”` : 'a counter');

export function thresholdPhrase({ is, value }: Threshold): string {
  return `${COMPARISON_NAMES[is].toLowerCase()} ${formatScore(value)}`;
}

function counterPhrase(when: Trigger): string {
  const { is, value } = thresholdOf(when);
  const verb = { at_least: 'reaches', at_most: 'falls to', exactly: 'becomes exactly', not: 'stops being' }[
    is
  ];
  return `When ${counterName(when.counter)} ${verb} ${formatScore(value)}`;
}

export function triggerPhrase(when: Trigger, repeats: boolean, level: Level): string {
  const { on, seconds = 1, any, action } = when;
  const all = waitsForAll(when);
  const awaited = all && awaitedKey(when, hierarchyOf(level.scene.objects));
  const side = (key: 'object' | 'other', kind?: string): string => {
    const unnamed =
      key === awaited ? (kind ? `every ${kind}` : 'everything') : kind ? `any ${kind}` : 'anything';
    return namedWith(key === awaited ? 'every one' : 'any', when[key], unnamed, level);
  };
  const kind = any && actorNoun(any, level);
  switch (on) {
    case 'start':
      return 'At the start';
    case 'timer':
      return `${repeats ? 'Every' : 'After'} ${seconds} s`;
    case 'collision':
      return `When ${side('other', kind)} ${all ? 'has touched' : 'touches'} ${side('object')}`;
    case 'enter':
      return `When ${side('other', kind)} ${all ? 'is in' : 'enters'} ${nameOf(when.object, 'an area', level)}`;
    case 'destroyed':
      return `When ${side('object', kind)} is destroyed`;
    case 'joint_broken':
      return `When ${side('object', 'joint')} ${all ? 'has broken' : 'breaks'}`;
    case 'action_done':
      return `When ${side('object', 'stickman')} ${all ? 'has finished' : 'finishes'} ${action ? `“${ACTION_NAMES[action]}”` : 'an action'}`;
    case 'counter':
      return counterPhrase(when);
  }
}

/** Worded to follow "if". */
export function conditionPhrase(condition: Condition, level: Level): string {
  const { test, object, area, match = 'all', counter, goal = 'destroy', status = 'met' } = condition;
  if (test === 'counter') return `${counterName(counter)} is ${thresholdPhrase(thresholdOf(condition))}`;
  if (test === 'shots_left') return `the shots left are ${thresholdPhrase(thresholdOf(condition))}`;
  if (test === 'goal')
    return `the goal to ${goal} ${status === 'failed' ? 'has' : 'is'} ${GOAL_STATUS_NAMES[status].toLowerCase()}`;
  const state =
    test === 'inside' ? `in ${nameOf(area, 'an area', level)}` : test === 'present' ? 'there' : test;
  const who = namedWith(match === 'all' ? 'every one' : match, object, 'something', level);
  const isNegated = match === 'none' && !isGroup(hierarchyOf(level.scene.objects).byId.get(object ?? ''));
  return `${who} is ${isNegated ? 'not ' : ''}${state}`;
}

export function actionPhrase({ do: kind, x, text, object }: Action, level: Level): string {
  if (kind === 'use') return `use ${nameOf(object, 'a prop', level)}`;
  if (kind === 'say') return `say “${text ?? ''}”`;
  return ACTION_NAMES[kind].toLowerCase() + (kind === 'walk_to' || kind === 'run_to' ? ` ${x}` : '');
}

/** What an effect acts on when it names no object. */
function unnamedTarget(kind: EffectKind, when: Trigger | undefined): string {
  if (!takesSubject(kind)) return kind === 'cut' ? 'a joint' : 'something';
  if (when?.on === 'joint_broken') return waitsForAll(when) ? 'what the last one held' : 'what it held';
  return when && waitsForAll(when) ? 'them' : kind === 'queue_action' ? 'him' : 'it';
}

function pointsPhrase(points: number): string {
  const size = Math.abs(points);
  return `${points < 0 ? 'take' : 'give'} ${formatScore(size)} ${size === 1 ? 'point' : 'points'}`;
}

function countingPhrase(effect: Effect): string {
  const [amount, name] = [amountOf(effect), counterName(effect.counter)];
  if (effect.do === 'set') return `set ${name} to ${formatScore(amount)}`;
  return amount < 0 ? `take ${formatScore(-amount)} from ${name}` : `add ${formatScore(amount)} to ${name}`;
}

export function effectPhrase(effect: Effect, level: Level, when?: Trigger): string {
  const { do: kind, object, action, recipe, points = RULE_POINTS, text } = effect;
  if (changesCounter(effect)) return countingPhrase(effect);
  if (kind === 'points') return pointsPhrase(points);
  if (kind === 'message') return text ? `show “${text}”` : 'show a message';
  if (kind === 'win' || kind === 'lose') return kind;
  if (kind === 'feel') return `play ${recipe || 'a recipe'}`;
  const target = nameOf(object, unnamedTarget(kind, when), level);
  if (kind === 'toggle') return `switch ${target} on or off`;
  if (kind !== 'queue_action') return `${kind} ${target}`;
  return `tell ${target} to ${action ? actionPhrase(action, level) : 'act'}`;
}

export function ruleSentence(
  { when, if: conditions = [], then: effects, repeat }: Rule,
  level: Level,
): string {
  const tests = conditions.map((condition) => conditionPhrase(condition, level)).join(' and ');
  const deeds = effects.map((effect) => effectPhrase(effect, level, when)).join(', ') || 'do nothing yet';
  return `${triggerPhrase(when, repeat === 'every_time', level)}${tests && `, if ${tests}`}: ${deeds}.`;
}
