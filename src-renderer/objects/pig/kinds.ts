import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { isPig, withKind } from '../../../src-shared/model/objects/pig.ts';
import type { Level, Pig, PigKind } from '../../../src-shared/model/scene.ts';
import { changeSelected } from '../../editor/selection/edit-selection.ts';
import { moved } from '../../editor/tools/transform.ts';

/** Each selected target keeps its feet where they were. */
export function changeKind(kind: PigKind, level: Level): void {
  const feetOf = (pig: Pig): number => boundedShapeOf(pig, level).bounds.max[1];
  changeSelected('Kind', (object) => {
    if (!isPig(object)) return object;
    const changed = withKind(object, kind);
    return moved(changed, [0, feetOf(object) - feetOf(changed)]);
  });
}
