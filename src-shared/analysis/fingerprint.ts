import { digest } from '../math/digest.ts';
import type { Outline } from '../math/outline.ts';
import { RESPONSE_DEFAULTS, RESPONSE_KEYS } from '../model/forces.ts';
import type { Level } from '../model/scene.ts';
import { overriddenValues } from '../model/tuning.ts';
import { blueprintOf, type Blueprint } from '../sim/blueprint.ts';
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
  return [kind, madeOf, position, rotation, measurements(outline), motion, collidesWith, breaks, explodes];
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
  ]);
}
