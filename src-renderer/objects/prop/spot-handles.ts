import { toLocal } from '../../../src-shared/math/pose.ts';
import { roundPair } from '../../../src-shared/math/scalar.ts';
import { add, timesEach, type Vec } from '../../../src-shared/math/vec.ts';
import type { Prop } from '../../../src-shared/model/generated/documents.ts';
import { spotsOf } from '../../../src-shared/model/use-spots.ts';
import { THEME } from '../../drawing/theme.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import type { HandleLook, ObjectHandle } from '../../editor/tools/handle.ts';
import { changeSpot, spotPoint } from './use-spots.ts';

/** Turned to stand on a corner, as a diamond. */
const SPOT: HandleLook = {
  shape: 'square',
  radius: 5,
  fill: THEME.behaviours.spot,
  stroke: '#ffffff',
  strokeWidth: 1.5,
};

export function spotHandles(authored: Prop): ObjectHandle[] {
  const prop = asShown(authored);
  return spotsOf(prop).map((spot, index) => {
    const point = spotPoint(prop, spot);
    const moved = (shift: Vec): Prop => {
      const local = toLocal(prop, add(point, shift)).map(Math.round) as Vec;
      return changeSpot(prop, index, {
        position: roundPair(timesEach(local, [1 / prop.scale[0], 1 / prop.scale[1]])),
      });
    };
    return { point, rotation: 45, look: SPOT, reach: 6.5, drag: { label: 'Move use spot', moved } };
  });
}
