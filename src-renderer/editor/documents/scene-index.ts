import RBush, { type BBox } from 'rbush';
import { boxOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { boundedShapeOf, type BoundedShape } from '../../../src-shared/model/geometry.ts';
import { hierarchyOf, hasFlag } from '../../../src-shared/model/groups.ts';
import { endsOf } from '../../../src-shared/model/joint-edits.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { traitsOf } from '../../../src-shared/model/objects/index.ts';
import type { Assets, Catalogue, Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { NO_TUNING } from '../../../src-shared/model/tuning.ts';
import { assetIdOf } from '../../../src-shared/model/used-assets.ts';
import { artBounds, tierOf } from '../../drawing/objects/index.ts';
import { launcherImageBounds } from '../../drawing/slingshot.ts';

/** An object in the spatial index. Its box covers all of its artwork. */
export interface Entry extends BBox {
  object: SceneObject;
  /** What a joint holds, on which its shape and its picture depend. */
  ends: SceneObject[];
  shape: BoundedShape;
  art: Bounds;
  /** Its index in the level's objects. */
  place: number;
  /** These are true if set on the object or on any group that contains it, or on all that a joint holds. */
  hidden: boolean;
  locked: boolean;
}

/** With more changes than this, rebuilding the tree is quicker than updating it. */
const MOST_MENDED = 200;

const NO_ENDS: SceneObject[] = [];

const tree = new RBush<Entry>();
const listeners = new Set<(regions: Bounds[]) => void>();
let entries = new Map<string, Entry>();
let indexed: Catalogue & { objects: SceneObject[] } = { objects: [], assets: {}, tuning: NO_TUNING };

/** The launcher's image loads after its level is indexed, and can change with no edit to the level. */
let launcherBounds: Bounds | null = null;

function changedAssets(before: Assets, now: Assets): Set<string> {
  if (before === now) return new Set();
  return new Set(Object.keys({ ...before, ...now }).filter((id) => !sameData(before[id], now[id])));
}

/** Updates the index to match the level. Geometry is recomputed only for the objects that changed. */
export function indexLevel(level: Level): void {
  const {
    scene: { objects },
    assets,
    tuning,
  } = level;
  const launcherNow = launcherImageBounds();
  const isAllRedrawn = tuning !== indexed.tuning || !sameData(launcherNow, launcherBounds);
  if (objects === indexed.objects && assets === indexed.assets && !isAllRedrawn) return;
  launcherBounds = launcherNow;
  const hierarchy = hierarchyOf(objects);
  const redrawn = changedAssets(indexed.assets, assets);
  const [next, added, regions] = [new Map<string, Entry>(), [] as Entry[], [] as Bounds[]];
  let furthestPlace = -1;
  const isRedrawn = (object: SceneObject): boolean =>
    isAllRedrawn || (redrawn.size > 0 && redrawn.has(assetIdOf(object, tuning) ?? ''));
  const isFlagged = (object: SceneObject, ends: SceneObject[], flag: 'hidden' | 'locked'): boolean =>
    hasFlag(hierarchy, object, flag) ||
    (ends.length > 0 && ends.every((end) => hasFlag(hierarchy, end, flag)));

  objects.forEach((object, place) => {
    if (isGroup(object)) return;
    const ends = traitsOf(object).linked ? endsOf([object], objects) : NO_ENDS;
    const state = {
      object,
      ends,
      place,
      hidden: isFlagged(object, ends, 'hidden'),
      locked: isFlagged(object, ends, 'locked'),
    };
    const known = entries.get(object.stage_object_id);
    if (
      known &&
      sameData(known.object, object) &&
      sameData(known.ends, ends) &&
      !isRedrawn(object) &&
      !ends.some(isRedrawn)
    ) {
      // Detect reordering: of any two objects that swapped, one now follows an object that it used to precede.
      if (known.hidden !== state.hidden || known.place < furthestPlace) regions.push(known.art);
      furthestPlace = Math.max(furthestPlace, known.place);
      entries.delete(object.stage_object_id);
      next.set(object.stage_object_id, Object.assign(known, state));
      return;
    }
    const shape = boundedShapeOf(object, level);
    const art = artBounds(object, shape.bounds, level);
    added.push({ ...boxOf(art), ...state, shape, art });
    next.set(object.stage_object_id, added.at(-1)!);
  });

  const removed = [...entries.values()];
  if (removed.length + added.length > MOST_MENDED) tree.clear().load([...next.values()]);
  else {
    for (const entry of removed) tree.remove(entry);
    for (const entry of added) tree.insert(entry);
  }
  [entries, indexed] = [next, { objects, assets, tuning }];
  for (const { art } of [...removed, ...added]) regions.push(art);
  listeners.forEach((listener) => listener(regions));
}

/** Calls back with the regions of the world that need repainting, each time the index is updated. */
export function onRegionsChanged(listener: (regions: Bounds[]) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The objects whose artwork may reach into the area, back to front. Groups have none. */
export function entriesIn(level: Level, area: Bounds, wanted: (entry: Entry) => boolean): Entry[] {
  indexLevel(level);
  return tree
    .search(boxOf(area))
    .filter(wanted)
    .sort((a, b) => tierOf(a.object) - tierOf(b.object) || a.place - b.place);
}

export function entryFor(level: Level, id: string): Entry | undefined {
  indexLevel(level);
  return entries.get(id);
}
