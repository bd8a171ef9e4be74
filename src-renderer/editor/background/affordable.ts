import type { Level } from '../../../src-shared/model/scene.ts';
import { currentLevel } from '../documents/workspace.ts';
import { usePlay } from '../play-state.ts';
import { useAnalysis } from './task.ts';

/** Objects. A larger level would keep a core busy for many seconds after every edit. */
export const MAX_FORESEEN = 2000;

/** Settle, Test Winnable and PLAY get the processor to themselves. */
export function isForegroundBusy(): boolean {
  return useAnalysis.getState().task !== null || usePlay.getState().mode !== 'edit';
}

/** The open level, unless it is too large to work on unasked, or the processor is wanted for something else. */
export function affordableLevel(): Level | undefined {
  const level = currentLevel();
  return level && level.scene.objects.length <= MAX_FORESEEN && !isForegroundBusy() ? level : undefined;
}
