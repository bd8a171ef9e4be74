import type { Terrain } from '../../model/scene.ts';
import { inert } from '../body-spec.ts';
import { bodyBasics, type Compiler } from './compiler.ts';

export const compileTerrain: Compiler<Terrain> = (terrain, context) => ({
  body: {
    ...bodyBasics(terrain, context),
    ...inert(1, terrain.friction, 0),
    kind: 'terrain',
  },
});
