import type { Vec } from '../math/vec.ts';
import { fieldOf } from '../model/forces.ts';
import { figureOf, type Figure } from '../model/geometry.ts';
import { familyOf } from '../model/groups.ts';
import {
  byId,
  COLLISION_LAYERS,
  findAsset,
  objectsOfType,
  slingshotOf,
  type Assets,
  type BirdKind,
  type CollisionLayer,
  type Level,
  type Motion,
  type Scene,
  type SceneObject,
} from '../model/scene.ts';
import { resolveTuning, UNBREAKABLE, type Substance, type Tuning } from '../model/tuning.ts';
import { responseSpecsOf, type ResponseSpec } from './response/spec.ts';
import { changesRun, ruleSpecOf, type RuleSpec } from './rules/spec.ts';
import { stickmanSpecOf, type StickmanSpec } from './stickman/spec.ts';

export interface BodySpec extends Figure {
  id: string;
  kind: 'terrain' | 'prop' | 'pig' | 'bird' | 'egg' | 'limb';
  /** The material, the pig's size or the kind of bird. */
  variety: string;
  substance: Substance;
  motion: Motion;
  layer: CollisionLayer;
  collidesWith: CollisionLayer[];
  breaks: boolean;
  explodes: boolean;
  wobbles: boolean;
  /** A fixed prop that a response moves. It is kinematic to the engine, and still static to other responses. */
  towed?: true;
}

export interface SlingSpec {
  id: string;
  position: Vec;
  birds: BirdKind[];
  /** Units a second at full draw. */
  speed: number;
}

/** A level's physical content, resolved: plain data, and all that a run reads. */
export interface Blueprint {
  size: Vec;
  gravity: Vec;
  /** In id order, so that draw order never changes an outcome. */
  bodies: BodySpec[];
  sling: SlingSpec | null;
  /** In id order too. */
  stickmen: StickmanSpec[];
  rules: RuleSpec[];
  /** In id order. */
  responses: ResponseSpec[];
  /** By id, for the bodies and stickmen that a group's field pulls differently from how they would be without it. */
  fields: Map<string, Vec>;
}

/** Each must allow the other's layer. */
export function mayCollide(a: BodySpec, b: BodySpec): boolean {
  return a.collidesWith.includes(b.layer) && b.collidesWith.includes(a.layer);
}

export function gravityOn({ fields, gravity }: Blueprint, id: string): Vec {
  return fields.get(id) ?? gravity;
}

/** Whether anything but a shot and gravity can set things moving: a rule, a stickman or a response. */
export function isScripted({ rules, stickmen, responses }: Blueprint): boolean {
  return rules.some(changesRun) || stickmen.length + responses.length > 0;
}

/** The substance and flags of a body that takes no damage. */
export function inert(
  mass: number,
  friction: number,
  restitution: number,
): Pick<BodySpec, 'substance' | 'breaks' | 'explodes' | 'wobbles'> {
  const substance = { mass, friction, restitution, hit_points: 1, damage_threshold: 0, points: 0 };
  return { substance, breaks: false, explodes: false, wobbles: false };
}

/** An explosive is as touchy, and worth as much, whatever it is made of. */
const EXPLOSIVE = { damage_threshold: 0.8, points: 1000 };

function specOf(object: SceneObject, assets: Assets, tuning: Tuning): BodySpec | null {
  const base = { id: object.stage_object_id, ...figureOf(object, assets), collidesWith: COLLISION_LAYERS };
  switch (object.type) {
    case 'terrain':
      return {
        ...base,
        ...inert(1, object.friction, 0),
        kind: 'terrain',
        variety: 'terrain',
        motion: 'fixed',
        layer: 'terrain',
      };
    case 'pig':
      return {
        ...base,
        kind: 'pig',
        variety: object.size,
        substance: tuning.pigs[object.size],
        motion: 'moving',
        layer: 'props',
        breaks: true,
        explodes: false,
        wobbles: false,
      };
    case 'prop': {
      const asset = findAsset(assets, object.asset_id);
      if (!asset) return null;
      const material = object.material ?? asset.material;
      const { motion, collides_with: permitted } = object.roles;
      const fragile = asset.explodes || (asset.breaks && !UNBREAKABLE.includes(material));
      return {
        ...base,
        kind: 'prop',
        variety: material,
        substance: { ...tuning.materials[material], ...(asset.explodes && EXPLOSIVE) },
        motion,
        layer: 'props',
        collidesWith: COLLISION_LAYERS.filter((layer) => permitted.includes(layer)),
        breaks: fragile && motion !== 'fixed',
        explodes: asset.explodes,
        wobbles: object.wobble_on_impact,
      };
    }
    case 'slingshot':
    case 'stickman':
    case 'area':
    case 'group':
    case 'placeholder':
      return null;
  }
}

function withTowing(bodies: BodySpec[], responses: ResponseSpec[]): BodySpec[] {
  const moved = new Set(responses.flatMap(({ moves }) => moves));
  return bodies.map((spec) =>
    spec.motion === 'fixed' && moved.has(spec.id) ? { ...spec, motion: 'kinematic', towed: true } : spec,
  );
}

function fieldsOf(scene: Scene, bodies: BodySpec[], responses: ResponseSpec[]): Map<string, Vec> {
  const fields = new Map<string, Vec>();
  if (!scene.objects.some((object) => object.type === 'group' && object.gravity)) return fields;
  const family = familyOf(scene.objects);
  const note = (id: string, [x, y]: Vec): void => {
    const vector = fieldOf(family, id)?.vector;
    if (vector && (vector[0] !== x || vector[1] !== y)) fields.set(id, vector);
  };
  for (const { id, motion } of bodies)
    if (motion === 'moving' || motion === 'start_still') note(id, scene.gravity);
  for (const stickman of objectsOfType(scene, 'stickman').sort(byId))
    note(stickman.stage_object_id, scene.gravity);
  for (const { id } of responses) note(id, [0, 0]);
  return fields;
}

export function blueprintOf({ scene, assets, tuning: overrides }: Level): Blueprint {
  const tuning = resolveTuning(overrides);
  const sling = slingshotOf(scene);
  const bodies = scene.objects.toSorted(byId).flatMap((object) => specOf(object, assets, tuning) ?? []);
  const responses = responseSpecsOf(scene, assets);
  return {
    size: scene.size,
    gravity: scene.gravity,
    bodies: withTowing(bodies, responses),
    sling: sling
      ? {
          id: sling.stage_object_id,
          position: sling.position,
          birds: sling.birds,
          speed: tuning.launch.speed,
        }
      : null,
    stickmen: objectsOfType(scene, 'stickman')
      .sort(byId)
      .map((stickman) => stickmanSpecOf(stickman, familyOf(scene.objects))),
    rules: scene.rules.map((rule, index) => ruleSpecOf(rule, index, familyOf(scene.objects))),
    responses,
    fields: fieldsOf(scene, bodies, responses),
  };
}
