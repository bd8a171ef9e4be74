import { starsInForce } from '../../../src-shared/analysis/proof.ts';
import { wrapDegrees } from '../../../src-shared/math/angle.ts';
import { round3, roundPair } from '../../../src-shared/math/scalar.ts';
import { shapeOf, worldBounds } from '../../../src-shared/model/geometry.ts';
import { groupsAround, hierarchyOf } from '../../../src-shared/model/groups.ts';
import { isArea, isZone } from '../../../src-shared/model/objects/area.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import { isStickman } from '../../../src-shared/model/objects/stickman.ts';
import type { Area, Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf, type Blueprint } from '../../../src-shared/sim/blueprint.ts';
import { massPropertiesOf, varietyOf, type BodySpec } from '../../../src-shared/sim/body-spec.ts';
import { toSeconds, UNITS_PER_METRE } from '../../../src-shared/sim/constants.ts';
import { TNT_BLAST } from '../../../src-shared/sim/impact/blast.ts';
import { springOf } from '../../../src-shared/sim/joints/link-defs.ts';
import type { JointSpec } from '../../../src-shared/sim/joints/spec.ts';
import type { MoverSpec } from '../../../src-shared/sim/movers/spec.ts';
import { layerMask, ROLLING_DAMPING } from '../../../src-shared/sim/physics/body-def.ts';
import { PROJECTILE_MEETS } from '../../../src-shared/sim/slingshot/projectile.ts';
import { zoneSpecOf } from '../../../src-shared/sim/zones/spec.ts';
import type { LevelSprites } from '../../../src-shared/sprites.ts';
import { publicGoal } from '../../runtime/goals.ts';
import type { BakedArea, BakedBody, BakedJoint, BakedLevel, BakedMover, Named } from './format.ts';
import { piecesOf } from './pieces.ts';

const MOTIONS = {
  fixed: 'static',
  start_still: 'dynamic',
  moving: 'dynamic',
  kinematic: 'kinematic',
} as const;

/** Seven digits, for figures that may be far below 1. */
export const tidy = (value: number): number => Number(value.toPrecision(7));

function namedOf({ scene }: Level, id: string): Named {
  const hierarchy = hierarchyOf(scene.objects);
  const object = hierarchy.byId.get(id)!;
  const { name = null, properties = {} } = isPlaceholder(object) ? {} : object;
  return { id, name, groups: groupsAround(hierarchy, id).map((group) => group.stage_object_id), properties };
}

function bodyOf(spec: BodySpec, { fields }: Blueprint): Omit<BakedBody, keyof Named> {
  const { outline, substance } = spec;
  const { mass, centroid, spread } = massPropertiesOf(spec);
  const { hit_points, damage_threshold } = substance;
  return {
    kind: spec.kind,
    variety: varietyOf(spec),
    position: spec.position,
    rotation: spec.rotation,
    motion: MOTIONS[spec.motion],
    starts_still: spec.motion === 'start_still',
    outline,
    pieces: piecesOf(outline),
    density: tidy(substance.mass),
    mass: tidy(mass),
    centre_of_mass: roundPair(centroid),
    inertia: tidy((mass * spread) / UNITS_PER_METRE ** 2),
    friction: substance.friction,
    restitution: substance.restitution,
    angular_damping: outline.type === 'circle' ? ROLLING_DAMPING : 0,
    gravity: fields.get(spec.id) ?? null,
    health: spec.breaks ? { hit_points, damage_threshold } : null,
    points: substance.points,
    blast: spec.explodes ? TNT_BLAST : null,
    category: layerMask([spec.layer]),
    mask: layerMask(spec.collidesWith),
  };
}

/** Puts a wheel joint's wheel at `a`, so that no reader has to work out which end it is. */
function withWheelFirst(spec: JointSpec): JointSpec {
  if (!spec.wheelIsB) return spec;
  const { a, b, anchorA, anchorB, angle, axis } = spec;
  return { ...spec, a: b!, b: a, anchorA: anchorB, anchorB: anchorA, angle: -angle, axis: axis - angle };
}

function jointOf(spec: JointSpec): Omit<BakedJoint, keyof Named> {
  const { kind, a, b, motor, limits, cuttable, collide } = spec;
  const { stiffness, damping } = springOf(spec);
  return {
    kind,
    a,
    b,
    anchor_a: roundPair(spec.anchorA),
    anchor_b: roundPair(spec.anchorB),
    angle: round3(spec.angle),
    axis: round3(wrapDegrees(spec.axis)),
    length: round3(spec.length),
    limits,
    motor: motor && {
      speed: motor.speed,
      strength: tidy(motor.strength ?? spec.usualStrength),
      starts_off: motor.startsOff,
    },
    spring: spec.frequency > 0 ? { stiffness: tidy(stiffness), damping: tidy(damping) } : null,
    breaks_at: spec.breaksAt,
    cuttable,
    collide,
  };
}

function moverOf({ id, legs, period, repeats, ease, spin, startsOff }: MoverSpec): BakedMover {
  const seconds = (ticks: number): number => tidy(toSeconds(ticks));
  return {
    body: id,
    legs: legs.map(({ from, to, start, ticks }) => ({
      from,
      to,
      start: seconds(start),
      seconds: seconds(ticks),
    })),
    period: seconds(period),
    repeats,
    ease,
    spin,
    starts_off: startsOff,
  };
}

function areaOf(area: Area, level: Level): BakedArea {
  const zone = zoneSpecOf(area);
  return {
    ...namedOf(level, area.stage_object_id),
    ...worldBounds(shapeOf(area, level)),
    force: zone?.force ?? [0, 0],
    water: zone?.water ?? null,
    starts_off: zone?.startsOff ?? false,
  };
}

/** It starts from the blueprint, so an engine is given the very figures that Topple's simulation reads. */
export function bakeLevel(level: Level, sprites: LevelSprites): BakedLevel {
  const { id, name, hint, size, gravity, objects } = level.scene;
  const blueprint = blueprintOf(level);
  const { sling } = blueprint;
  const areas = objects.filter(isArea);
  return {
    format: 'topple-baked-level',
    version: '1.0',
    id: id ?? name,
    name,
    hint: hint ?? null,
    size,
    gravity,
    stars: starsInForce(level) ?? null,
    slingshot: sling && {
      ...namedOf(level, sling.id),
      position: sling.position,
      speed: sling.speed,
      projectiles: sling.birds.map((bird) => bird.id),
      category: layerMask(['birds']),
      mask: layerMask(PROJECTILE_MEETS),
    },
    bodies: blueprint.bodies.map((spec) => ({ ...namedOf(level, spec.id), ...bodyOf(spec, blueprint) })),
    joints: blueprint.joints.map((spec) => ({
      ...namedOf(level, spec.id),
      ...jointOf(withWheelFirst(spec)),
    })),
    movers: blueprint.movers.map(moverOf),
    zones: areas.filter(isZone).map((area) => areaOf(area, level)),
    areas: areas.filter((area): boolean => !isZone(area)).map((area) => areaOf(area, level)),
    goals: blueprint.goals.map((goal) => publicGoal(blueprint, goal)),
    stickmen: objects
      .filter(isStickman)
      .map((man) => ({ ...namedOf(level, man.stage_object_id), position: man.position })),
    groups: objects.filter(isGroup).map((group) => namedOf(level, group.stage_object_id)),
    ...sprites,
  };
}
