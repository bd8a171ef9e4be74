import { edgesOf, type Segment } from '../../../src-shared/math/polygon.ts';
import { distance, mix, type Vec } from '../../../src-shared/math/vec.ts';
import { THEME } from '../../drawing/theme.ts';
import { pixels } from '../../editor/stage/camera.ts';
import type { Handle, HandleLook } from '../../editor/tools/handle.ts';
import { SQUARE_HANDLE } from '../../editor/tools/selection-handles.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import { CORNER_REACH } from './terrain-tool.ts';

const BLUE = THEME.stage.selection;

const CORNER: HandleLook = { ...SQUARE_HANDLE, radius: 4 };
const CHOSEN_CORNER: HandleLook = { ...SQUARE_HANDLE, radius: 5.5, fill: BLUE, stroke: '#ffffff' };
const MIDDLE: HandleLook = { shape: 'circle', radius: 3, fill: BLUE, stroke: '#ffffff', strokeWidth: 1 };

/** Pixels. A shorter edge shows no handle in its middle. */
const ROOM_FOR_A_MIDDLE = 40;

/** `at` is the corner's index. A press on an edge makes a new corner, which will have that index. */
export interface CornerHandle extends Handle {
  at: number;
}

export function cornerHandles(points: Vec[]): CornerHandle[] {
  const { corner } = useFeedback.getState();
  return points.map((point, at) => ({
    point,
    at,
    reach: CORNER_REACH,
    look: at === corner ? CHOSEN_CORNER : CORNER,
  }));
}

/** One on each edge: in its middle, unless `place` says otherwise. */
export function edgeHandles(
  points: Vec[],
  place = (edge: Segment): Vec => mix(...edge, 0.5),
): CornerHandle[] {
  return edgesOf(points).map((edge, index) => ({
    point: place(edge),
    at: index + 1,
    reach: CORNER_REACH,
    look: MIDDLE,
  }));
}

export function shownHandles(points: Vec[]): Handle[] {
  const hasRoom = ({ at }: CornerHandle): boolean =>
    distance(points[at - 1]!, points[at % points.length]!) > pixels(ROOM_FOR_A_MIDDLE);
  return [...edgeHandles(points).filter(hasRoom), ...cornerHandles(points)];
}
