import { measuredWinOf } from '../../../src-shared/analysis/live-verdict.ts';
import { proofFreshness } from '../../../src-shared/analysis/proof.ts';
import { displacesDesigner } from '../../../src-shared/analysis/solve.ts';
import { withWin, type MeasuredWin } from '../../../src-shared/analysis/stars.ts';
import { withFigures } from '../../../src-shared/analysis/stored-figures.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import {
  hasBeenEdited,
  liveVerdictOf,
  MOST_LIVE_OBJECTS,
  rememberVerdict,
  useLiveVerdicts,
} from '../../editor/background/live-verdicts.ts';
import { amend, edit } from '../../editor/documents/edits.ts';
import { castFaultOf } from '../../editor/documents/level-cast.ts';
import type { SceneMutation } from '../../editor/documents/scene-patches.ts';
import {
  currentLevel,
  currentProject,
  documentFor,
  levelIn,
  useWorkspace,
} from '../../editor/documents/workspace.ts';
import { useEditor } from '../../editor/tools/tool-state.ts';
import { isWatchingVerdict, pendingKey, roughProofs } from './live.ts';
import { measurementOf } from './measurements.ts';
import { keepingProof } from './winnable.ts';

/** Milliseconds that a save waits for a win that is being looked for. Most come much sooner. */
const SAVE_WAITS_MS = 1500;

/** The level's live win, with its figures if they have come. The verdict goes on to hold for the level with that proof. */
function takeLiveWin(level: Level): MeasuredWin | undefined {
  const verdict = liveVerdictOf(level);
  const taken = measuredWinOf(level, verdict);
  if (!verdict || !taken) return undefined;
  if (!verdict.complete) roughProofs.add(taken.proof);
  rememberVerdict({ ...level, scene: withWin(level.scene, taken) }, verdict);
  return taken;
}

/** As an edit that the designer has asked for. */
export function keepLiveWin(): void {
  const win = takeLiveWin(currentLevel()!);
  if (win) edit('Keep proof', keepingProof(win));
}

function isWinAwaited(): boolean {
  const verdict = pendingKey() === undefined ? null : liveVerdictOf(currentLevel()!);
  return verdict === undefined || (verdict?.result === 'won' && !verdict.win);
}

function winOrTimeout(): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      stop();
      resolve();
    };
    const timer = setTimeout(end, SAVE_WAITS_MS);
    const stop = useLiveVerdicts.subscribe(() => isWinAwaited() || end());
  });
}

function addingWhatIsKnown(level: Level): SceneMutation | undefined {
  const verdict = liveVerdictOf(level);
  if (verdict?.result === 'won' && verdict.win)
    return displacesDesigner(level, verdict.win) ? undefined : keepingProof(takeLiveWin(level)!);
  const { proof, objects } = level.scene;
  const figures = proof && objects.length <= MOST_LIVE_OBJECTS && measurementOf(level);
  if (typeof figures !== 'object' || proofFreshness(level) !== 'current') return undefined;
  return ({ scene }) => void (scene.proof = withFigures(proof!, level, figures));
}

/** Gives an edited level its fresh proof and its figures as it is saved. A designer's proof is never replaced. */
export async function keepFreshProof(file: string): Promise<void> {
  const isEdited = (): boolean => {
    const document = documentFor(file);
    return document !== undefined && hasBeenEdited(document) && castFaultOf(file) === null;
  };
  if (isEdited() && isWatchingVerdict() && useWorkspace.getState().currentFile === file && isWinAwaited())
    await winOrTimeout();
  // A drag writes back the level as it was at the press.
  if (!isEdited() || useEditor.getState().gesturing) return;
  const change = addingWhatIsKnown(levelIn(currentProject(), documentFor(file)!));
  if (change) amend(file, change);
}
