import { boundsOf, centreOf, sizeOf } from '../../../src-shared/math/bounds.ts';
import { add, type Vec } from '../../../src-shared/math/vec.ts';
import { objectLabel } from '../../../src-shared/model/naming.ts';
import { createArea, isArea } from '../../../src-shared/model/objects/area.ts';
import { storable } from '../../../src-shared/model/objects/placement.ts';
import type { Area } from '../../../src-shared/model/scene.ts';
import { TARGETS } from '../../../src-shared/model/targets.ts';
import { newId } from '../../editor/documents/edits.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { currentHierarchy } from '../../editor/selection/selection.ts';
import { visibleBounds } from '../../editor/stage/camera.ts';
import { objectForRole } from '../../editor/tools/pick-tool.ts';
import { snapperFor } from '../../editor/tools/snapping.ts';
import { chooseTool, useFeedback } from '../../editor/tools/tool-state.ts';
import { clickOrDrag, type Gesture, type Pointer, type Tool } from '../../editor/tools/tool.ts';
import { addGoal, setGoalArea } from './edit-goals.ts';
import { reachByArrow, useGoalPicking } from './picking.ts';

/** Units. A drag along one line would otherwise give an area that nothing could rest in. */
const LEAST_SIDE = 40;

function choose(area: Area): void {
  const { picking } = useGoalPicking.getState();
  if (picking?.tool !== 'goalArea') return;
  chooseTool('select');
  if (typeof picking.goal === 'number') setGoalArea(picking.goal, area);
  else addGoal(picking.goal, area);
}

function snapped({ world, mod }: Pick<Pointer, 'world' | 'mod'>): Vec {
  return storable(add(world, snapperFor(currentLevel()!, [])(boundsOf([world]), { mod }).shift));
}

function areaUnder(pointer: Pointer): Area | undefined {
  const object = objectForRole(TARGETS.area, pointer);
  return isArea(object) ? object : undefined;
}

function hover(pointer: Pointer): void {
  const area = areaUnder(pointer);
  useGoalPicking.setState({ reached: null });
  useFeedback.setState({
    cursor: area ? 'pointer' : 'crosshair',
    hovered: area?.stage_object_id ?? null,
    readout: area ? `Deliver to ${objectLabel(area, currentLevel()!)}` : 'Drag out the area to deliver to',
  });
}

function dragOut(press: Pointer): Gesture {
  const [id, corner] = [newId('area'), snapped(press)];
  const areaTo = (pointer: Pointer): Area => {
    const bounds = boundsOf([corner, snapped(pointer)]);
    const [width, height] = sizeOf(bounds);
    const size = storable([Math.max(LEAST_SIDE, width), Math.max(LEAST_SIDE, height)]);
    return { ...createArea(id, storable(centreOf(bounds))), size };
  };
  return {
    move(pointer) {
      const area = areaTo(pointer);
      useFeedback.setState({ ghosts: [area], readout: area.size.map(Math.round).join(' × ') });
    },
    end: (pointer) => choose(areaTo(pointer)),
    cancel: () => useFeedback.setState({ ghosts: [] }),
  };
}

export const areaTool: Tool = {
  hint: 'Click an area, drag a new one out, or use arrows and Enter. Escape cancels.',
  hover,
  press: (press) =>
    clickOrDrag(
      press,
      () => choose(areaUnder(press) ?? createArea(newId('area'), snapped(press))),
      () => dragOut(press),
    ),
  key(key) {
    if (key !== 'Enter') return reachByArrow(key);
    const reached = currentHierarchy().byId.get(useGoalPicking.getState().reached ?? '');
    const middle = snapped({ world: centreOf(visibleBounds()), mod: false });
    choose(isArea(reached) ? reached : createArea(newId('area'), middle));
    return true;
  },
};
