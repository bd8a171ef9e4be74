import { create } from 'zustand';
import { add, mix, type Vec } from '../../../src-shared/math/vec.ts';
import type { Prop } from '../../../src-shared/model/scene.ts';
import { edit, replacing } from '../../editor/documents/edits.ts';
import { currentSelection, levelSwitched, useWorkspace } from '../../editor/documents/workspace.ts';
import type { ChosenPart } from '../../editor/features.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { useEditor } from '../../editor/tools/tool-state.ts';
import { disposeAll, type Dispose } from '../../ui/dispose.ts';
import { notify } from '../../ui/notices.ts';
import { selectedProp, stopsOf, withStops } from './paths.ts';

/** The most that the format allows, the prop's own place included. */
export const MOST_STOPS = 4097;

/** Units from the last stop to one that is added after it with no click. */
const FIRST_STRETCH = 200;

/** The stop that Delete and the arrow keys act on, as an index in `stopsOf`. It is never the first. */
export const useChosenStop = create<{ index: number | null }>(() => ({ index: null }));

export function chooseStop(index: number | null): void {
  if (index === useChosenStop.getState().index) return;
  useChosenStop.setState({ index });
  requestFrame();
}

export function insertStop(prop: Prop, index: number, point: Vec): void {
  const stops = stopsOf(prop);
  if (stops.length >= MOST_STOPS) return notify(`A path has at most ${MOST_STOPS} stops.`, 'error');
  edit('Add stop', replacing([withStops(prop, stops.toSpliced(index, 0, point))]));
  chooseStop(index);
}

/** Halfway to the next stop, or further on after the last. */
export function insertStopAfter(prop: Prop, index: number): void {
  const [stop, next] = stopsOf(prop).slice(index) as [Vec, Vec?];
  insertStop(prop, index + 1, next ? mix(stop, next, 0.5) : add(stop, [FIRST_STRETCH, 0]));
}

export function moveStop(prop: Prop, index: number, point: Vec): void {
  edit('Move stop', replacing([withStops(prop, stopsOf(prop).with(index, point))]), `stop ${index}`);
}

/** Chooses a neighbour, so that pressing Delete again takes another stop and not the prop. */
export function deleteStop(prop: Prop, index: number): void {
  const left = stopsOf(prop).toSpliced(index, 1);
  edit('Delete stop', replacing([withStops(prop, left)]));
  chooseStop(left.length > 1 ? Math.max(1, index - 1) : null);
}

export function chosenStop(): ChosenPart | undefined {
  const [prop, { index }] = [selectedProp(), useChosenStop.getState()];
  if (!prop || index === null) return undefined;
  return {
    nudge: (shift) => moveStop(prop, index, add(stopsOf(prop)[index]!, shift)),
    remove: () => deleteStop(prop, index),
  };
}

/** Keeps the chosen stop on the path through an undo, and ends the choice when the designer turns to anything else. */
export function keepChosenStopTrue(): Dispose {
  return disposeAll(
    useWorkspace.subscribe((now, before) => {
      const { index } = useChosenStop.getState();
      if (index === null) return;
      const last = selectedProp()?.path?.points.length ?? 0;
      const movedOn = levelSwitched(now, before) || currentSelection(now) !== currentSelection(before);
      chooseStop(movedOn || last === 0 ? null : Math.min(index, last));
    }),
    useEditor.subscribe((now, before) => {
      if (now.tool !== before.tool || (now.gesturing && !before.gesturing)) chooseStop(null);
    }),
  );
}
