import { boundsOf } from '../../../src-shared/math/bounds.ts';
import { nearestOnSegment, polygonFault } from '../../../src-shared/math/polygon.ts';
import { add, subtract, type Vec } from '../../../src-shared/math/vec.ts';
import { storable } from '../../../src-shared/model/objects/placement.ts';
import { isTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { Terrain } from '../../../src-shared/model/scene.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { startDragPreview } from '../../editor/tools/drag-preview.ts';
import { nearestHandle } from '../../editor/tools/handle.ts';
import { selectTool } from '../../editor/tools/select-tool.ts';
import { snapperFor } from '../../editor/tools/snapping.ts';
import { chooseTool, useFeedback } from '../../editor/tools/tool-state.ts';
import { clickOrDrag, type Gesture, type Pointer, type Tool } from '../../editor/tools/tool.ts';
import { cornerHandles, edgeHandles, shownHandles } from './corner-handles.ts';
import { deleteCorner, reshapableTerrain, reshape } from './corners.ts';

/** The corner that a press grabs. A press on an edge makes a new corner, which `points` then includes. */
interface Hold {
  points: Vec[];
  at: number;
  isNew: boolean;
}

function holdAt({ points }: Terrain, world: Vec): Hold | undefined {
  const corner = nearestHandle(cornerHandles(points), world);
  if (corner) return { points, at: corner.at, isNew: false };
  const onEdge =
    nearestHandle(edgeHandles(points), world) ??
    nearestHandle(
      edgeHandles(points, (edge) => nearestOnSegment(edge, world)),
      world,
    );
  return onEdge && { points: points.toSpliced(onEdge.at, 0, onEdge.point), at: onEdge.at, isNew: true };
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

  handles: ([terrain]) => (isTerrain(terrain) ? shownHandles(terrain.points) : []),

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
