import type { Bounds } from '../../math/bounds.ts';
import type { Vec } from '../../math/vec.ts';
import { shapeOf, viewOfAssets, worldBounds } from '../../model/geometry.ts';
import { withMembers, type GroupHierarchy } from '../../model/groups.ts';
import { isArea } from '../../model/objects/area.ts';
import { isGroup } from '../../model/objects/group.ts';
import { EFFECT_KEYS, TRIGGER_KEYS } from '../../model/rules.ts';
import type { ActionKind, ActorKind, Effect, EffectKind, Rule, TriggerKind } from '../../model/scene.ts';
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
}

export interface EffectSpec {
  do: EffectKind;
  /** Null means whatever triggered the rule. */
  ids: string[] | null;
  action: ActionSpec | null;
  place: 'front' | 'back';
  velocity: Vec;
  recipe: string;
}

export interface RuleSpec {
  /** The id that the rule's events carry. */
  id: string;
  trigger: TriggerSpec;
  effects: EffectSpec[];
  repeats: boolean;
}

/** Expands a group to its members. The id of a missing object matches nothing. */
function idsOf(id: string | undefined, hierarchy: GroupHierarchy): string[] | null {
  if (id === undefined) return null;
  return [...withMembers(hierarchy, [id])].filter((member) => !isGroup(hierarchy.byId.get(member))).sort();
}

function triggerSpecOf({ when }: Rule, hierarchy: GroupHierarchy): TriggerSpec {
  const reads = TRIGGER_KEYS[when.on];
  const object = reads.includes('object') ? when.object : undefined;
  const subject = reads.includes('other') ? when.other : object;
  const area = when.on === 'enter' ? hierarchy.byId.get(object ?? '') : undefined;
  return {
    on: when.on,
    ticks: when.on === 'timer' ? Math.max(1, toTicks(when.seconds ?? 1)) : 0,
    first: { ids: when.on === 'collision' ? idsOf(object, hierarchy) : null, kind: null },
    subject: {
      ids: idsOf(subject, hierarchy),
      kind: (subject === undefined && reads.includes('any') && when.any) || null,
    },
    area: isArea(area) ? worldBounds(shapeOf(area, viewOfAssets({}))) : null,
    action: (reads.includes('action') && when.action) || null,
  };
}

function effectSpecOf(effect: Effect, hierarchy: GroupHierarchy): EffectSpec {
  const reads = EFFECT_KEYS[effect.do];
  return {
    do: effect.do,
    ids: reads.includes('object') ? idsOf(effect.object, hierarchy) : null,
    action: reads.includes('action') && effect.action ? actionSpecOf(effect.action, hierarchy) : null,
    place: (reads.includes('place') && effect.place) || 'front',
    velocity: (reads.includes('velocity') && effect.velocity) || [0, 0],
    recipe: effect.recipe ?? '',
  };
}

export function ruleIdOf(rule: Rule, index: number): string {
  return rule.id ?? `rule#${index + 1}`;
}

export function ruleSpecOf(rule: Rule, index: number, hierarchy: GroupHierarchy): RuleSpec {
  return {
    id: ruleIdOf(rule, index),
    trigger: triggerSpecOf(rule, hierarchy),
    effects: rule.then.map((effect) => effectSpecOf(effect, hierarchy)),
    repeats: rule.repeat === 'every_time',
  };
}

export function changesRun({ effects }: RuleSpec): boolean {
  return effects.some((effect) => effect.do !== 'feel');
}

export function canWin({ effects }: RuleSpec): boolean {
  return effects.some((effect) => effect.do === 'win');
}
