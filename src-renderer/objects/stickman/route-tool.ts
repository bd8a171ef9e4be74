import { titleOf } from '../../../src-shared/model/naming.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import type { Prop } from '../../../src-shared/model/scene.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { objectsAt } from '../../editor/tools/picking.ts';
import { pinTool } from '../../editor/tools/routes.ts';
import { chooseTool, useFeedback } from '../../editor/tools/tool-state.ts';
import type { Pointer } from '../../editor/tools/tool.ts';
import { selectedStickman, setActions } from './actions.ts';
import { actionFor } from './waypoints.ts';

function propUnder({ world }: Pointer): Prop | undefined {
  return objectsAt(currentLevel()!, world).find(
    (object): object is Prop => isProp(object) && object.use_spots.length > 0,
  );
}

function addTarget(pointer: Pointer): void {
  const stickman = selectedStickman();
  if (!stickman) return chooseTool('select');
  setActions('Add action', stickman, [...stickman.actions, actionFor(pointer, propUnder(pointer))]);
}

function showTarget(pointer: Pointer): void {
  const action = actionFor(pointer, propUnder(pointer));
  const readout =
    action.do === 'use' ? `Use ${action.spot}` : `${titleOf(action.do.replace('_to', ''))} here`;
  useFeedback.setState({ cursor: 'crosshair', hovered: action.object ?? null, readout });
}

export const routeTool = pinTool(
  'Click where he should walk, or on a prop to use it. Shift runs, Alt jumps, Escape ends.',
  showTarget,
  addTarget,
);
