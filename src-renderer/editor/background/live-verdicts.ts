import { create } from 'zustand';
import { basisOf } from '../../../src-shared/analysis/difficulty.ts';
import type { LiveVerdict } from '../../../src-shared/analysis/live-verdict.ts';
import { missingForGame } from '../../../src-shared/analysis/proof.ts';
import { displacesDesigner } from '../../../src-shared/analysis/solve.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { nextStep } from '../documents/history.ts';
import { castFaultOf } from '../documents/level-cast.ts';
import { documentFor, isUnsaved, levelIn, useWorkspace, type OpenDocument } from '../documents/workspace.ts';
import { usePreferences } from '../preferences.ts';

/** A larger level gets no live verdict, since even telling whether an edit was physical would take frames. */
export const MOST_LIVE_OBJECTS = 1000;

/** Enough for a long run of undo, at about a kilobyte each. */
const REMEMBERED = 2000;

/** By `verdictKeyOf`. They are kept beside the levels and not in them, so that none is an edit. */
export const useLiveVerdicts = create<ReadonlyMap<string, LiveVerdict>>(() => new Map());

const bases = new WeakMap<Level, string>();

export function basisFor(level: Level): string {
  if (!bases.has(level)) bases.set(level, basisOf(level));
  return bases.get(level)!;
}

const keys = new WeakMap<Level, string | undefined>();

/** All that a verdict depends on. Undefined for a level that gets none. */
export function verdictKeyOf(level: Level): string | undefined {
  if (!usePreferences.getState().liveVerdict) return undefined;
  if (!keys.has(level)) {
    const { objects, proof } = level.scene;
    const getsOne = objects.length <= MOST_LIVE_OBJECTS && missingForGame(level) === null;
    keys.set(level, getsOne ? `${basisFor(level)} ${proof?.by}` : undefined);
  }
  return keys.get(level);
}

export function liveVerdictOf(level: Level): LiveVerdict | undefined {
  const key = verdictKeyOf(level);
  return key === undefined ? undefined : useLiveVerdicts.getState().get(key);
}

export function rememberVerdict(level: Level, verdict: LiveVerdict): void {
  const key = verdictKeyOf(level);
  if (key !== undefined)
    useLiveVerdicts.setState((known) => new Map([...known].slice(1 - REMEMBERED)).set(key, verdict), true);
}

/** A level that was only opened, or whose edits were all undone, is saved as it was. */
export function hasBeenEdited(document: OpenDocument): boolean {
  return isUnsaved(document) || nextStep('undo', [document.key]) !== undefined;
}

/** Whether an open level has unsaved edits and a live win, which saving will make its proof. */
export function savesLiveWin(file: string, workspace = useWorkspace.getState()): boolean {
  const document = documentFor(file, workspace);
  if (!document || !isUnsaved(document) || castFaultOf(file, workspace) !== null) return false;
  const level = levelIn(workspace.project!, document);
  const verdict = liveVerdictOf(level);
  if (verdict?.result !== 'won') return false;
  return verdict.win ? !displacesDesigner(level, verdict.win) : level.scene.proof?.by !== 'designer';
}
