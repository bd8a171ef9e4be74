import { toWorld } from '../../../src-shared/math/pose.ts';
import { timesEach, type Vec } from '../../../src-shared/math/vec.ts';
import { renameSpotUses } from '../../../src-shared/model/references.ts';
import type { Prop, UseSpot } from '../../../src-shared/model/scene.ts';
import { spotsOf, type Spot } from '../../../src-shared/model/use-spots.ts';
import { changingReferences, edit, replacing } from '../../editor/documents/edits.ts';

export function spotPoint(prop: Prop, { position }: Spot): Vec {
  return toWorld(prop, timesEach(position, prop.scale));
}

/** The spots with their default names written out, so that removing one does not rename those after it. */
export function namedSpots(prop: Prop): UseSpot[] {
  return spotsOf(prop).map((spot, index) => ({ ...prop.use_spots[index], ...spot }));
}

export function changeSpot(prop: Prop, index: number, changes: UseSpot): Prop {
  const spots = namedSpots(prop);
  return { ...prop, use_spots: spots.with(index, { ...spots[index], ...changes }) };
}

/** The actions and rules that use the spot follow it to its new name. */
export function renameSpot(prop: Prop, index: number, name: string): void {
  const renamed = new Map([[spotsOf(prop)[index]!.name, name]]);
  edit('Rename use spot', (draft) => {
    replacing([changeSpot(prop, index, { name })])(draft);
    changingReferences((holder) => renameSpotUses(holder, new Set([prop.stage_object_id]), renamed))(draft);
  });
}
