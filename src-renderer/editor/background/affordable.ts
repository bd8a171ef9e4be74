import type { Level } from '../../../src-shared/model/scene.ts';
import { currentLevel } from '../documents/workspace.ts';
import { usePlay } from '../play-state.ts';
import { useAnalysis } from './task.ts';

/**
 * The most objects for background analysis. A larger level would keep a core busy for many seconds after every edit.
 */
export const MAX_BACKGROUND_OBJECTS = 2000;

/** True during Settle, Test Winnable or PLAY, when background work must leave the processor free. */
export function isForegroundBusy(): boolean {
  return useAnalysis.getState().task !== null || usePlay.getState().mode !== 'edit';
}

/** The open level, unless it is too large for background analysis or foreground work is running. */
export function affordableLevel(): Level | undefined {
  const level = currentLevel();
  return level && level.scene.objects.length <= MAX_BACKGROUND_OBJECTS && !isForegroundBusy()
    ? level
    : undefined;
}
