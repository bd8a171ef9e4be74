import { create } from 'zustand';
import { measure } from '../../../src-shared/analysis/difficulty.ts';
import { Cancelled, type Work } from '../../../src-shared/analysis/pool.ts';
import { checkProof, missingForGame, proofFreshness } from '../../../src-shared/analysis/proof.ts';
import { displacesDesigner, solve } from '../../../src-shared/analysis/solve.ts';
import { withWin, type MeasuredWin } from '../../../src-shared/analysis/stars.ts';
import { storedFigures, withFigures } from '../../../src-shared/analysis/stored-figures.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { messageOf, plural } from '../../../src-shared/model/problem.ts';
import { slingshotOf, type Level } from '../../../src-shared/model/scene.ts';
import { basisFor } from '../../editor/background/live-verdicts.ts';
import { beginTask, useAnalysis } from '../../editor/background/task.ts';
import { editOpenLevels } from '../../editor/documents/edits.ts';
import { castFaultOf } from '../../editor/documents/level-cast.ts';
import {
  addDocument,
  documentFor,
  levelIn,
  levelName,
  levelsOf,
  summaryOf,
  useWorkspace,
} from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { gestureOver } from '../../editor/tools/tool-state.ts';
import { ask } from '../../ui/dialogs.tsx';
import { notify } from '../../ui/notices.ts';
import { loadVersion, healthOf, versionOf } from '../health/index.ts';
import { keepingProof, keepMeasurement, measurementOf, recallMeasurements } from '../winnable/index.ts';
import { checkedStateOf, hasChanged, type CheckedState } from './checked-state.ts';

/** What Check all did. Each list is of files. */
export interface Tally {
  /** These were already up to date. */
  current: string[];
  /** They have new figures, as an edit that is not saved. */
  measured: string[];
  /** They have a new proof, as an edit that is not saved. */
  proved: string[];
  noWin: string[];
  winsAlone: string[];
  losesAlone: string[];
  /** Their typed stars do not rise, or ask for more than the proof scores. They are kept. */
  typedStars: string[];
  /** They keep a designer's proof that no longer wins. */
  ownProof: string[];
  restless: string[];
  /** Each entry is a level's name and the reason. */
  skipped: string[];
}

export const useCheckAll = create<{ checking: string | null; tally: Tally | null }>(() => ({
  checking: null,
  tally: null,
}));

interface Win {
  root: string;
  file: string;
  /** The level as it was when the search began. */
  level: Level;
  solution: MeasuredWin;
  /** Makes one undo step of all the wins of one check. */
  step: symbol;
}

/** Stores a win on top of any unsaved edits. Returns false if the level has changed since it was won. */
async function keepWin({ root, file, level, solution, step }: Win): Promise<boolean> {
  const opened = documentFor(file) ? undefined : await api.openLevel(root, file);
  await gestureOver();
  const { project } = useWorkspace.getState();
  const now = documentFor(file) ?? opened;
  if (project?.root !== root || !now || !summaryOf(file) || castFaultOf(file) !== null) return false;
  const sameAuthor = now.scene.proof?.by === level.scene.proof?.by;
  if (!sameAuthor || basisFor(levelIn(project, now)) !== basisFor(level)) return false;
  if (now === opened) addDocument(file, opened);
  editOpenLevels([file], 'Check all', keepingProof(solution), { mergeKey: step, keepsRedo: true });
  return true;
}

/**
 * Returns the tally list that the level belongs in, or null if it is not a game. A win that would replace a designer's
 * proof is added to `contested`.
 */
async function checkLevel(
  root: string,
  file: string,
  work: Work & { signal: AbortSignal },
  contested: Win[],
  step: symbol,
): Promise<keyof Tally | null> {
  const version = versionOf(file);
  if (!version)
    throw new Error(summaryOf(file)?.error ? 'It cannot be opened.' : 'It is large. Open it to check it.');
  const fault = castFaultOf(file);
  if (fault !== null) throw new Error(fault);
  const level = await loadVersion(version, work.signal);
  const missing = missingForGame(level);
  if (missing && slingshotOf(level.scene)) throw new Error(missing);
  if (missing) return null;

  const found = await healthOf(file, work.signal);
  if (found?.proof === 'wins_by_itself') return 'winsAlone';
  if (found?.proof === 'loses_by_itself') return 'losesAlone';
  const known = measurementOf(level);
  if (known === 'no_win') return 'noWin';
  const { proof } = level.scene;
  const hasTrueFigures = level.scene.stars !== undefined && !found?.figures;
  // Figures imply that these shots won, and the level's review has replayed them.
  const isProved =
    proof &&
    hasTrueFigures &&
    proofFreshness(level) === 'current' &&
    (known ? found?.proof !== 'failed' : (await checkProof(level, work)).status === 'valid');
  if (isProved && storedFigures(level)) return 'current';

  const solution = isProved
    ? { result: 'won' as const, proof, stars: level.scene.stars! }
    : await solve(level, work);
  if (solution.result === 'idle') return solution.idle.outcome === 'won' ? 'winsAlone' : 'losesAlone';
  if (solution.result === 'not_found') {
    await keepMeasurement(root, level, 'no_win');
    return 'noWin';
  }
  const proved = { ...level, scene: withWin(level.scene, solution) };
  const cached = measurementOf(proved);
  const figures = typeof cached === 'object' ? cached : await measure(proved, solution, work);
  await keepMeasurement(root, proved, figures);
  work.signal.throwIfAborted();
  const measured = { proof: withFigures(solution.proof, level, figures), stars: solution.stars };
  if (sameData(withWin(level.scene, measured), level.scene)) return 'current';
  const win = { root, file, level, solution: measured, step };
  if (displacesDesigner(level, solution)) {
    contested.push(win);
    return 'ownProof';
  }
  if (await keepWin(win)) return sameData(proved.scene, level.scene) ? 'measured' : 'proved';
  throw new Error('It changed while it was being checked.');
}

async function offerToReplace(contested: Win[], tally: Tally): Promise<void> {
  const answer = await ask({
    title: 'Replace your own proofs?',
    body: (
      <>
        <p>
          Your own win no longer works in {plural(contested.length, 'level')}, and the bot has found another:
        </p>
        <p className="verbatim">{contested.map(({ file }) => levelName(file)).join('\n')}</p>
      </>
    ),
    answers: [{ answer: 'replace', label: 'Replace', look: 'danger' }],
    dismissLabel: 'Keep mine',
  });
  for (const win of answer ? contested : []) {
    if (!(await keepWin(win))) continue;
    tally.ownProof = tally.ownProof.filter((file) => file !== win.file);
    tally.proved.push(win.file);
  }
}

function filesToCheck(project: ProjectView): string[] {
  return [...new Set(levelsOf(project).flatMap(({ file, draft }) => (draft ? [] : file)))];
}

/** Moves levels that were edited after their check to the skipped list. */
function withdrawChanged(tally: Tally, checked: CheckedState[]): void {
  for (const { file } of checked.filter(hasChanged)) {
    for (const list of Object.keys(tally) as (keyof Tally)[])
      tally[list] = tally[list].filter((other) => other !== file);
    tally.skipped.push(`${levelName(file)}: It changed after it was checked.`);
  }
}

/** Shows the tally until it is dismissed, a level changes, or the pack gains or loses one. */
function showWhileTrue(tally: Tally, root: string, files: string[], listed: string[]): void {
  const checked = files.map(checkedStateOf);
  const holds = (): boolean => {
    const { project } = useWorkspace.getState();
    return (
      project?.root === root && sameData(filesToCheck(project).sort(), listed) && !checked.some(hasChanged)
    );
  };
  if (!holds()) return notify('Check all finished, but the list of levels changed meanwhile. Run it again.');
  useCheckAll.setState({ tally });
  const stops = [
    useWorkspace.subscribe(() => holds() || useCheckAll.setState({ tally: null })),
    useCheckAll.subscribe((now) => now.tally !== tally && stops.forEach((stop) => stop())),
  ];
}

/** Checks each level that is not a draft. */
export async function checkAll(): Promise<void> {
  const { project } = useWorkspace.getState();
  if (project) await checkLevels(filesToCheck(project));
}

/** Proves and measures these levels, where that is not already done. It writes no level's file. */
export async function checkLevels(files: string[]): Promise<void> {
  const project = useWorkspace.getState().project;
  if (!project || useAnalysis.getState().task) return;
  const { root } = project;
  const listed = filesToCheck(project).sort();
  const tally: Tally = {
    current: [],
    measured: [],
    proved: [],
    noWin: [],
    winsAlone: [],
    losesAlone: [],
    typedStars: [],
    ownProof: [],
    restless: [],
    skipped: [],
  };
  const contested: Win[] = [];
  const checked: CheckedState[] = [];
  const step = Symbol('Check all');
  const { work, end } = beginTask('Check all');
  const stopWatching = useWorkspace.subscribe((now) => now.project?.root !== root && end());
  useCheckAll.setState({ tally: null });
  await recallMeasurements(root);

  for (const [index, file] of files.entries()) {
    if (work.signal.aborted) break;
    const name = levelName(file);
    const say = (doing: string): void =>
      work.onProgress({
        label: `${index + 1} of ${files.length}: ${name}. ${doing}`,
        share: index / files.length,
      });
    useCheckAll.setState({ checking: file });
    say('Checking');
    try {
      const verdict = await checkLevel(
        root,
        file,
        { ...work, onProgress: ({ label }) => say(label) },
        contested,
        step,
      );
      if (verdict) tally[verdict].push(file);
      checked.push(checkedStateOf(file));
      const found = await healthOf(file, work.signal);
      if (found?.atRest === false) tally.restless.push(file);
      if (found?.figures) tally.typedStars.push(file);
    } catch (error) {
      if (!(error instanceof Cancelled) && !work.signal.aborted)
        tally.skipped.push(`${name}: ${messageOf(error)}`);
    }
  }

  const cancelled = work.signal.aborted;
  stopWatching();
  end();
  useCheckAll.setState({ checking: null });
  if (cancelled) return notify('Check all stopped. What it had finished is kept.');
  withdrawChanged(tally, checked);
  if (contested.length > 0) await offerToReplace(contested, tally);
  showWhileTrue(tally, root, files, listed);
}
