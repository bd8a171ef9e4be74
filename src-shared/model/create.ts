import { createSlingshot, SLING_HEIGHT } from './objects/slingshot.ts';
import { createTerrain } from './objects/terrain.ts';
import type { Scene } from './scene.ts';

export { createArea } from './objects/area.ts';
export { createPig } from './objects/pig.ts';
export { BUILT_IN_PROPS, createProp } from './objects/prop.ts';
export { createSlingshot } from './objects/slingshot.ts';
export { createStickman } from './objects/stickman.ts';
export { createTerrain } from './objects/terrain.ts';

/** Ids are random, so that two people's additions merge. The host supplies the randomness. */
export type NewId = (prefix: string) => string;

export function idsFrom(randomUuid: () => string): NewId {
  return (prefix) => `${prefix}_${randomUuid().replaceAll('-', '').slice(0, 10)}`;
}

/** Flat ground and a loaded slingshot. */
export function createScene(name: string, newId: NewId): Scene {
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
      createSlingshot(newId('slingshot'), [300, groundTop - SLING_HEIGHT]),
    ],
  };
}
