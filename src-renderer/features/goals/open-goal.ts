import { create } from 'zustand';
import { select } from '../../editor/documents/edits.ts';
import { levelSwitched, useWorkspace } from '../../editor/documents/workspace.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import type { Dispose } from '../../ui/dispose.ts';

/** The index in the level's goals of the one that is open for editing. */
export const useOpenGoal = create<{ openGoal: number | null }>(() => ({ openGoal: null }));

export function openGoal(index: number | null): void {
  useOpenGoal.setState({ openGoal: index });
  requestFrame();
}

/** The goals are listed when nothing is selected. */
export function showGoal(index: number): void {
  select([]);
  openGoal(index);
}

export function closeGoalOnLevelSwitch(): Dispose {
  return useWorkspace.subscribe((now, before) => {
    if (levelSwitched(now, before)) openGoal(null);
  });
}
