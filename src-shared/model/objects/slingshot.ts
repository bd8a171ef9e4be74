import type { Outline } from '../../math/outline.ts';
import type { Vec } from '../../math/vec.ts';
import { capitalised, nounsOf } from '../nouns.ts';
import { COLLISION_LAYERS, type SceneObject, type Slingshot, type TuningOverrides } from '../scene.ts';
import { entryOf, NO_TUNING, offeredInPlaceOf, type Bird } from '../tuning.ts';
import { traits, type ObjectDefinition } from './definition.ts';
import { transformPosition } from './placement.ts';

/** From the resting bird down to the foot of the slingshot, in units. */
export const SLING_HEIGHT = 140;

const SLING_OUTLINE: Outline = {
  type: 'polygon',
  points: [
    [-34, -24],
    [34, -24],
    [34, 30],
    [12, 70],
    [12, SLING_HEIGHT],
    [-12, SLING_HEIGHT],
    [-12, 70],
    [-34, 30],
  ],
};

export function isSlingshot(object: SceneObject | undefined): object is Slingshot {
  return object?.type === 'slingshot';
}

export function createSlingshot(id: string, position: Vec, tuning = NO_TUNING): Slingshot {
  const bird = offeredInPlaceOf(tuning, 'birds');
  return { type: 'slingshot', stage_object_id: id, position, birds: [bird, bird, bird] };
}

/** In firing order. */
export function birdsOf({ birds }: Slingshot, tuning: TuningOverrides): Bird[] {
  return birds.map((kind) => entryOf(tuning, 'birds', kind));
}

export const SLINGSHOT: ObjectDefinition<Slingshot> = {
  traits: traits('single'),
  create: createSlingshot,
  label: (_, catalogue) => capitalised(nounsOf(catalogue).launcher.one),
  shape: ({ position }) => ({ position, rotation: 0, outline: SLING_OUTLINE }),
  transform: transformPosition,
  targetKinds: () => [],
  castNames: ({ birds }) => birds.map((id, index) => ({ group: 'birds', id, path: ['birds', index] })),
  // Nothing touches the slingshot itself, so this describes its birds.
  actor: () => ({
    kind: 'bird',
    layer: 'birds',
    collidesWith: COLLISION_LAYERS,
    motion: 'moving',
    pushable: true,
  }),
  exported: { layer: 'slingshot', point: true, settings: ({ birds }) => ({ birds: birds.join(',') }) },
};
