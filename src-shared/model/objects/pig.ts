import { scaleOutline, type Outline } from '../../math/outline.ts';
import { times, type Vec } from '../../math/vec.ts';
import { BUILT_IN_PIGS, PIG_SIZES } from '../built-in-cast.ts';
import {
  COLLISION_LAYERS,
  findAsset,
  type Assets,
  type Pig,
  type PigKind,
  type PigSize,
  type SceneObject,
  type TuningOverrides,
} from '../scene.ts';
import { entryOf, isDefined, type PigEntry } from '../tuning.ts';
import { traits, type ObjectDefinition } from './definition.ts';
import { transformPose } from './placement.ts';
import { assetOutline } from './prop.ts';

/** As built in. A project may change them, so use `pigOutline` for a pig that is in a level. */
export const PIG_WIDTH: Record<PigSize, number> = {
  small: BUILT_IN_PIGS.small.width,
  medium: BUILT_IN_PIGS.medium.width,
  large: BUILT_IN_PIGS.large.width,
};

/** Flat on top and below, one unit across. */
const OCTAGON = ((edge: number): Vec[] => [
  [-edge, -0.5],
  [edge, -0.5],
  [0.5, -edge],
  [0.5, edge],
  [edge, 0.5],
  [-edge, 0.5],
  [-0.5, edge],
  [-0.5, -edge],
])((Math.SQRT2 - 1) / 2);

export function octagon(width: number): Vec[] {
  return OCTAGON.map((point) => times(point, width));
}

export function isPig(object: SceneObject | undefined): object is Pig {
  return object?.type === 'pig';
}

/** A built-in kind is written as a `size`, which every version of the format has. */
export function withKind({ kind: _old, ...pig }: Pig, kind: PigKind): Pig {
  const size = PIG_SIZES.find((builtIn) => builtIn === kind);
  return size ? { ...pig, size } : { ...pig, size: 'medium', kind };
}

export function createPig(id: string, kind: PigKind, position: Vec): Pig {
  return withKind(
    { type: 'pig', stage_object_id: id, position, rotation: 0, scale: [1, 1], size: 'medium' },
    kind,
  );
}

/** A pig whose `kind` is not defined plays as its size. */
export function pigEntryOf({ kind, size }: Pick<Pig, 'kind' | 'size'>, tuning: TuningOverrides): PigEntry {
  return entryOf(tuning, 'pigs', kind !== undefined && isDefined(tuning, 'pigs', kind) ? kind : size);
}

/** Before any scale. */
export function pigOutline({ prop, width }: PigEntry, assets: Assets): Outline {
  const asset = prop === null ? undefined : findAsset(assets, prop);
  return asset ? assetOutline(asset) : { type: 'polygon', points: octagon(width) };
}

export const PIG: ObjectDefinition<Pig> = {
  traits: traits('rotates', 'resizes', 'proportional', 'snaps'),
  create: (id, at) => createPig(id, 'medium', at),
  label: (pig, { tuning }) => pigEntryOf(pig, tuning).name,
  shape: (pig, { assets, tuning }) => ({
    position: pig.position,
    rotation: pig.rotation,
    outline: scaleOutline(pigOutline(pigEntryOf(pig, tuning), assets), pig.scale),
  }),
  castNames: ({ kind, size }) => [
    { group: 'pigs', id: kind ?? size, path: [kind === undefined ? 'size' : 'kind'] },
  ],
  assetId: (pig, tuning) => pigEntryOf(pig, tuning).prop ?? undefined,
  transform: transformPose,
  targetKinds: () => ['solid', 'mover', 'collectable', 'movement_target', 'joint_end'],
  actor: () => ({
    kind: 'pig',
    layer: 'props',
    collidesWith: COLLISION_LAYERS,
    motion: 'moving',
    pushable: true,
  }),
  exported: {
    layer: 'pigs',
    settings: ({ size, kind, gravity_scale, mass, hit_points }) => ({
      size,
      kind,
      gravity_scale,
      mass,
      hit_points,
    }),
  },
};
