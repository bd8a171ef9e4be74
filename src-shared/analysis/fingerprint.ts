import { digest } from '../math/digest.ts';
import type { Outline } from '../math/outline.ts';
import { RESPONSE_DEFAULTS, RESPONSE_KEYS } from '../model/forces.ts';
import { isPresentation } from '../model/rules.ts';
import type { Level, TuningOverrides } from '../model/scene.ts';
import { blueprintOf, hasContraptions, type Blueprint } from '../sim/blueprint.ts';
import type { BodySpec } from '../sim/body-spec.ts';
import { hasWrittenGoals } from '../sim/goals/spec.ts';
import type { ResponseSpec } from '../sim/response/spec.ts';
import { changesRun, type EffectSpec } from '../sim/rules/spec.ts';
import type { ActionSpec } from '../sim/stickman/spec.ts';
import { entryContent, tuningChangesOf } from './cast-fingerprint.ts';

function measurements(outline: Outline): unknown {
  if (outline.type === 'circle') return outline.radius;
  return outline.type === 'box' ? outline.size : outline.points;
}

function madeOf({ material, pigKind, substance }: BodySpec, tuning: TuningOverrides): unknown {
  if (material !== undefined) return entryContent(tuning, 'materials', material);
  return pigKind === undefined ? substance.friction : entryContent(tuning, 'pigs', pigKind);
}

function physicalContent(spec: BodySpec, tuning: TuningOverrides): unknown[] {
  const { kind, position, rotation, outline, motion, collidesWith, breaks, explodes } = spec;
  const content = [
    kind,
    madeOf(spec, tuning),
    position,
    rotation,
    measurements(outline),
    motion,
    collidesWith,
    breaks,
    explodes,
  ];
  return spec.own ? [...content, spec.own] : content;
}

function actionContent(action: ActionSpec | null): unknown {
  return action && [action.do, action.x, action.ticks, action.spot];
}

/** A counter goes by its number, so that renaming it changes nothing. */
function effectContent({ do: kind, ids, action, place, velocity, counter, amount }: EffectSpec): unknown[] {
  if (kind === 'add' || kind === 'set' || kind === 'points') return [kind, counter, amount];
  return [kind, ids, actionContent(action), place, velocity];
}

/** The stickmen and rules, without speech, names, messages or feel recipes, which do not affect a run. */
function behaviourContent({ stickmen, rules }: Blueprint): unknown[] {
  const acting = rules.filter(changesRun);
  if (stickmen.length + acting.length === 0) return [];
  return [
    stickmen.map(({ id, position, facing, actions, orders }) => [
      position,
      facing,
      actions.map(actionContent),
      // A proof's orders name him and the props by id.
      ...(orders ? [id, orders.spots] : []),
    ]),
    acting.map(({ trigger, conditions, effects, repeats }) => [
      trigger,
      effects.filter((effect) => !isPresentation(effect.do)).map(effectContent),
      repeats,
      ...conditions,
    ]),
  ];
}

/** Only the keys that the mode reads, where they differ from their defaults. */
function responseContent({ id, mode, moves, tuning }: ResponseSpec): unknown[] {
  const changed = RESPONSE_KEYS[mode].filter((key) => tuning[key] !== RESPONSE_DEFAULTS[key]);
  return [id, mode, moves, changed.map((key) => [key, tuning[key]])];
}

function forcesContent({ responses, fields }: Blueprint): unknown[] {
  return responses.length + fields.size === 0 ? [] : [[responses.map(responseContent), [...fields]]];
}

/** Their own ids are included because rules name them. What `withLoads` works out follows from the rest. */
function contraptionContent(blueprint: Blueprint): unknown[] {
  if (!hasContraptions(blueprint)) return [];
  const { bodies, joints, movers, zones } = blueprint;
  const numbers = new Map(bodies.map(({ id }, body) => [id as string | null, body]));
  return [
    joints.map((joint) => [
      [
        joint.id,
        joint.kind,
        numbers.get(joint.a),
        numbers.get(joint.b) ?? null,
        joint.anchorA,
        joint.anchorB,
      ],
      [joint.axis, joint.length, joint.limits, joint.frequency, joint.damping],
      joint.motor && [joint.motor.speed, joint.motor.strength, joint.motor.startsOff],
      [joint.breaksAt, joint.cuttable, joint.collide],
    ]),
    movers.map(({ id, legs, period, repeats, ease, spin, startsOff }) => [
      [id, numbers.get(id), period, repeats, ease, spin, startsOff],
      legs.map(({ to, start, ticks }) => [to, start, ticks]),
    ]),
    zones.map(({ id, bounds, force, water, startsOff }) => [
      [id, bounds.min, bounds.max, force, startsOff],
      water && [water.density, water.drag],
    ]),
  ];
}

function goalContent({ goals }: Blueprint): unknown[] {
  if (!hasWrittenGoals(goals)) return [];
  return [
    { goals: goals.map(({ goal, members, needed, area, points }) => [goal, members, needed, area, points]) },
  ];
}

/** Gives the level's fingerprint for any list of changes to the built-in values. */
function fingerprinter(blueprint: Blueprint, tuning: TuningOverrides): (changes: string[]) => string {
  const { size, gravity, bodies, sling } = blueprint;
  const before = [
    size,
    gravity,
    bodies.map((spec) => physicalContent(spec, tuning)),
    sling && [sling.position, sling.birds.map(({ id }) => entryContent(tuning, 'birds', id))],
  ];
  const after = [behaviourContent, forcesContent, contraptionContent, goalContent].flatMap((part) =>
    part(blueprint),
  );
  return (changes) => digest([...before, changes.toSorted(), ...after]);
}

/**
 * A hash of the level's physical content and nothing else. Saved proofs carry it, so a key added here must be omitted
 * while at its default. Built-in tuning is left out too: after a release changes it, a replay decides whether a proof
 * still holds.
 */
export function fingerprintOf(level: Level): string {
  const blueprint = blueprintOf(level);
  return fingerprinter(blueprint, level.tuning)(tuningChangesOf(blueprint, level.tuning).used);
}

/**
 * Whether a proof's fingerprint is of this content. Topple 0.1 also hashed the changes to materials and pigs that the
 * level does not use. Those are tried as they are now, and without each entry in turn, which may have been tuned since.
 */
export function matchesFingerprint(level: Level, fingerprint: string): boolean {
  const blueprint = blueprintOf(level);
  const withChanges = fingerprinter(blueprint, level.tuning);
  const { used, unused } = tuningChangesOf(blueprint, level.tuning);
  const others = unused.length === 0 ? [] : [unused, ...unused.map((_, entry) => unused.toSpliced(entry, 1))];
  return [[], ...others].some((entries) => withChanges([...used, ...entries.flat()]) === fingerprint);
}
