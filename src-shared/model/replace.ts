import { outlineSize, type Outline } from '../math/outline.ts';
import { times, timesEach, type Vec } from '../math/vec.ts';
import { isBlock } from './artwork.ts';
import { findIn, type FindKind, type Query } from './find.ts';
import { hasFlag, hierarchyOf } from './groups.ts';
import { isJointEnd } from './joints.ts';
import { copyData, sameData } from './json.ts';
import { isJoint } from './objects/joint.ts';
import { isPig, pigEntryOf, pigOutline, withKind } from './objects/pig.ts';
import { STAND_IN } from './objects/placeholder.ts';
import { storable } from './objects/placement.ts';
import { assetOutline, isProp, materialOf } from './objects/prop.ts';
import { isSlingshot } from './objects/slingshot.ts';
import { findAsset, type Level, type Pig, type Prop, type Scene, type SceneObject } from './scene.ts';

export const REPLACE_KINDS = ['asset', 'material', 'bird', 'target'] as const satisfies FindKind[];

export type ReplaceKind = (typeof REPLACE_KINDS)[number];

export interface Replacement extends Query {
  by: ReplaceKind;
  to: string;
}

export interface Replaced {
  /** The same scene if nothing was replaced. */
  scene: Scene;
  ids: string[];
  /** Those that match, and were left alone. */
  locked: string[];
}

/** Six decimals keep the size of any prop to within a thousandth of a unit. */
const roundFactor = (factor: number): number => Math.round(factor * 1e6) / 1e6 || 1e-6;

/** The factors that give one outline the size of another. */
function stretchBetween(from: Outline, to: Outline): Vec {
  const [before, after] = [outlineSize(from), outlineSize(to)];
  return [before[0] / after[0], before[1] / after[1]];
}

function scaled(scale: Vec, stretch: Vec): Vec {
  const [x, y] = timesEach(scale, stretch);
  return [roundFactor(x), roundFactor(y)];
}

/** A block takes any material, so it keeps the one that was there. Any other prop brings its own. */
function withAsset(prop: Prop, assetId: string, { assets }: Level): Prop {
  const [old, asset] = [findAsset(assets, prop.asset_id), findAsset(assets, assetId)!];
  const stretch = stretchBetween(old ? assetOutline(old) : STAND_IN, assetOutline(asset));
  const hasOwnSpots = !sameData(prop.use_spots, old?.use_spots ?? []);
  return {
    ...prop,
    asset_id: assetId,
    scale: scaled(prop.scale, stretch),
    material: (isBlock(asset) && materialOf(prop, assets)) || asset.material,
    use_spots: hasOwnSpots
      ? prop.use_spots.map((spot) => ({
          ...spot,
          position: storable(timesEach(spot.position ?? [0, 0], [1 / stretch[0], 1 / stretch[1]])),
        }))
      : copyData(asset.use_spots),
  };
}

/** A target keeps its proportions, so only its height is kept, which is what holds a stack together. */
function withTarget(pig: Pig, kind: string, { assets, tuning }: Level): Pig {
  const changed = withKind(pig, kind);
  const [from, to] = [pig, changed].map((each) => pigOutline(pigEntryOf(each, tuning), assets));
  return { ...changed, scale: scaled(pig.scale, times([1, 1], stretchBetween(from!, to!)[1])) };
}

function replaced(object: SceneObject, { by, value, to }: Replacement, level: Level): SceneObject {
  if (by === 'bird' && isSlingshot(object))
    return { ...object, birds: object.birds.map((bird) => (bird === value ? to : bird)) };
  if (by === 'target' && isPig(object)) return withTarget(object, to, level);
  // A target whose shape is this prop has it from tuning.json, and not from the level.
  if (!isProp(object)) return object;
  return by === 'material' ? { ...object, material: to } : withAsset(object, to, level);
}

/** An anchor is in its object's frame before the scale, so it must shrink as the scale grows. */
function withAnchorsKept(before: SceneObject[], after: SceneObject[]): SceneObject[] {
  const [was, is] = [hierarchyOf(before).byId, hierarchyOf(after).byId];
  return after.map((object) => {
    if (!isJoint(object)) return object;
    return (['a', 'b'] as const).reduce((joint, end) => {
      const [anchor, old, now] = [
        joint[`anchor_${end}`],
        was.get(joint[end] ?? ''),
        is.get(joint[end] ?? ''),
      ];
      if (!anchor || !isJointEnd(old) || !isJointEnd(now) || sameData(old.scale, now.scale)) return joint;
      const shrink: Vec = [old.scale[0] / now.scale[0], old.scale[1] / now.scale[1]];
      return { ...joint, [`anchor_${end}`]: storable(timesEach(anchor, shrink)) };
    }, object);
  });
}

/** Replaces every match, or those among `only`, keeping each one's size and place. `level.assets` must have any new prop. */
export function replaceIn(level: Level, replacement: Replacement, only?: ReadonlySet<string>): Replaced {
  const { scene } = level;
  const hierarchy = hierarchyOf(scene.objects);
  const [changes, locked] = [new Map<SceneObject, SceneObject>(), [] as string[]];
  for (const object of replacement.value === replacement.to ? [] : findIn(level, replacement)) {
    const changed =
      only?.has(object.stage_object_id) === false ? object : replaced(object, replacement, level);
    if (changed === object) continue;
    if (hasFlag(hierarchy, object, 'locked')) locked.push(object.stage_object_id);
    else changes.set(object, changed);
  }
  if (changes.size === 0) return { scene, ids: [], locked };
  const objects = scene.objects.map((object) => changes.get(object) ?? object);
  return {
    scene: { ...scene, objects: withAnchorsKept(scene.objects, objects) },
    ids: [...changes.keys()].map((object) => object.stage_object_id),
    locked,
  };
}
