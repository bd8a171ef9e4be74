import type { Segment } from '../../../src-shared/math/polygon.ts';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import type { Prop } from '../../../src-shared/model/scene.ts';
import { currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { pinTool } from '../../editor/tools/routes.ts';
import { chooseTool, useEditor, useFeedback } from '../../editor/tools/tool-state.ts';
import type { Pointer } from '../../editor/tools/tool.ts';
import type { Dispose } from '../../ui/dispose.ts';
import { changePaths, ghostAt, selectedProp, stopsOf } from './paths.ts';
import { snapStop } from './snap-stop.ts';
import { insertStop } from './stops.ts';

/** Pixels within which a click is on a stop that is already there. */
const SAME_STOP = 12;

/** A click adds a stop. On the first stop it closes a loop, and on the last, as in a double click, it only finishes. */
type Click = { does: 'add'; point: Vec; guides: Segment[] } | { does: 'close' | 'finish' | 'nothing' };

function clickAt(prop: Prop, pointer: Pointer): Click {
  const stops = stopsOf(prop);
  const last = stops.at(-1)!;
  const snapped = snapStop(currentLevel()!, prop, pointer.world, [last, prop.position], pointer);
  const isAt = (stop: Vec): boolean =>
    Math.min(distance(stop, pointer.world), distance(stop, snapped.point)) < pixels(SAME_STOP);
  if (isAt(last)) return { does: stops.length > 1 ? 'finish' : 'nothing' };
  return stops.length > 2 && isAt(prop.position) ? { does: 'close' } : { does: 'add', ...snapped };
}

const READOUTS = { close: 'Close the loop', finish: 'Finish', nothing: null };

function showStop(pointer: Pointer): void {
  const prop = selectedProp()!;
  const click = clickAt(prop, pointer);
  useFeedback.setState(
    click.does === 'add'
      ? {
          cursor: 'crosshair',
          ghosts: [ghostAt(prop, click.point)],
          guides: click.guides,
          readout: `Stop ${stopsOf(prop).length + 1}`,
        }
      : { cursor: 'pointer', ghosts: [], guides: [], readout: READOUTS[click.does] },
  );
}

function addStop(pointer: Pointer): void {
  const prop = selectedProp()!;
  const click = clickAt(prop, pointer);
  if (click.does === 'add') return insertStop(prop, stopsOf(prop).length, click.point);
  if (click.does === 'close') changePaths('Close the loop', { mode: 'loop' });
  if (click.does !== 'nothing') chooseTool('select');
}

export const pathTool = pinTool(
  'Click each place where it should stop. Shift keeps it straight, Delete removes a stop, Escape ends.',
  showStop,
  addStop,
);

/** Undo or the object list can take the prop away while its path is being clicked. */
export function endStalePathTool(): Dispose {
  return useWorkspace.subscribe(() => {
    if (useEditor.getState().tool === 'path' && !selectedProp()) chooseTool('select');
  });
}
