import { direction, toRadians } from '../../../src-shared/math/angle.ts';
import { centreOf, sizeOf } from '../../../src-shared/math/bounds.ts';
import { toWorld } from '../../../src-shared/math/pose.ts';
import { add, dot, subtract, timesEach, withLength, type Vec } from '../../../src-shared/math/vec.ts';
import { WORLD_FRAME } from '../../../src-shared/model/joints.ts';
import type { Json, JsonObject } from '../../../src-shared/model/json.ts';
import { TICKS_PER_SECOND, UNITS_PER_METRE } from '../../../src-shared/sim/constants.ts';
import type { Sprite } from '../../../src-shared/sprites.ts';
import { bake } from '../baked/files.ts';
import type { BakedArea, BakedBody, BakedJoint, BakedLevel, Named, Piece } from '../baked/format.ts';
import { tidy } from '../baked/level.ts';
import { placedPictures } from '../baked/pictures.ts';
import { piecesOf } from '../baked/pieces.ts';
import type { ExportSource } from '../source.ts';
import { holdsLevelsAndSprites } from '../sprites.ts';
import type { Files } from '../target.ts';
import { BODY_TYPES, OWN } from './names.ts';
import { giveAt, type Weights } from './springs.ts';

const metres = (units: number): number => tidy(units / UNITS_PER_METRE);

/** R.U.B.E.'s y points up, so its angles run the other way. */
const vectorOf = ([x, y]: Vec): JsonObject => ({ x: metres(x), y: metres(0 - y) });
const angleOf = (degrees: number): number => tidy(toRadians(0 - degrees));

const verticesOf = (points: Vec[]): JsonObject => ({
  x: points.map(([x]) => metres(x)),
  y: points.map(([, y]) => metres(0 - y)),
});

/** R.U.B.E. has no lists or nested values, so those go as JSON text. */
function propertiesOf(values: Record<string, unknown>): JsonObject[] {
  return Object.entries(values).flatMap(([name, value]): JsonObject[] => {
    if (value === undefined) return [];
    if (typeof value === 'boolean') return [{ name, bool: value }];
    if (typeof value === 'number')
      return [value === (value | 0) ? { name, int: value } : { name, float: value }];
    return [{ name, string: typeof value === 'string' ? value : JSON.stringify(value) }];
  });
}

function namesOf({ id, name, groups, properties }: Named, own: Record<string, unknown> = {}): JsonObject {
  const inGroups = groups.length > 0 ? groups : undefined;
  return {
    name: name ?? id,
    customProperties: propertiesOf({ ...properties, [OWN.id]: id, topple_groups: inGroups, ...own }),
  };
}

function shapeOf(piece: Piece): JsonObject {
  return piece.type === 'circle'
    ? { circle: { center: vectorOf([0, 0]), radius: metres(piece.radius) } }
    : { polygon: { vertices: verticesOf(piece.points.toReversed()) } };
}

function bodyOf(body: BakedBody, level: BakedLevel, origin: Vec): JsonObject {
  const { mass, centre_of_mass: centre, gravity, health } = body;
  const mover = level.movers.find((each) => each.body === body.id);
  const isDynamic = body.motion === 'dynamic' && !body.starts_still;
  const pull = dot(level.gravity, level.gravity);
  return {
    ...namesOf(body, {
      [OWN.kind]: body.kind,
      [OWN.variety]: body.variety,
      [OWN.startsStill]: body.starts_still || undefined,
      [OWN.hitPoints]: health?.hit_points,
      topple_damage_threshold: health?.damage_threshold,
      topple_points: body.points || undefined,
      [OWN.blast]: body.blast ?? undefined,
      [OWN.path]: mover?.legs.length ? mover : undefined,
    }),
    type: BODY_TYPES.indexOf(body.starts_still ? 'static' : body.motion),
    position: vectorOf(subtract(body.position, origin)),
    angle: angleOf(body.rotation),
    linearVelocity: 0,
    angularVelocity: mover && !mover.starts_off ? angleOf(mover.spin) : 0,
    angularDamping: body.angular_damping,
    gravityScale: gravity && pull > 0 ? tidy(dot(gravity, level.gravity) / pull) : 1,
    awake: true,
    // The loaders set these whatever the fixtures give. Box2D takes the inertia about the body's origin.
    ...(isDynamic && {
      'massData-mass': mass,
      'massData-center': vectorOf(centre),
      'massData-I': tidy(body.inertia + (mass * dot(centre, centre)) / UNITS_PER_METRE ** 2),
    }),
    fixture: body.pieces.map((piece) => ({
      name: body.variety,
      density: body.density,
      friction: body.friction,
      restitution: body.restitution,
      'filter-categoryBits': body.category,
      'filter-maskBits': body.mask,
      ...shapeOf(piece),
    })),
  };
}

function sensorOf(area: BakedArea, origin: Vec): JsonObject {
  const { force, water, starts_off } = area;
  const isZone = water !== null || dot(force, force) > 0;
  return {
    ...namesOf(area, { [OWN.kind]: 'area', [OWN.zone]: isZone ? { force, water, starts_off } : undefined }),
    type: BODY_TYPES.indexOf('static'),
    position: vectorOf(subtract(centreOf(area), origin)),
    angle: 0,
    fixture: piecesOf({ type: 'box', size: sizeOf(area) }).map((piece) => ({
      sensor: true,
      ...shapeOf(piece),
    })),
  };
}

function springOf(
  joint: BakedJoint,
  a: BakedBody,
  b: BakedBody | undefined,
): [frequency: number, ratio: number] {
  const [from, to] = [toWorld(a, joint.anchor_a), toWorld(b ?? WORLD_FRAME, joint.anchor_b)];
  const line =
    joint.kind === 'wheel' ? direction(joint.axis + (b?.rotation ?? 0)) : withLength(subtract(from, to), 1);
  const weightsOf = (body: BakedBody | undefined): Weights => (body?.motion === 'dynamic' ? [body] : []);
  const give = giveAt(weightsOf(a), from, line) + giveAt(weightsOf(b), to, line);
  if (!joint.spring || give === 0) return [0, 0];
  const rate = Math.sqrt(joint.spring.stiffness * give);
  return [tidy(rate / (2 * Math.PI)), tidy((joint.spring.damping * give) / (2 * rate))];
}

/** Box2D measures B against A, and Topple `a` against `b`. So Topple's `b` is A. */
function settingsOf(joint: BakedJoint, a: BakedBody, b: BakedBody | undefined): JsonObject {
  const { kind, limits, motor } = joint;
  const convert = kind === 'slider' ? metres : angleOf;
  const [lowerLimit = 0, upperLimit = 0] = limits?.map(convert).sort((x, y) => x - y) ?? [];
  const limit = { enableLimit: limits !== null, lowerLimit, upperLimit };
  const drive = {
    enableMotor: motor !== null,
    motorSpeed: motor && !motor.starts_off ? convert(motor.speed) : 0,
    [kind === 'slider' ? 'maxMotorForce' : 'maxMotorTorque']: motor?.strength ?? 0,
  };
  const refAngle = angleOf(joint.angle);
  const [x, y] = direction(joint.axis);
  const localAxisA = { x: tidy(x), y: tidy(0 - y) };
  const [frequency, dampingRatio] = springOf(joint, a, b);
  switch (kind) {
    case 'hinge':
      return { type: 'revolute', refAngle, ...limit, ...drive };
    case 'slider':
      return { type: 'prismatic', refAngle, localAxisA, ...limit, ...drive };
    case 'rope':
      return { type: 'rope', maxLength: metres(joint.length) };
    case 'rod':
    case 'spring':
      return { type: 'distance', length: metres(joint.length), frequency, dampingRatio };
    case 'wheel':
      return {
        type: 'wheel',
        localAxisA,
        springFrequency: frequency,
        springDampingRatio: dampingRatio,
        ...drive,
      };
    case 'weld':
      return { type: 'weld', refAngle, frequency: 0, dampingRatio: 0 };
  }
}

const CORNERS: Vec[] = [
  [-0.5, 0.5],
  [0.5, 0.5],
  [0.5, -0.5],
  [-0.5, -0.5],
];

function sceneOf(level: BakedLevel, sprites: Record<string, Sprite>): JsonObject {
  const { bodies, joints, slingshot } = level;
  // The world's bottom left corner.
  const origin: Vec = [0, level.size[1]];
  const sensors = [...level.zones, ...level.areas].map((area) => sensorOf(area, origin));
  const numbers = new Map<string | null, number>(bodies.map(({ id }, index) => [id, index]));
  // A joint needs two bodies, so one with no fixtures stands for the world.
  const world = joints.some(({ b }) => b === null) ? [{ name: 'world', type: 0, position: 0, angle: 0 }] : [];

  const jointOf = (joint: BakedJoint): JsonObject => {
    const [a, b] = [numbers.get(joint.a)!, numbers.get(joint.b)];
    return {
      ...namesOf(joint, {
        [OWN.breaksAt]: joint.breaks_at ?? undefined,
        [OWN.cuttable]: joint.cuttable || undefined,
      }),
      bodyA: b ?? bodies.length + sensors.length,
      bodyB: a,
      anchorA: vectorOf(b === undefined ? subtract(joint.anchor_b, origin) : joint.anchor_b),
      anchorB: vectorOf(joint.anchor_a),
      collideConnected: joint.collide,
      ...settingsOf(joint, bodies[a]!, b === undefined ? undefined : bodies[b]),
    };
  };
  const image = placedPictures(level).map((picture, renderOrder): Json => {
    const { image: file, centre, size, region } = sprites[picture.sprite]!;
    const at = (local: Vec): Vec =>
      subtract(toWorld(picture, local), picture.follows === null ? origin : [0, 0]);
    const corners = CORNERS.map((corner) => at(add(centre, timesEach(corner, size))));
    return {
      name: picture.object,
      file,
      body: numbers.get(picture.follows) ?? -1,
      center: vectorOf(at(centre)),
      angle: angleOf(picture.rotation),
      scale: metres(size[1]),
      aspectScale: tidy(size[0] / size[1] / (region[2] / region[3])),
      corners: verticesOf(corners),
      opacity: 1,
      filter: 1,
      renderOrder,
      glDrawElements: [0, 1, 2, 2, 3, 0],
      glTexCoordPointer: [0, 0, 1, 0, 1, 1, 0, 1],
      glVertexPointer: corners.flatMap(([x, y]) => [metres(x), metres(0 - y)]),
    };
  });
  return {
    gravity: vectorOf(level.gravity),
    allowSleep: true,
    autoClearForces: true,
    warmStarting: true,
    continuousPhysics: true,
    subStepping: false,
    stepsPerSecond: TICKS_PER_SECOND,
    velocityIterations: 20,
    positionIterations: 10,
    customProperties: propertiesOf({
      [OWN.level]: level.id,
      [OWN.name]: level.name,
      [OWN.size]: level.size,
      [OWN.slingshot]: slingshot ?? undefined,
      [OWN.goals]: level.goals,
    }),
    body: [...bodies.map((body) => bodyOf(body, level, origin)), ...sensors, ...world],
    joint: joints.map(jointOf),
    image,
  };
}

export async function rubeFiles(source: ExportSource): Promise<Files> {
  const { pack, levels, images } = await bake(source, '.json', { atlas: false, cracks: false });
  const scenes = [...levels].map(
    ([file, level]) => [file, `${JSON.stringify(sceneOf(level, pack.sprites))}\n`] as const,
  );
  return new Map([...scenes, ...images]);
}

export function holdsRubeExport(folder: string, names: string[]): Promise<boolean> {
  return holdsLevelsAndSprites(folder, names, '.json', (text) => text.includes(`"${OWN.level}"`));
}
