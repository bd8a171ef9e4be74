import { toDegrees } from '../../../src-shared/math/angle.ts';
import { centreOf, sizeOf } from '../../../src-shared/math/bounds.ts';
import { clamp, round3, roundPair } from '../../../src-shared/math/scalar.ts';
import { distance, length, times } from '../../../src-shared/math/vec.ts';
import { BUILT_IN_MATERIALS, BUILT_IN_PIGS, isBuiltIn } from '../../../src-shared/model/built-in-cast.ts';
import { worldBounds, worldPoints } from '../../../src-shared/model/geometry.ts';
import type { JointEnd } from '../../../src-shared/model/joints.ts';
import { isJsonObject, sameData, type JsonObject } from '../../../src-shared/model/json.ts';
import { outlineSize } from '../../../src-shared/math/outline.ts';
import { createPig } from '../../../src-shared/model/objects/pig.ts';
import { createTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type {
  Area,
  CollisionLayer,
  KnownObject,
  Pig,
  PigSize,
  Prop,
  PropAsset,
} from '../../../src-shared/model/scene.ts';
import { designersOf, type Builder } from './builder.ts';
import { filterOf, USUAL_FILTER } from './filters.ts';
import { isVec, ownJson, type Frame } from './frame.ts';
import { OWN } from './names.ts';
import type { Notes } from './notes.ts';
import type { Body } from './parse.ts';
import { hubOf, isSensor, type Part } from './parts.ts';

/** Box2D moves a kinematic body for ever. A path ends, after this many seconds. */
const TRAVEL_SECONDS = 60;

/** The limits of a scene's schema. */
const LIMITS = {
  mass: [0.001, 1_000_000],
  spin: 3600,
  speed: 2000,
  gravityScale: 100,
  friction: 10,
} as const;

/** A material's friction and bounce are near enough within this. */
const CLOSE = 0.1;

/** A body's keys that no object has a counterpart of. They are kept as properties. */
const UNCARRIED = { fixedRotation: 'A fixed rotation', linearDamping: 'Damping', angularDamping: 'Damping' };

export interface Setting {
  builder: Builder;
  frame: Frame;
  notes: Notes;
  /** For each part that is to be a prop. The other parts are terrain, or areas if they are sensors. */
  layers: Map<Part, CollisionLayer[]>;
  /** The image that a part shows in place of its material. */
  images: Map<Part, Pick<PropAsset, 'image' | 'image_frame'>>;
  /** What else to keep in a body's properties. */
  kept: Map<Body, JsonObject>;
}

/** Friction and bounce belong to a material, so a fixture takes the built-in one that is nearest in both. */
function materialOf({ fixture, body }: Part, notes: Notes): string {
  const own = body.properties[OWN.variety];
  if (typeof own === 'string' && isBuiltIn('materials', own)) return own;
  if (!fixture) return 'none';
  const gaps = Object.entries(BUILT_IN_MATERIALS)
    .filter(([id]) => id !== 'none')
    .map(([id, { friction, restitution }]) => ({
      id,
      gap:
        Math.abs(friction - fixture.number('friction')) +
        2 * Math.abs(restitution - fixture.number('restitution')),
    }));
  const nearest = gaps.reduce((best, each) => (each.gap < best.gap ? each : best));
  if (nearest.gap > CLOSE) notes.add('Friction and bounce are those of the nearest material, for', body);
  return nearest.id;
}

function addPig({ body, position, rotation, outline }: Part, id: string, builder: Builder): Pig | null {
  const variety = body.properties[OWN.variety] as PigSize;
  if (body.properties[OWN.kind] !== 'pig' || !isBuiltIn('pigs', variety)) return null;
  const scale = roundPair(times(outlineSize(outline), 1 / BUILT_IN_PIGS[variety].width));
  return builder.add({ ...createPig(id, variety, roundPair(position)), rotation: round3(rotation), scale });
}

function addProp(part: Part, id: string, { builder, notes, layers, images }: Setting): Prop {
  const { properties, type } = part.body;
  const own = { breaks: OWN.hitPoints in properties, explodes: OWN.blast in properties };
  const prop = builder.addProp(
    id,
    { shape: part.outline, material: materialOf(part, notes), ...own, ...images.get(part) },
    part,
  );
  const motion = properties[OWN.startsStill]
    ? 'start_still'
    : ({ static: 'fixed', kinematic: 'kinematic', dynamic: 'moving' } as const)[type];
  return Object.assign(prop, { roles: { motion, collides_with: layers.get(part) ?? [] } });
}

function addArea(part: Part, id: string, builder: Builder): Area {
  const bounds = worldBounds(part);
  const area: Area = {
    type: 'area',
    stage_object_id: id,
    position: roundPair(centreOf(bounds)),
    size: roundPair(sizeOf(bounds)),
  };
  const zone = ownJson(part.body.properties, OWN.zone);
  if (!isJsonObject(zone)) return builder.add(area);
  const { force, water, starts_off } = zone;
  return builder.add({
    ...area,
    force: isVec(force) && length(force) > 0 ? force : undefined,
    water: isJsonObject(water) ? water : undefined,
    starts_off: starts_off === true || undefined,
  });
}

function addPart(part: Part, setting: Setting): KnownObject {
  const { builder, layers, notes } = setting;
  const { body, fixture } = part;
  if (layers.has(part) || !fixture) {
    const id = builder.newId('prop', body.properties);
    const end = addPig(part, id, builder) ?? addProp(part, id, setting);
    if (isSensor(part)) notes.add('A sensor that moves is a prop that touches nothing, in', body);
    if (body.type !== 'dynamic') return end;
    const gravityScale = clamp(
      body.entry.number('gravityScale', 1),
      -LIMITS.gravityScale,
      LIMITS.gravityScale,
    );
    const mass = clamp(Number(part.mass.toPrecision(6)), ...LIMITS.mass);
    return Object.assign(end, { mass, gravity_scale: gravityScale === 1 ? undefined : gravityScale });
  }
  if (isSensor(part)) {
    if (part.outline.type !== 'box' || part.rotation % 90 !== 0)
      notes.add('An area is the upright box around the sensor, in', body);
    return addArea(part, builder.newId('area', body.properties), builder);
  }
  if (fixture.number('restitution') > CLOSE)
    notes.add('Terrain has no bounce of its own, so it is lost in', body);
  const terrain = createTerrain(builder.newId('terrain', body.properties), worldPoints(part).map(roundPair));
  return builder.add({ ...terrain, friction: clamp(round3(fixture.number('friction')), 0, LIMITS.friction) });
}

function motionOf({ entry }: Body, frame: Frame): Pick<Prop, 'spin' | 'path'> {
  const velocity = frame.vector(entry.vector('linearVelocity'));
  const spin = clamp(round3(toDegrees(0 - entry.number('angularVelocity'))), -LIMITS.spin, LIMITS.spin);
  const speed = Math.min(round3(length(velocity)), LIMITS.speed);
  const points = [roundPair(times(velocity, TRAVEL_SECONDS))];
  return { spin: spin || undefined, path: speed > 0 ? { points, speed, mode: 'once' } : undefined };
}

/** What a body has that its objects do not, as properties. */
function uncarriedOf(body: Body, notes: Notes): JsonObject {
  const { entry, type, properties } = body;
  const kept: JsonObject = {};
  const keep = (key: string, what: string): void => {
    kept[`rube_${key}`] = entry.data[key]!;
    notes.add(`${what} has no counterpart, and is only kept as a property of`, body);
  };
  if (!entry.flag('active', true)) keep('active', 'Being inactive');
  if (type !== 'dynamic') return kept;
  if (length(entry.vector('linearVelocity')) > 0) keep('linearVelocity', 'A speed at the start');
  if (entry.number('angularVelocity') !== 0) keep('angularVelocity', 'A speed at the start');
  // A ball's damping in Topple's own export is what it has again as a prop.
  if (OWN.id in properties) return kept;
  for (const [key, what] of Object.entries(UNCARRIED))
    if (entry.data[key] && (key === 'fixedRotation' || entry.number(key) !== 0)) keep(key, what);
  return kept;
}

/** Adds a body's objects, in a group if there are several. Returns those that a joint can be fixed to. */
export function addBody(body: Body, given: Part[], setting: Setting): Map<Part, JointEnd> {
  const { builder, frame, notes } = setting;
  const motion = body.type === 'kinematic' ? motionOf(body, frame) : {};
  // A prop spins about its own middle, so parts that lie off the axle are carried round by one that is on it.
  const isOffAxle = (part: Part): boolean => distance(part.position, frame.poseOf(body).position) > 0.01;
  const parts = motion.spin && given.some(isOffAxle) ? [hubOf(body, frame), ...given] : given;
  const name = body.entry.text('name');
  const ofBody = {
    name: name === '' || name === body.properties[OWN.id] ? undefined : name,
    properties: designersOf({ ...body.properties, ...uncarriedOf(body, notes), ...setting.kept.get(body) }),
  };
  if (parts.length === 0 && ofBody.properties) {
    // An area marks the place, as for a spawn point.
    Object.assign(addArea(hubOf(body, frame), builder.newId('area'), builder), ofBody);
  }
  const group =
    parts.length > 1
      ? builder.add({ type: 'group', stage_object_id: builder.newId('group'), ...ofBody })
      : null;
  const ends = new Map<Part, JointEnd>();
  for (const part of parts) {
    const object = addPart(part, setting);
    const filter = part.fixture && !(OWN.id in body.properties) ? filterOf(part) : USUAL_FILTER;
    const ofPart = {
      ...part.fixture?.properties(),
      ...(!sameData(filter, USUAL_FILTER) && { rube_filter: filter }),
    };
    if (group)
      Object.assign(object, {
        parent: group.stage_object_id,
        name: part.fixture?.text('name') || undefined,
        properties: designersOf(ofPart),
      });
    else
      Object.assign(object, {
        name: ofBody.name,
        properties: designersOf({ ...ofPart, ...ofBody.properties }),
      });
    if (!setting.layers.has(part) && part.fixture) continue;

    const [end, [first]] = [object as JointEnd, ends.values()];
    ends.set(part, end);
    const isCarried = first && (body.type === 'dynamic' || parts !== given);
    if (isCarried) builder.weld(end, first);
    if (body.type !== 'kinematic') continue;
    Object.assign(end, isCarried ? { roles: { ...(end as Prop).roles, motion: 'moving' } } : motion);
  }
  return ends;
}
