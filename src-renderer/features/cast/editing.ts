// A change shows at once, and is written when the designer pauses, so that a drag is one write and not hundreds.
import { create } from 'zustand';
import { sameData, type Json } from '../../../src-shared/model/json.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import type { TuningOverrides } from '../../../src-shared/model/scene.ts';
import {
  applyTuningChanges,
  changeTo,
  type TuningChange,
  type TuningPath,
} from '../../../src-shared/model/tuning-changes.ts';
import { NO_TUNING } from '../../../src-shared/model/tuning.ts';
import { currentGesture } from '../../editor/documents/history.ts';
import { projectTuning, useTuning } from '../../editor/documents/project-tuning.ts';
import { changeTuningInThisTurn, tuningStep, type TuningStep } from '../../editor/documents/tuning-steps.ts';
import { writeInTurn } from '../../editor/documents/undo.ts';
import { showSettingsPage } from '../../editor/game-settings.ts';
import { memoLast } from '../../editor/memo.ts';
import { notify } from '../../ui/notices.ts';

const PAUSE_MS = 120;

interface Unwritten {
  step: TuningStep;
  change: TuningChange;
}

const useUnwritten = create<Unwritten[]>(() => []);

let lastShown = NO_TUNING;

/** Keeps its identity when the write arrives, so that nothing restarts. */
const withUnwritten = memoLast((tuning: TuningOverrides, unwritten: Unwritten[]): TuningOverrides => {
  const shown = applyTuningChanges(
    tuning,
    unwritten.map(({ change }) => change),
  );
  if (!sameData({ ...shown, version: null }, { ...lastShown, version: null })) lastShown = shown;
  return lastShown;
});

/** The tuning with the changes that are still on their way to the file. */
export function shownTuning(): TuningOverrides {
  return withUnwritten(projectTuning(), useUnwritten.getState());
}

export function useShownTuning(): TuningOverrides {
  return withUnwritten(useTuning(), useUnwritten());
}

async function write(step: TuningStep): Promise<void> {
  const ofStep = (): Unwritten[] => useUnwritten.getState().filter((unwritten) => unwritten.step === step);
  let batch: Unwritten[] = [];
  while (batch.length < ofStep().length) {
    batch = ofStep();
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  if (batch.length === 0) return;
  try {
    await changeTuningInThisTurn(
      step,
      batch.map(({ change }) => change),
    );
  } catch (error) {
    notify(`Not saved: ${step.label}. ${messageOf(error)}`, 'error');
  } finally {
    useUnwritten.setState((all) => all.filter((unwritten) => !batch.includes(unwritten)), true);
  }
}

/** The changes of one drag or one run of arrow keys share a step. */
const stepFor = memoLast(
  (label: string, page: string, entry: string | undefined, _gesture: number): TuningStep => ({
    ...tuningStep(label),
    reveal: () => showSettingsPage(page, entry),
  }),
);

/** Sets values of tuning.json, or with null removes them, as one undo step. A failure is shown as a notice. */
export function editTuning(label: string, ...values: [path: TuningPath, value: Json][]): Promise<void> {
  const [table, id] = values[0]![0];
  const step =
    table === 'launch'
      ? stepFor(label, 'general', undefined, currentGesture())
      : stepFor(label, table, id, currentGesture());
  for (const [path, value] of values) {
    const change = changeTo(shownTuning(), path, value);
    useUnwritten.setState((all) => [...all, { step, change }], true);
  }
  return writeInTurn(() => write(step));
}
