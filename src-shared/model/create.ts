import { createSlingshot, SLING_HEIGHT } from './objects/slingshot.ts';
import { createTerrain } from './objects/terrain.ts';
import type { Scene } from './scene.ts';
import { NO_TUNING } from './tuning.ts';

/** Ids are random, so that two people's additions merge. The host supplies the randomness. */
export type NewId = (prefix: string) => string;

export function idsFrom(randomUuid: () => string): NewId {
  return (prefix) => `${prefix}_${randomUuid().replaceAll('-', '').slice(0, 10)}`;
}

/** Flat ground and a loaded slingshot. */
export function createScene(name: string, newId: NewId, tuning = NO_TUNING): Scene {
  const [width, height, groundTop] = [2400, 1080, 1000];
  return {
    version: '1.4',
    id: newId('level'),
    name,
    size: [width, height],
    gravity: [0, 1200],
    rules: [],
    objects: [
      createTerrain(newId('terrain'), [
        [0, groundTop],
        [width, groundTop],
        [width, height],
        [0, height],
      ]),
      createSlingshot(newId('slingshot'), [300, groundTop - SLING_HEIGHT], tuning),
    ],
  };
}
