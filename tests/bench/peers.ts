import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import Matter from 'matter-js';
import * as planck from 'planck';
import { outlineSize } from '../../src-shared/math/outline.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import type { Blueprint } from '../../src-shared/sim/blueprint.ts';
import { CONTACT_FREQUENCY_HZ, SOLVER_ITERATIONS, toMetres } from '../../src-shared/sim/physics/engine.ts';

/** A level of boxes and one red bird. Each engine returns how far its boxes moved in all, in units. */
export interface ShotScene {
  blueprint: Blueprint;
  birdVelocity: Vec;
  ticks: number;
}

const BIRD = {
  radius: 20,
  density: 10,
  friction: 0.7,
  restitution: 0.2,
  angularDamping: 9,
};

function boxesOf({ bodies }: Blueprint) {
  return bodies.map(({ position: [x, y], outline, motion, substance }) => {
    const [width, height] = outlineSize(outline);
    return { x, y, width, height, fixed: motion === 'fixed', ...substance };
  });
}

function travel(boxes: { x: number; y: number }[], positions: { x: number; y: number }[], unitsEach: number) {
  return boxes.reduce(
    (sum, { x, y }, i) => sum + Math.hypot(positions[i]!.x * unitsEach - x, positions[i]!.y * unitsEach - y),
    0,
  );
}

/** The same engine settings and bodies as Topple's, with no events and no rules. Every joint is taken for a hinge. */
export function bareRapier({ blueprint, birdVelocity, ticks }: ShotScene): number {
  const world = new RAPIER.World({ x: 0, y: blueprint.gravity[1] / 100 });
  world.timestep = 1 / 60;
  world.numSolverIterations = SOLVER_ITERATIONS;
  world.integrationParameters.contact_natural_frequency = CONTACT_FREQUENCY_HZ;
  const add = (
    body: RAPIER.RigidBodyDesc,
    shape: RAPIER.ColliderDesc,
    density: number,
    friction: number,
    restitution: number,
  ) => {
    const made = world.createRigidBody(body);
    shape
      .setFrictionCombineRule(RAPIER.CoefficientCombineRule.Min)
      .setRestitutionCombineRule(RAPIER.CoefficientCombineRule.Max);
    world.createCollider(shape.setDensity(density).setFriction(friction).setRestitution(restitution), made);
    return made;
  };
  const boxes = boxesOf(blueprint);
  const bodies = boxes.map(({ x, y, width, height, fixed, mass, friction, restitution }) =>
    add(
      (fixed ? RAPIER.RigidBodyDesc.fixed() : RAPIER.RigidBodyDesc.dynamic()).setTranslation(
        x / 100,
        y / 100,
      ),
      RAPIER.ColliderDesc.cuboid(width / 200, height / 200),
      mass,
      friction,
      restitution,
    ),
  );
  const numbers = new Map(blueprint.bodies.map(({ id }, body) => [id as string | null, body]));
  for (const { a, b, anchorA, anchorB } of blueprint.joints) {
    const hinge = RAPIER.JointData.revolute(toMetres(anchorB), toMetres(anchorA));
    const other = bodies[numbers.get(b) ?? -1] ?? world.createRigidBody(RAPIER.RigidBodyDesc.fixed());
    world.createImpulseJoint(hinge, other, bodies[numbers.get(a)!]!, true).setContactsEnabled(false);
  }
  const [x, y] = blueprint.sling!.position;
  const flying = RAPIER.RigidBodyDesc.dynamic()
    .setTranslation(x / 100, y / 100)
    .setLinvel(birdVelocity[0] / 100, birdVelocity[1] / 100);
  flying.setCcdEnabled(true).setSoftCcdPrediction(0.6).setAngularDamping(BIRD.angularDamping);
  add(flying, RAPIER.ColliderDesc.ball(BIRD.radius / 100), BIRD.density, BIRD.friction, BIRD.restitution);

  for (let tick = 0; tick < ticks; tick++) world.step();
  const moved = travel(
    boxes,
    bodies.map((body) => body.translation()),
    100,
  );
  world.free();
  return moved;
}

/** At 60 Hz, with Box2D's recommended 8 velocity and 3 position iterations. */
export function barePlanck({ blueprint, birdVelocity, ticks }: ShotScene): number {
  const world = new planck.World({ gravity: { x: 0, y: blueprint.gravity[1] / 100 } });
  const boxes = boxesOf(blueprint);
  const bodies = boxes.map(({ x, y, width, height, fixed, mass, friction, restitution }) => {
    const body = world.createBody({
      type: fixed ? 'static' : 'dynamic',
      position: { x: x / 100, y: y / 100 },
    });
    body.createFixture(new planck.Box(width / 200, height / 200), { density: mass, friction, restitution });
    return body;
  });
  const [x, y] = blueprint.sling!.position;
  const linearVelocity = { x: birdVelocity[0] / 100, y: birdVelocity[1] / 100 };
  world
    .createBody({
      type: 'dynamic',
      bullet: true,
      position: { x: x / 100, y: y / 100 },
      linearVelocity,
      angularDamping: BIRD.angularDamping,
    })
    .createFixture(new planck.Circle(BIRD.radius / 100), BIRD);

  for (let tick = 0; tick < ticks; tick++) world.step(1 / 60, 8, 3);
  return travel(
    boxes,
    bodies.map((body) => body.getPosition()),
    100,
  );
}

/** At 240 Hz: it has no continuous collision, so a bird would pass through a post at 60. */
export function bareMatter({ blueprint, birdVelocity, ticks }: ShotScene): number {
  const engine = Matter.Engine.create({
    enableSleeping: true,
    gravity: { x: 0, y: 1, scale: blueprint.gravity[1] / 1e6 },
  });
  const boxes = boxesOf(blueprint);
  const bodies = boxes.map(({ x, y, width, height, fixed, mass, friction, restitution }) =>
    Matter.Bodies.rectangle(x, y, width, height, {
      isStatic: fixed,
      density: mass / 1e4,
      friction,
      restitution,
    }),
  );
  const bird = Matter.Bodies.circle(...blueprint.sling!.position, BIRD.radius, {
    ...BIRD,
    density: BIRD.density / 1e4,
    frictionAir: 0,
  });
  Matter.Body.setVelocity(bird, { x: birdVelocity[0] / 60, y: birdVelocity[1] / 60 });
  Matter.Composite.add(engine.world, [...bodies, bird]);

  for (let step = 0; step < ticks * 4; step++) Matter.Engine.update(engine, 1000 / 240);
  return travel(
    boxes,
    bodies.map((body) => body.position),
    1,
  );
}
