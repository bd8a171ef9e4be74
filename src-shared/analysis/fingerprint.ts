import { digest } from '../math/digest.ts';
import type { Outline } from '../math/outline.ts';
import { RESPONSE_DEFAULTS, RESPONSE_KEYS } from '../model/forces.ts';
import type { Level } from '../model/scene.ts';
import { overriddenValues } from '../model/tuning.ts';
import { blueprintOf, hasContraptions, type Blueprint } from '../sim/blueprint.ts';
import { varietyOf, type BodySpec } from '../sim/body-spec.ts';
import type { ResponseSpec } from '../sim/response/spec.ts';
import { changesRun } from '../sim/rules/spec.ts';
import type { ActionSpec } from '../sim/stickman/spec.ts';

function measurements(outline: Outline): unknown {
  if (outline.type === 'circle') return outline.radius;
  return outline.type === 'box' ? outline.size : outline.points;
}

function physicalContent(spec: BodySpec): unknown[] {
  const { kind, position, rotation, outline, motion, collidesWith, breaks, explodes } = spec;
  const madeOf = kind === 'terrain' ? spec.substance.friction : varietyOf(spec);
  const content = [
    kind,
    madeOf,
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

/** The stickmen and rules, without speech, names or feel recipes, which do not affect a run. */
function behaviourContent({ stickmen, rules }: Blueprint): unknown[] {
  const acting = rules.filter(changesRun);
  if (stickmen.length + acting.length === 0) return [];
  return [
    stickmen.map(({ position, facing, actions }) => [position, facing, actions.map(actionContent)]),
    acting.map(({ trigger, effects, repeats }) => [
      trigger,
      effects
        .filter((effect) => effect.do !== 'feel')
        .map((effect) => [
          effect.do,
          effect.ids,
          actionContent(effect.action),
          effect.place,
          effect.velocity,
        ]),
      repeats,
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

/**
 * A hash of the level's physical content and nothing else. Saved proofs carry it, so a key added here must be omitted
 * while at its default. Built-in tuning is left out too: after a release changes it, a replay decides whether a proof
 * still holds.
 */
export function fingerprintOf(level: Level): string {
  const blueprint = blueprintOf(level);
  const { size, gravity, bodies, sling } = blueprint;
  return digest([
    size,
    gravity,
    bodies.map(physicalContent),
    sling && [sling.position, sling.birds],
    overriddenValues(level.tuning),
    ...behaviourContent(blueprint),
    ...forcesContent(blueprint),
    ...contraptionContent(blueprint),
  ]);
}
