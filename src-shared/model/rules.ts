import type { Destination, Reference, TargetKind } from './objects/definition.ts';
import { actionDestinations, actionReference } from './objects/stickman.ts';
import type {
  ActionKind,
  ActorKind,
  Condition,
  ConditionKind,
  Effect,
  EffectKind,
  Rule,
  Scene,
  Trigger,
  TriggerKind,
} from './scene.ts';
import { TARGETS, type Role } from './targets.ts';

export const ACTOR_KINDS: ActorKind[] = ['stickman', 'bird', 'pig', 'prop', 'terrain'];

/** The keys that each trigger, condition and effect reads. Any others are kept, and do nothing. */
export const TRIGGER_KEYS: Record<TriggerKind, (keyof Trigger)[]> = {
  start: [],
  timer: ['seconds'],
  collision: ['object', 'other', 'any', 'all'],
  enter: ['object', 'other', 'any', 'all'],
  destroyed: ['object', 'any', 'all'],
  action_done: ['object', 'action', 'all'],
  joint_broken: ['object', 'all'],
  counter: ['counter', 'is', 'value'],
};
export const CONDITION_KEYS: Record<ConditionKind, (keyof Condition)[]> = {
  counter: ['counter', 'is', 'value'],
  present: ['object', 'match'],
  gone: ['object', 'match'],
  inside: ['object', 'area', 'match'],
  broken: ['object', 'match'],
  shots_left: ['is', 'value'],
  goal: ['goal', 'status'],
};
export const EFFECT_KEYS: Record<EffectKind, (keyof Effect)[]> = {
  queue_action: ['object', 'action', 'place'],
  release: ['object'],
  push: ['object', 'velocity'],
  remove: ['object'],
  cut: ['object'],
  start: ['object'],
  stop: ['object'],
  toggle: ['object'],
  reverse: ['object'],
  add: ['counter', 'value'],
  set: ['counter', 'value'],
  points: ['points'],
  message: ['text', 'seconds'],
  feel: ['object', 'recipe'],
  win: [],
  lose: [],
};

/** What `points` gives and how long a `message` stays, unless the effect says. */
export const RULE_POINTS = 1000;
export const MESSAGE_SECONDS = 3;

/** Whether the effect is only seen or heard, and so has no part in a run's hash or a proof. */
export function isPresentation(kind: EffectKind): boolean {
  return kind === 'feel' || kind === 'message';
}

export function endsGame({ do: kind }: Effect): boolean {
  return kind === 'win' || kind === 'lose';
}

/** The effects on a drive: a joint's motor, a prop's path and spin, or a zone. */
export const DRIVE_EFFECTS = ['start', 'stop', 'toggle', 'reverse'] as const;

export type DriveEffect = (typeof DRIVE_EFFECTS)[number];

export function isDriveEffect(kind: EffectKind): kind is DriveEffect {
  return DRIVE_EFFECTS.some((one) => one === kind);
}

/** Whether the effect, when it names no object, acts on what triggered its rule. */
export function takesSubject(kind: EffectKind): boolean {
  return kind !== 'cut' && !isDriveEffect(kind);
}

/** The actions that go somewhere, and so read `x`. */
export const TRAVELLING_ACTIONS: ActionKind[] = ['walk_to', 'run_to', 'jump'];

export const USABLE = TARGETS.usable;

function triggerTarget(on: TriggerKind, key: 'object' | 'other'): TargetKind {
  if (on === 'enter') return key === 'object' ? 'area' : 'mover';
  if (on === 'joint_broken') return 'joint';
  return on === 'action_done' ? 'stickman' : 'solid';
}

function effectTarget(kind: EffectKind): TargetKind {
  if (kind === 'queue_action') return 'stickman';
  if (kind === 'cut') return 'joint';
  if (isDriveEffect(kind)) return kind === 'reverse' ? 'reversible' : 'drive';
  return kind === 'release' ? 'start_still' : kind === 'push' ? 'mover' : 'solid';
}

function conditionTarget(test: ConditionKind, key: 'object' | 'area'): TargetKind {
  if (key === 'area') return 'area';
  return test === 'broken' ? 'joint' : test === 'inside' ? 'mover' : 'solid';
}

export function conditionRole(test: ConditionKind, key: 'object' | 'area'): Role {
  return TARGETS[conditionTarget(test, key)];
}

export function triggerRole(on: TriggerKind, key: 'object' | 'other'): Role {
  return TARGETS[triggerTarget(on, key)];
}

export function effectRole(kind: EffectKind): Role {
  return TARGETS[effectTarget(kind)];
}

/** Whether the trigger has a subject, which an effect that names no object acts on. */
export function hasSubject({ on }: Trigger): boolean {
  return on !== 'start' && on !== 'timer' && on !== 'counter';
}

export function triggerReferences(when: Trigger): Reference[] {
  return (['object', 'other'] as const).map((key) => ({
    path: ['when', key],
    id: when[key],
    accepts: triggerTarget(when.on, key),
    onMissing: 'warn',
    noun: 'trigger',
    required: when.on === 'enter' && key === 'object',
    ignored: !TRIGGER_KEYS[when.on].includes(key),
  }));
}

export function conditionReferences(condition: Condition, index: number): Reference[] {
  return (['object', 'area'] as const).map((key) => ({
    path: ['if', index, key],
    id: condition[key],
    accepts: conditionTarget(condition.test, key),
    onMissing: 'warn',
    noun: 'condition',
    required: true,
    ignored: !CONDITION_KEYS[condition.test].includes(key),
  }));
}

export function effectReferences({ when, then: effects }: Rule, index: number): Reference[] {
  const { do: kind, object, action } = effects[index]!;
  const reads = EFFECT_KEYS[kind];
  const own: Reference = {
    path: ['then', index, 'object'],
    id: object,
    accepts: effectTarget(kind),
    onMissing: 'warn',
    noun: 'effect',
    required: !(hasSubject(when) && takesSubject(kind)) && kind !== 'feel',
    ignored: !reads.includes('object'),
  };
  if (!action) return [own];
  const used = actionReference(action, ['then', index, 'action']);
  return [own, reads.includes('action') ? used : { ...used, ignored: true }];
}

export function ruleReferences(rule: Rule): Reference[] {
  return [
    ...triggerReferences(rule.when),
    ...(rule.if ?? []).flatMap(conditionReferences),
    ...rule.then.flatMap((_, index) => effectReferences(rule, index)),
  ];
}

/** A destination is owned by the stickman sent there or, if the effect names nobody, by the trigger's objects. */
export function ruleDestinations({ when, then: effects }: Rule): Destination[] {
  return effects.flatMap(({ object, action }, index) =>
    actionDestinations(action, ['then', index, 'action']).map((destination) => ({
      ...destination,
      owners: object === undefined ? idsIn(triggerReferences(when)) : [object],
    })),
  );
}

/** The ids in the keys that are read, each once. */
export function idsIn(references: Reference[]): string[] {
  return [...new Set(references.flatMap(({ id, ignored }) => (ignored ? [] : (id ?? []))))];
}

export function idsInRule(rule: Rule): string[] {
  return idsIn(ruleReferences(rule));
}

export function ruleLabel({ name }: Rule, index: number): string {
  return name || `Rule ${index + 1}`;
}

export function hasWinRule({ rules }: Scene): boolean {
  return rules.some((rule) => rule.then.some((effect) => effect.do === 'win'));
}
