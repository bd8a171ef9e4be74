import { boundsOf, boundsOverlap, grow } from '../../../src-shared/math/bounds.ts';
import { add, distance, mix, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import type { Level, Prop } from '../../../src-shared/model/scene.ts';
import { THEME } from '../../drawing/theme.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import type { HandleLook, ObjectHandle } from '../../editor/tools/handle.ts';
import { pinAt } from '../../editor/tools/routes.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import type { Pointer } from '../../editor/tools/tool.ts';
import { stopsOf, trackOf, withStops } from './paths.ts';
import { snapStop } from './snap-stop.ts';
import { chooseStop, deleteStop, insertStop, MOST_STOPS, useChosenStop } from './stops.ts';

const MIDDLE: HandleLook = {
  shape: 'circle',
  radius: 4,
  fill: '#ffffff',
  stroke: THEME.behaviours.route,
  strokeWidth: 2,
};

/** Pixels. A shorter stretch of a path has no handle in its middle. */
const ROOM_FOR_A_MIDDLE = 60;

/** Pixels around the prop that are left to its own handles, the farthest of which turns it. */
const CLEARANCE = 44;

/** The prop with the stop at `index` of `stops` dragged by `shift`. */
function dragged(level: Level, prop: Prop, stops: Vec[], index: number, shift: Vec, pointer: Pointer): Prop {
  const neighbours = [stops[index - 1]!, stops[(index + 1) % stops.length]!];
  const { point, guides } = snapStop(level, prop, add(stops[index]!, shift), neighbours, pointer);
  useFeedback.setState({ guides, readout: point.map(Math.round).join(', ') });
  return withStops(prop, stops.with(index, point));
}

function stopPins(prop: Prop, level: Level): ObjectHandle[] {
  const stops = stopsOf(prop);
  const chosen = useChosenStop.getState().index;
  const pinOf = (stop: Vec, index: number): ObjectHandle => ({
    ...pinAt(stop, String(index + 1), index === chosen ? THEME.stage.selection : undefined),
    drag: {
      label: 'Move stop',
      moved: (shift, pointer) => dragged(level, prop, stops, index, shift, pointer),
    },
    click: ({ alt }) => (alt ? deleteStop(prop, index) : chooseStop(index)),
  });
  return stops.map(pinOf).slice(1);
}

/** A dot in the middle of each stretch, which becomes a stop when it is clicked or dragged. */
function middleHandles(prop: Prop, level: Level): ObjectHandle[] {
  const [stops, track] = [stopsOf(prop), trackOf(prop)];
  if (stops.length >= MOST_STOPS) return [];
  const body = grow(boundedShapeOf(prop, level).bounds, pixels(CLEARANCE));
  return track.slice(1).flatMap((to, before): ObjectHandle[] => {
    const [point, index] = [mix(track[before]!, to, 0.5), before + 1];
    if (distance(point, to) < pixels(ROOM_FOR_A_MIDDLE / 2) || boundsOverlap(body, boundsOf([point])))
      return [];
    const moved = (shift: Vec, pointer: Pointer): Prop =>
      dragged(level, prop, stops.toSpliced(index, 0, point), index, shift, pointer);
    const click = (): void => insertStop(prop, index, point);
    return [{ point, reach: 8, look: MIDDLE, drag: { label: 'Add stop', moved }, click }];
  });
}

export function pathHandles(authored: Prop, level: Level, alone: boolean): ObjectHandle[] {
  const prop = asShown(authored);
  return [...(alone && prop === authored ? middleHandles(prop, level) : []), ...stopPins(prop, level)];
}
