import { usePlay } from '../state/play.ts';
import { useAnalysis } from './task.ts';

/** Objects. A larger level would keep a core busy for many seconds after every edit. */
export const MAX_FORESEEN = 2000;

/** Settle, Test Winnable and PLAY get the processor to themselves. */
export function isForegroundBusy(): boolean {
  return useAnalysis.getState().task !== null || usePlay.getState().mode !== 'edit';
}
