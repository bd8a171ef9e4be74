import { create } from 'zustand';
import type { Load, Loads } from '../../../src-shared/analysis/load-bearing.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { affordableLevel } from '../../editor/background/affordable.ts';
import { follow } from '../../editor/background/follow.ts';
import { useAnalysis } from '../../editor/background/task.ts';
import { currentSelection, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { objectsAt } from '../../editor/tools/picking.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import { findLoadsOf } from '../../editor/workers/background.ts';
import { disposeAll, type Dispose } from '../../ui/dispose.ts';
import { quietMsFor } from '../health/index.ts';
import { useOverlays } from './overlays.ts';

interface LoadsState {
  /** The state of the level that `found` applies to. */
  level: Level | null;
  found: Loads | null;
}

export const useLoads = create<LoadsState>(() => ({ level: null, found: null }));

/** Null until there is a result for this exact state of the level. */
export function loadsOf(level: Level | undefined, state = useLoads.getState()): Loads | null {
  return state.level === level ? state.found : null;
}

/** The load of the block under the pointer, or else of the selected block. */
export function inspectedLoad(level: Level, { loads }: Loads): Load | undefined {
  const { pointer } = useFeedback.getState();
  const selection = currentSelection();
  const loadOf = (id: string | undefined): Load | undefined => loads.find((load) => load.id === id);
  return (
    loadOf(pointer ? objectsAt(level, pointer)[0]?.stage_object_id : undefined) ??
    loadOf(selection.length === 1 ? selection[0] : undefined)
  );
}

function levelWantingLoads(): Level | undefined {
  const level = useOverlays.getState().loads ? affordableLevel() : undefined;
  const found = loadsOf(level);
  const finished = found !== null && found.loads.length === found.planned;
  return finished ? undefined : level;
}

export function followLoads(): Dispose {
  return disposeAll(
    follow({
      stores: [useWorkspace, useOverlays, useAnalysis, usePlay],
      subject: levelWantingLoads,
      quietMs: quietMsFor,
      work: (level, signal) => findLoadsOf(level, signal, (found) => useLoads.setState({ level, found })),
    }),
    useLoads.subscribe(requestFrame),
  );
}
