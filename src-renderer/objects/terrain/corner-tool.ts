import { boundsOf } from '../../../src-shared/math/bounds.ts';
import { edgesOf, nearestOnSegment, polygonFault } from '../../../src-shared/math/polygon.ts';
import { add, mix, subtract, type Vec } from '../../../src-shared/math/vec.ts';
import { storable } from '../../../src-shared/model/objects/placement.ts';
import type { Terrain } from '../../../src-shared/model/scene.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { startDragPreview } from '../../editor/tools/drag-preview.ts';
import { selectTool } from '../../editor/tools/select-tool.ts';
import { snapperFor } from '../../editor/tools/snapping.ts';
import { chooseTool, useFeedback } from '../../editor/tools/tool-state.ts';
import {
  clickOrDrag,
  nearestWithin,
  type Gesture,
  type Pointer,
  type Tool,
} from '../../editor/tools/tool.ts';
import { deleteCorner, hasChosenCorner, nudgeCorner, reshapableTerrain, reshape } from './corners.ts';
import { CORNER_REACH } from './terrain-tool.ts';

/** The corner that a press grabs. A press on an edge makes a new corner, which `points` then includes. */
interface Hold {
  points: Vec[];
  at: number;
  isNew: boolean;
}

function holdAt({ points }: Terrain, world: Vec): Hold | undefined {
  const corner = nearestWithin(points, world, pixels(CORNER_REACH));
  if (corner >= 0) return { points, at: corner, isNew: false };
  const edges = edgesOf(points);
  const [middles, feet] = [
    edges.map((edge) => mix(...edge, 0.5)),
    edges.map((edge) => nearestOnSegment(edge, world)),
  ];
  for (const places of [middles, feet]) {
    const edge = nearestWithin(places, world, pixels(CORNER_REACH));
    if (edge >= 0) return { points: points.toSpliced(edge + 1, 0, places[edge]!), at: edge + 1, isNew: true };
  }
  return undefined;
}

/** An outline that crosses itself is shown in red, and releasing it leaves the terrain unchanged. */
function dragCorner(terrain: Terrain, { points, at, isNew }: Hold, press: Pointer): Gesture {
  const dragPreview = startDragPreview([terrain]);
  const neighbours = [points.at(at - 1)!, points[(at + 1) % points.length]!].map((point) =>
    boundsOf([point]),
  );
  const snap = snapperFor(currentLevel()!, [terrain.stage_object_id], neighbours);
  const clear = (): void => useFeedback.setState({ corners: [], corner: null });
  let outline = points;
  return {
    move(pointer) {
      const wanted = add(points[at]!, subtract(pointer.world, press.world));
      const { shift, guides } = snap(boundsOf([wanted]), pointer);
      outline = points.with(at, storable(add(wanted, shift)));
      const faulty = polygonFault(outline) !== null;
      dragPreview.show([faulty ? terrain : { ...terrain, points: outline }]);
      useFeedback.setState({
        guides,
        nextCorner: null,
        corners: faulty ? outline : [],
        corner: faulty ? null : at,
        readout: outline[at]!.map(Math.round).join(', '),
      });
    },
    end() {
      clear();
      reshape(isNew ? 'Add corner' : 'Move corner', outline, at);
    },
    cancel: clear,
  };
}

export const cornerTool: Tool = {
  hint: 'Drag a corner or an edge. Alt-click removes a corner, and Escape finishes.',

  nudge(shift) {
    if (!hasChosenCorner()) return false;
    nudgeCorner(shift);
    return true;
  },

  hover({ world }) {
    const hold = holdAt(reshapableTerrain()!, world);
    useFeedback.setState({
      cursor: !hold ? 'default' : hold.isNew ? 'copy' : 'move',
      nextCorner: hold?.isNew ? hold.points[hold.at]! : null,
    });
  },

  press(press) {
    const terrain = reshapableTerrain()!;
    const hold = holdAt(terrain, press.world);
    if (!hold) {
      chooseTool('select');
      return selectTool.press(press);
    }
    const click = (): void => {
      if (hold.isNew) return reshape('Add corner', hold.points, hold.at);
      useFeedback.setState({ corner: hold.at });
      if (press.alt) deleteCorner();
    };
    return clickOrDrag(press, click, () => dragCorner(terrain, hold, press));
  },

  key(key) {
    if (key === 'Enter') chooseTool('select');
    return key === 'Enter';
  },
};
