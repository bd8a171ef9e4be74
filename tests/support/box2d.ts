// Loads a R.U.B.E. scene into Planck, a port of Box2D. It follows the format's description, and uses none of Topple's reader.
import * as planck from 'planck';
import type { Vec } from '../../src-shared/math/vec.ts';
import { jsonOf } from './files.ts';

type Point = { x: number; y: number };

const vec = (value: Point | 0 | undefined) => new planck.Vec2(value ? value.x : 0, value ? value.y : 0);

const JOINTS = {
  revolute: planck.RevoluteJoint,
  prismatic: planck.PrismaticJoint,
  distance: planck.DistanceJoint,
  rope: planck.RopeJoint,
  wheel: planck.WheelJoint,
  weld: planck.WeldJoint,
};

export function loadRube(path: string) {
  const scene = jsonOf(path);
  const world = new planck.World(vec(scene.gravity));
  const bodies: planck.Body[] = [];
  for (const {
    type,
    position,
    angle,
    angularVelocity,
    angularDamping,
    gravityScale,
    fixture = [],
  } of scene.body) {
    const kind = (['static', 'kinematic', 'dynamic'] as const)[type];
    const body = world.createBody({
      type: kind,
      position: vec(position),
      angle,
      angularVelocity,
      angularDamping,
      gravityScale,
    });
    for (const { circle, polygon, sensor, density, friction, restitution, ...filter } of fixture) {
      const corners = polygon?.vertices.x.map((x: number, at: number) =>
        vec({ x, y: polygon.vertices.y[at] }),
      );
      body.createFixture(
        circle ? new planck.Circle(vec(circle.center), circle.radius) : new planck.Polygon(corners),
        {
          isSensor: sensor,
          density,
          friction,
          restitution,
          filterCategoryBits: filter['filter-categoryBits'],
          filterMaskBits: filter['filter-maskBits'],
        },
      );
    }
    bodies.push(body);
  }
  const joints: planck.Joint[] = [];
  for (const joint of scene.joint) {
    const Kind = JOINTS[joint.type as keyof typeof JOINTS] as new (definition: object) => planck.Joint;
    const made = new Kind({
      ...joint,
      bodyA: bodies[joint.bodyA],
      bodyB: bodies[joint.bodyB],
      localAnchorA: vec(joint.anchorA),
      localAnchorB: vec(joint.anchorB),
      localAxisA: vec(joint.localAxisA),
      referenceAngle: joint.refAngle,
      lowerAngle: joint.lowerLimit,
      upperAngle: joint.upperLimit,
      lowerTranslation: joint.lowerLimit,
      upperTranslation: joint.upperLimit,
      frequencyHz: joint.springFrequency ?? joint.frequency,
      dampingRatio: joint.springDampingRatio ?? joint.dampingRatio,
    });
    joints.push(world.createJoint(made)!);
  }

  const valueOf = (entry: { customProperties?: { name: string; string: string }[] }, key: string) =>
    entry.customProperties?.find(({ name }) => name === key)?.string;
  const height: number = JSON.parse(valueOf(scene, 'topple_size')!)[1];
  const inUnits = ({ x, y }: Point): Vec => [x * 100, height - y * 100];
  const dynamic = bodies.flatMap((body, index) =>
    body.isDynamic() ? [[valueOf(scene.body[index], 'topple_id')!, body] as const] : [],
  );
  return {
    scene,
    dynamic: new Map(dynamic),
    anchors: () =>
      joints.map((joint) => ({ to: inUnits(joint.getAnchorA()), from: inUnits(joint.getAnchorB()) })),
    places: () => Object.fromEntries(dynamic.map(([id, body]) => [id, inUnits(body.getPosition())])),
    advance(seconds: number) {
      for (let step = 0; step < seconds * scene.stepsPerSecond; step++)
        world.step(1 / scene.stepsPerSecond, scene.velocityIterations, scene.positionIterations);
    },
  };
}

/** The farthest that any body gets from its place in 5 s, in units. */
export function farthestInBox2d(path: string): number {
  const loaded = loadRube(path);
  const start = loaded.places();
  let farthest = 0;
  for (let sample = 0; sample < 50; sample++) {
    loaded.advance(0.1);
    for (const [id, [x, y]] of Object.entries(loaded.places()))
      farthest = Math.max(farthest, Math.hypot(x - start[id]![0], y - start[id]![1]));
  }
  return farthest;
}
