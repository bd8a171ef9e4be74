import { toWorld, type Pose } from '../../../src-shared/math/pose.ts';
import { WORLD_FRAME } from '../../../src-shared/model/joints.ts';
import type { Picture } from '../../../src-shared/sprites.ts';
import type { BakedLevel } from './format.ts';

export interface PlacedPicture extends Picture {
  inWorld: Pose;
}

/** All that a level shows, from its backdrop to its frontmost picture. */
export function placedPictures({ backdrop, pictures, bodies }: BakedLevel): PlacedPicture[] {
  const byId = new Map<string | null, Pose>(bodies.map((body) => [body.id, body]));
  return [backdrop, ...pictures].map((picture) => {
    const frame = byId.get(picture.follows) ?? WORLD_FRAME;
    const inWorld = {
      position: toWorld(frame, picture.position),
      rotation: frame.rotation + picture.rotation,
    };
    return { ...picture, inWorld };
  });
}
