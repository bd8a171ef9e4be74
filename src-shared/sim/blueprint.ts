import { times, type Vec } from '../math/vec.ts';
import { changedCounters } from '../model/counters.ts';
import { fieldOf } from '../model/forces.ts';
import { hierarchyOf } from '../model/groups.ts';
import { isGroup } from '../model/objects/group.ts';
import { byId, type Level, type Scene } from '../model/scene.ts';
import { canMove, type BodySpec, type SlingSpec } from './body-spec.ts';
import { goalSpecsOf, withCollectables, type GoalSpec } from './goals/spec.ts';
import { withLoads } from './joints/sizing.ts';
import type { JointSpec } from './joints/spec.ts';
import type { MoverSpec } from './movers/spec.ts';
import type { BlueprintPart } from './objects/compiler.ts';
import { compileObject } from './objects/index.ts';
import type { ResponseSpec } from './response/spec.ts';
import { changesRun, mayRecur, ruleSpecOf, type RuleSpec } from './rules/spec.ts';
import type { StickmanSpec } from './stickman/spec.ts';
import type { ZoneSpec } from './zones/spec.ts';

/** A level's resolved physical content, as plain data. A run reads nothing else. */
export interface Blueprint {
  size: Vec;
  gravity: Vec;
  /** In id order, so that draw order never changes an outcome. */
  bodies: BodySpec[];
  sling: SlingSpec | null;
  /** The scene's goals in its order, then the usual one if it applies. */
  goals: GoalSpec[];
  /** In id order. */
  stickmen: StickmanSpec[];
  rules: RuleSpec[];
  /** The names of the counters that the rules change. */
  counters: string[];
  /** In id order. */
  responses: ResponseSpec[];
  /** These three are in id order. */
  joints: JointSpec[];
  movers: MoverSpec[];
  zones: ZoneSpec[];
  /** Gravity overrides by id, for the bodies and stickmen whose gravity a group's field or a gravity scale changes. */
  fields: Map<string, Vec>;
}

export function gravityOn({ fields, gravity }: Blueprint, id: string): Vec {
  return fields.get(id) ?? gravity;
}

/** Whether anything but a shot and gravity can set things moving: a rule, a stickman, a response, a mover or a motor. */
export function isScripted(blueprint: Blueprint): boolean {
  const { rules, stickmen, responses } = blueprint;
  return rules.some(changesRun) || stickmen.length + responses.length > 0 || isDriven(blueprint);
}

/** Whether the level has a mover or a motor, so that the moment of a shot can matter. */
export function isDriven({ movers, joints }: Blueprint): boolean {
  return movers.length > 0 || joints.some(({ motor }) => motor !== null && motor.speed !== 0);
}

export function hasTimer({ rules }: Blueprint): boolean {
  return rules.some((rule) => rule.trigger.on === 'timer' && changesRun(rule));
}

/** The most ticks between two tries of a timer that changes the run. */
export function longestTimer({ rules }: Blueprint): number {
  return Math.max(
    0,
    ...rules.filter((rule) => mayRecur(rule) && changesRun(rule)).map(({ trigger }) => trigger.ticks),
  );
}

export function hasContraptions({ joints, movers, zones }: Blueprint): boolean {
  return joints.length + movers.length + zones.length > 0;
}

function withTowing(bodies: BodySpec[], responses: ResponseSpec[]): BodySpec[] {
  const moved = new Set(responses.flatMap(({ moves }) => moves));
  return bodies.map((spec) =>
    spec.motion === 'fixed' && moved.has(spec.id) ? { ...spec, motion: 'kinematic', towed: true } : spec,
  );
}

function fieldsOf(
  scene: Scene,
  { bodies, stickmen, responses }: Pick<Blueprint, 'bodies' | 'stickmen' | 'responses'>,
): Map<string, Vec> {
  const fields = new Map<string, Vec>();
  if (!scene.objects.some((object) => isGroup(object) && object.gravity)) return fields;
  const hierarchy = hierarchyOf(scene.objects);
  const note = (id: string, [x, y]: Vec): void => {
    const vector = fieldOf(hierarchy, id)?.vector;
    if (vector && (vector[0] !== x || vector[1] !== y)) fields.set(id, vector);
  };
  for (const { id } of bodies.filter(canMove)) note(id, scene.gravity);
  for (const { id } of stickmen) note(id, scene.gravity);
  for (const { id } of responses) note(id, [0, 0]);
  return fields;
}

function withGravityScales(fields: Map<string, Vec>, parts: BlueprintPart[], gravity: Vec): Map<string, Vec> {
  for (const { body, gravityScale = 1 } of parts) {
    if (body && canMove(body) && gravityScale !== 1)
      fields.set(body.id, times(fields.get(body.id) ?? gravity, gravityScale));
  }
  return fields;
}

export function blueprintOf(level: Level): Blueprint {
  const { scene } = level;
  const parts = scene.objects.toSorted(byId).map((object) => compileObject(object, level));
  const bodies = parts.flatMap(({ body }) => body ?? []);
  const stickmen = parts.flatMap(({ stickman }) => stickman ?? []);
  const responses = parts.flatMap(({ response }) => response ?? []);
  const goals = goalSpecsOf(scene, bodies, stickmen);
  const counters = changedCounters(scene.rules);
  return {
    size: scene.size,
    gravity: scene.gravity,
    bodies: withCollectables(withTowing(bodies, responses), goals),
    goals,
    sling: parts.find(({ sling }) => sling)?.sling ?? null,
    stickmen,
    rules: scene.rules.map((rule, index) => ruleSpecOf(rule, index, hierarchyOf(scene.objects), counters)),
    counters,
    responses,
    joints: withLoads(
      parts.flatMap(({ joint }) => joint ?? []),
      bodies,
    ),
    movers: parts.flatMap(({ mover }) => mover ?? []),
    zones: parts.flatMap(({ zone }) => zone ?? []),
    fields: withGravityScales(fieldsOf(scene, { bodies, stickmen, responses }), parts, scene.gravity),
  };
}
