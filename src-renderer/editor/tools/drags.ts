import { heading, wrapDegrees } from '../../../src-shared/math/angle.ts';
import { boundsOf, shiftBounds } from '../../../src-shared/math/bounds.ts';
import { toLocal, toWorld } from '../../../src-shared/math/pose.ts';
import { add, distance, subtract, timesEach, type Vec } from '../../../src-shared/math/vec.ts';
import { traitsOf } from '../../../src-shared/model/objects/index.ts';
import { MIN_SIZE } from '../../../src-shared/model/objects/placement.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { addObjects, copiesOf } from '../documents/additions.ts';
import { edit, select } from '../documents/edits.ts';
import { currentSelection } from '../documents/workspace.ts';
import { idsOf } from '../selection/selection.ts';
import { applying } from './apply-moves.ts';
import { startDragPreview } from './drag-preview.ts';
import { shiftInside } from './inside-world.ts';
import { objectsIn, pickerFor } from './picking.ts';
import { GRID_STEP, snapperFor, snapsWith } from './snapping.ts';
import { useFeedback } from './tool-state.ts';
import type { Gesture, Pointer } from './tool.ts';
import {
  boundsOfAll,
  carried,
  frameOf,
  keepsProportions,
  measuredAmong,
  movedAll,
  rotatedAll,
  stretchedAll,
  type ObjectMove,
} from './transform.ts';

/** Degrees. */
const ROTATION_STEP = 15;

/** With Alt it drags copies, which stop at the edge of the world. Shift keeps to one axis. */
export function dragToMove(level: Level, objects: SceneObject[], press: Pointer): Gesture {
  const lifted = press.alt ? [] : objects;
  const dragPreview = startDragPreview(lifted);
  const snap = snapperFor(level, idsOf(lifted));
  const bounds = boundsOfAll(objects, level);
  let travel: Vec = [0, 0];
  return {
    move(pointer) {
      const raw = subtract(pointer.world, press.world);
      const free: Vec = !pointer.shift ? [1, 1] : Math.abs(raw[0]) > Math.abs(raw[1]) ? [1, 0] : [0, 1];
      const wanted = timesEach(raw, free);
      const { shift, guides } = snap(shiftBounds(bounds, wanted), pointer);
      const snapped = add(wanted, timesEach(shift, free));
      travel = press.alt ? shiftInside(bounds, snapped, level.scene.size) : snapped;
      if (press.alt) dragPreview.show(objects, travel);
      else dragPreview.showShift(travel);
      useFeedback.setState({ guides: distance(travel, snapped) === 0 ? guides : [] });
    },
    end() {
      if (press.alt) addObjects('Duplicate', carried(copiesOf(objects), travel));
      else edit('Move', applying([movedAll(objects, travel)]));
    },
  };
}

export function dragToRotate(level: Level, objects: SceneObject[], press: Pointer): Gesture {
  const dragPreview = startDragPreview(objects);
  const { position: pivot, rotation: start } = frameOf(objects, level);
  let turned: ObjectMove = { objects: [] };
  return {
    move(pointer) {
      const free = start + heading(subtract(pointer.world, pivot)) - heading(subtract(press.world, pivot));
      const step = pointer.shift ? ROTATION_STEP : snapsWith(pointer) ? 1 : 0.1;
      const angle = wrapDegrees(Math.round(free / step) * step);
      turned = rotatedAll(objects, pivot, angle - start);
      dragPreview.showMove(turned);
      useFeedback.setState({ readout: `${Number(angle.toFixed(1))}°` });
    },
    end: () => edit('Rotate', applying([turned])),
  };
}

/** The opposite side stays put. Shift keeps the proportions, and so does a corner handle on pigs. */
export function dragToResize(level: Level, objects: SceneObject[], side: Vec, press: Pointer): Gesture {
  const dragPreview = startDragPreview(objects);
  const frame = frameOf(objects, level);
  const snap = snapperFor(level, idsOf(objects));
  const half = timesEach(timesEach(frame.size, side), [0.5, 0.5]);
  const origin = { position: toWorld(frame, timesEach(half, [-1, -1])), rotation: frame.rotation };
  const upright = Math.abs(wrapDegrees(frame.rotation * 4)) < 1;
  const isCorner = side[0] !== 0 && side[1] !== 0;
  const proportional =
    keepsProportions(objects, frame, level) ||
    (isCorner && measuredAmong(objects).every((object) => traitsOf(object).proportional));
  let stretched: ObjectMove = { objects: [] };
  return {
    move(pointer) {
      const dragged = add(toWorld(frame, half), subtract(pointer.world, press.world));
      const { shift, guides } = upright
        ? snap({ min: dragged, max: dragged }, pointer)
        : { shift: [0, 0] as Vec, guides: [] };
      const reach = timesEach(toLocal(origin, add(dragged, shift)), side);
      const step = !upright && snapsWith(pointer) ? GRID_STEP : 0.001;
      const factorOn = (axis: 0 | 1): number =>
        Math.max(MIN_SIZE, Math.round(reach[axis] / step) * step) / frame.size[axis];
      const largest = Math.max(...([0, 1] as const).filter((axis) => side[axis] !== 0).map(factorOn));
      const factors = ([0, 1] as const).map((axis) =>
        proportional || pointer.shift ? largest : side[axis] === 0 ? 1 : factorOn(axis),
      ) as Vec;
      stretched = stretchedAll(objects, origin, factors);
      dragPreview.showMove(stretched);
      useFeedback.setState({ guides, readout: timesEach(frame.size, factors).map(Math.round).join(' × ') });
    },
    end: () => edit('Resize', applying([stretched])),
  };
}

export function dragMarquee(level: Level, press: Pointer): Gesture {
  const before = currentSelection();
  const pick = pickerFor(level, before);
  let ids = before;
  return {
    move(pointer) {
      const bounds = boundsOf([press.world, pointer.world]);
      ids = [...new Set([...(press.shift ? before : []), ...objectsIn(level, bounds).map(pick)])];
      useFeedback.setState({ marquee: { bounds, ids } });
    },
    end: () => select(ids),
  };
}
