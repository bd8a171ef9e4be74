import type { Outline } from '../../math/outline.ts';
import type { Vec } from '../../math/vec.ts';
import type { JsonPath } from '../json.ts';
import { COLLISION_LAYERS, type Action, type SceneObject, type Stickman } from '../scene.ts';
import { traits, type Destination, type ObjectDefinition, type Reference } from './definition.ts';
import { transformPosition } from './placement.ts';

/** Units from the soles to the top of the head. */
export const STICKMAN_HEIGHT = 160;

const STICKMAN_OUTLINE: Outline = {
  type: 'polygon',
  points: [
    [-20, -STICKMAN_HEIGHT],
    [20, -STICKMAN_HEIGHT],
    [20, 0],
    [-20, 0],
  ],
};

export function isStickman(object: SceneObject | undefined): object is Stickman {
  return object?.type === 'stickman';
}

export function createStickman(id: string, position: Vec): Stickman {
  return { type: 'stickman', stage_object_id: id, position, facing: 'right', actions: [] };
}

/** The reference in an action at this path, in a stickman's queue or in a rule. */
export function actionReference(action: Action, at: JsonPath): Reference {
  return {
    path: [...at, 'object'],
    id: action.object,
    accepts: 'usable',
    onMissing: 'warn',
    noun: 'action',
    required: true,
    ignored: action.do !== 'use',
    spot: { path: [...at, 'spot'], name: action.spot },
  };
}

export function actionDestinations(action: Action | undefined, at: JsonPath): Destination[] {
  return action?.x === undefined ? [] : [{ path: [...at, 'x'], value: action.x }];
}

export const STICKMAN: ObjectDefinition<Stickman> = {
  traits: traits('snaps'),
  create: createStickman,
  label: () => 'Stickman',
  shape: ({ position }) => ({ position, rotation: 0, outline: STICKMAN_OUTLINE }),
  transform(stickman, by) {
    const placed = transformPosition(stickman, by);
    return by.mirror === 0 ? { ...placed, facing: placed.facing === 'left' ? 'right' : 'left' } : placed;
  },
  targetKinds: () => ['solid', 'mover', 'stickman'],
  actor: () => ({
    kind: 'stickman',
    layer: 'stickmen',
    collidesWith: COLLISION_LAYERS,
    motion: 'moving',
    pushable: true,
  }),
  references: ({ actions }) => actions.map((action, index) => actionReference(action, ['actions', index])),
  destinations: ({ actions }) =>
    actions.flatMap((action, index) => actionDestinations(action, ['actions', index])),
  exported: {
    layer: 'stickmen',
    settings: ({ facing, actions, takes_orders }) => ({
      facing,
      actions: JSON.stringify(actions),
      ...(takes_orders && { takes_orders }),
    }),
  },
};
