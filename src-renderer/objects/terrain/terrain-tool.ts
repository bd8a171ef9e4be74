import { boundsOf, cornersOf } from '../../../src-shared/math/bounds.ts';
import { polygonFault, withoutRepeats } from '../../../src-shared/math/polygon.ts';
import { roundPair } from '../../../src-shared/math/scalar.ts';
import { add, distance, type Vec } from '../../../src-shared/math/vec.ts';
import { createTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { Scene, Terrain } from '../../../src-shared/model/scene.ts';
import { adding, edit, newId } from '../../editor/documents/edits.ts';
import { record, ValueChange } from '../../editor/documents/history.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { memoLast } from '../../editor/memo.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { snapperFor } from '../../editor/tools/snapping.ts';
import { chooseTool, TERRAIN_OUTLINE, useFeedback } from '../../editor/tools/tool-state.ts';
import { clickOrDrag, type Gesture, type Pointer, type Tool } from '../../editor/tools/tool.ts';
import { notify } from '../../ui/notices.ts';

/** Pixels within which a click lands on a corner. */
export const CORNER_REACH = 8;

function snapped(pointer: Pointer): Vec {
  const { shift } = snapperFor(currentLevel()!, [])({ min: pointer.world, max: pointer.world }, pointer);
  return roundPair(add(pointer.world, shift));
}

const showCorners = (corners: Vec[]): void => useFeedback.setState({ corners });

function setCorners(label: string, corners: Vec[]): void {
  const change = new ValueChange(
    { subject: TERRAIN_OUTLINE, set: showCorners },
    useFeedback.getState().corners,
    corners,
  );
  showCorners(corners);
  record(label, [change], { keepsRedo: true });
}

const terrainOf = (corners: Vec[]): Terrain => createTerrain(newId('terrain'), withoutRepeats(corners));

/** An invalid outline stays on the stage, so that it can be fixed. */
function finish(corners: Vec[]): boolean {
  const fault = polygonFault(corners);
  if (fault) {
    notify(`The outline ${fault}. Undo takes back a corner, and Escape starts over.`, 'error');
    return false;
  }
  edit('Draw terrain', adding([terrainOf(corners)]));
  chooseTool('select');
  return true;
}

/** Fewer than three corners enclose nothing, and do not count as unsaved work. */
export const hasOutline = (): boolean => useFeedback.getState().corners.length >= 3;

/** Finishes a valid outline before a command that would discard it, or leave it out of what it saves or runs. */
export function finishTerrain(): void {
  const { corners } = useFeedback.getState();
  if (hasOutline() && !polygonFault(corners)) finish(corners);
}

/** If the outline is invalid, shows why and returns false. */
export function finishTerrainOrExplain(): boolean {
  return !hasOutline() || finish(useFeedback.getState().corners);
}

const sceneWith = memoLast((scene: Scene, corners: Vec[]): Scene =>
  polygonFault(corners) ? scene : { ...scene, objects: [...scene.objects, terrainOf(corners)] },
);

/** The scene with the unfinished outline added, for a recovery copy. An invalid outline is left out. */
export const withOutline = (scene: Scene): Scene => sceneWith(scene, useFeedback.getState().corners);

/** A click on the first corner closes the outline. So does one on the last, which is what a double click is. */
function placeCorner(pointer: Pointer): void {
  const { corners } = useFeedback.getState();
  const corner = snapped(pointer);
  const isOn = (other: Vec | undefined): boolean =>
    other !== undefined &&
    Math.min(distance(other, pointer.world), distance(other, corner)) <= pixels(CORNER_REACH);
  if (!isOn(corners[0]) && !isOn(corners.at(-1))) setCorners('Place a corner', [...corners, corner]);
  else if (corners.length >= 3) finish(corners);
}

function dragRectangle(press: Pointer): Gesture {
  const start = snapped(press);
  const clear = (): void => showCorners([]);
  return {
    move: (pointer) =>
      useFeedback.setState({ corners: cornersOf(boundsOf([start, snapped(pointer)])), nextCorner: null }),
    end: () => finish(useFeedback.getState().corners) || clear(),
    cancel: clear,
  };
}

export const terrainTool: Tool = {
  hint: 'Click each corner, then press Enter or click the first one. Or drag out a rectangle.',
  finish: finishTerrain,

  hover: (pointer) => useFeedback.setState({ cursor: 'crosshair', nextCorner: snapped(pointer) }),

  press(press) {
    if (useFeedback.getState().corners.length === 0)
      return clickOrDrag(
        press,
        () => placeCorner(press),
        () => dragRectangle(press),
      );
    return { move: (pointer) => terrainTool.hover(pointer), end: placeCorner };
  },

  key(key) {
    const { corners } = useFeedback.getState();
    if (corners.length === 0) return false;
    if (key === 'Enter') finish(corners);
    else if (key === 'Backspace' || key === 'Delete') setCorners('Take back a corner', corners.slice(0, -1));
    else if (key === 'Escape') setCorners('Start the outline over', []);
    else return false;
    return true;
  },
};
