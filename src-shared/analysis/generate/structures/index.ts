import type { Structure } from '../site.ts';
import { balloon, crane, footbridge, trapdoor } from './contraptions.ts';
import {
  aqueduct,
  archipelago,
  bridge,
  bunker,
  grotto,
  island,
  overhang,
  terraces,
  well,
} from './earthworks.ts';
import { barn, castle, depot, henge, house, pyramid, rampart, temple } from './houses.ts';
import { boulder, deadfall, dominoes, ship, train } from './machines.ts';
import { funnel, giant, pagoda, perches, scales, stilts, tower, twins } from './towers.ts';

export const STRUCTURES = {
  aqueduct,
  archipelago,
  balloon,
  barn,
  boulder,
  bridge,
  bunker,
  castle,
  crane,
  deadfall,
  depot,
  dominoes,
  footbridge,
  funnel,
  giant,
  grotto,
  henge,
  house,
  island,
  overhang,
  pagoda,
  perches,
  pyramid,
  rampart,
  scales,
  ship,
  stilts,
  temple,
  terraces,
  tower,
  train,
  trapdoor,
  twins,
  well,
} satisfies Record<string, Structure>;

export type StructureKind = keyof typeof STRUCTURES;
