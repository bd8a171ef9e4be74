import type RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { toRadians } from '../../math/angle.ts';
import { reachOf } from '../../math/outline.ts';
import { toLocal } from '../../math/pose.ts';
import { length } from '../../math/vec.ts';
import { describeBody, describeColliders, type BodyDef } from './body-def.ts';
import { Body } from './body.ts';
import { toMetres, toUnits } from './engine.ts';
import type { BodyRecord } from './movement.ts';
import { coresOf } from './pieces.ts';

/**
 * Makes one engine body of several parts, and returns a `Body` for each. The engine's own fixed joints bend: ten planks
 * on them droop by 28 units. The first part's frame is the frame of the whole, and all have the world's gravity.
 */
export function createWelded(world: RAPIER.World, defs: BodyDef[]): Body[] {
  const first = defs[0]!;
  const whole = describeBody({ ...first, gravity: undefined, canTurn: true }).setAngularDamping(0);
  const engine = world.createRigidBody(whole);
  const placed = defs.map((def) => {
    const offset = { position: toLocal(first, def.position), rotation: def.rotation - first.rotation };
    const { x, y } = toMetres(offset.position);
    const colliders = describeColliders(def).map(
      (collider) =>
        world.createCollider(collider.setTranslation(x, y).setRotation(toRadians(offset.rotation)), engine)
          .handle,
    );
    return { def, offset, colliders };
  });
  engine.recomputeMassPropertiesFromColliders();
  const parts = placed.map(({ def, offset, colliders }) => {
    const record: BodyRecord = {
      handle: engine.handle,
      colliders,
      offset,
      radius: reachOf(def.outline) + length(toLocal(offset, toUnits(engine.localCom()))),
      cores: coresOf(def.outline) ?? [[0, 0]],
      looksAhead: 'no',
    };
    return new Body(world, record);
  });
  linkParts(parts);
  return parts;
}

/** Tells the bodies that share an engine body of each other. */
export function linkParts(bodies: (Body | null)[]): void {
  const byHandle = new Map<number, Body[]>();
  for (const body of bodies) {
    if (!body?.record.offset) continue;
    body.parts = byHandle.get(body.record.handle) ?? [];
    body.parts.push(body);
    byHandle.set(body.record.handle, body.parts);
  }
}
