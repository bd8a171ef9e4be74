import { original } from 'immer';
import { copyData, sameData } from '../../../src-shared/model/json.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import { renameSpotUses } from '../../../src-shared/model/references.ts';
import type { Prop, PropAsset } from '../../../src-shared/model/scene.ts';
import { renamedSpots } from '../../../src-shared/model/use-spots.ts';
import { changingReferences } from '../../editor/documents/edits.ts';
import type { SceneMutation } from '../../editor/documents/scene-patches.ts';

type Defaults = Pick<PropAsset, 'material' | 'use_spots'>;

export function sameDefaults(a: Defaults, b: Defaults): boolean {
  return a.material === b.material && sameData(a.use_spots, b.use_spots);
}

/**
 * Updates placements after their prop is edited. They hold copies of its material and use spots: those that still match
 * the old prop get the new values, and those that a designer changed are kept. References to a renamed spot are
 * updated.
 */
export function following(from: string, to: string, before: Defaults, after: Defaults): SceneMutation {
  const followed = (prop: Prop): Prop => ({
    ...prop,
    asset_id: to,
    ...(prop.material === before.material && { material: after.material }),
    ...(sameData(prop.use_spots, before.use_spots) && { use_spots: copyData(after.use_spots) }),
  });
  const renamed = renamedSpots(before, after);
  return (draft) => {
    const followers = new Set<string>();
    original(draft.scene).objects.forEach((object, index) => {
      if (!isProp(object) || object.asset_id !== from) return;
      draft.scene.objects[index] = followed(object);
      if (sameData(object.use_spots, before.use_spots)) followers.add(object.stage_object_id);
    });
    if (renamed.size > 0) changingReferences((holder) => renameSpotUses(holder, followers, renamed))(draft);
  };
}
