import {
  balance,
  type BalanceRequest,
  type Suggestion,
} from '../../../src-shared/analysis/balance/balance.ts';
import { measuredWinOf } from '../../../src-shared/analysis/live-verdict.ts';
import { Cancelled } from '../../../src-shared/analysis/pool.ts';
import { displacesDesigner } from '../../../src-shared/analysis/solve.ts';
import { withWin } from '../../../src-shared/analysis/stars.ts';
import { messageOf, plural } from '../../../src-shared/model/problem.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { liveVerdictOf } from '../../editor/background/live-verdicts.ts';
import { beginTask, runTask, useAnalysis } from '../../editor/background/task.ts';
import { edit } from '../../editor/documents/edits.ts';
import { currentLevel, currentProject, levelName, useWorkspace } from '../../editor/documents/workspace.ts';
import { ask } from '../../ui/dialogs.tsx';
import { notify } from '../../ui/notices.ts';
import { loadVersion, versionOf } from '../health/index.ts';
import { keepingProof } from '../winnable/index.ts';
import { dismissReport, keepReport, shownReport } from './reports.ts';

/** With the live verdict's proof and figures, so that Balance starts from what the status bar shows. */
function asLastProved(level: Level): Level {
  const win = measuredWinOf(level, liveVerdictOf(level));
  return win?.proof.figures ? { ...level, scene: withWin(level.scene, win) } : level;
}

export async function balanceOpenLevel(request: BalanceRequest): Promise<void> {
  const file = useWorkspace.getState().currentFile!;
  dismissReport(file);
  const report = await runTask('Balance', async (level, work) => ({
    level,
    balance: await balance(asLastProved(level), request, work),
  }));
  if (!report) return;
  keepReport(file, report);
  if (!shownReport()) notify('Balance finished, but the level changed meanwhile. Run it again.');
}

/** Balances several levels in turn, and changes none. Each has its suggestions waiting when it is opened. */
export async function balanceLevels(wanted: { file: string; difficulty: number }[]): Promise<void> {
  if (useAnalysis.getState().task) return;
  const { root } = currentProject();
  const { work, end } = beginTask('Balance');
  const stopWatching = useWorkspace.subscribe(({ project }) => project?.root !== root && end());
  let helped = 0;
  for (const [index, { file, difficulty }] of wanted.entries()) {
    const onProgress: typeof work.onProgress = ({ label, share }) =>
      work.onProgress({
        label: `${index + 1} of ${wanted.length}: ${levelName(file)}. ${label}`,
        share: (index + share) / wanted.length,
      });
    try {
      const version = versionOf(file);
      const level = version && (await loadVersion(version, work.signal));
      const found = level && (await balance(asLastProved(level), difficulty, { ...work, onProgress }));
      if (found) keepReport(file, { level, balance: found });
      if (found?.result === 'suggested') helped++;
    } catch (error) {
      if (error instanceof Cancelled || work.signal.aborted) break;
      notify(`“${levelName(file)}” could not be balanced. ${messageOf(error)}`, 'error');
    }
  }
  const ending = work.signal.aborted ? 'Balance stopped, with' : 'Balance has';
  stopWatching();
  end();
  notify(
    `${ending} suggestions for ${helped} of ${plural(wanted.length, 'level')}. Open a level to see its own.`,
  );
}

/** One undo step, after which the level is at rest and proved. */
export async function applySuggestion({
  level: { scene: suggested },
  edits,
  summary,
}: Suggestion): Promise<void> {
  const [proof, report] = [suggested.proof!, shownReport()];
  if (displacesDesigner(currentLevel()!, { proof })) {
    const answer = await ask({
      title: 'Replace your own proof?',
      body: 'It does not win after this change, and the bot has found a win that does.',
      answers: [{ answer: 'replace', label: 'Apply and replace', look: 'danger' }],
    });
    if (!answer || shownReport() !== report) return;
  }
  edit(`Balance: ${summary.replace(/\.$/, '')}`, (draft) => {
    draft.scene.objects = suggested.objects;
    keepingProof({ proof, stars: suggested.stars! })(draft);
    draft.selection = edits.flatMap(({ id, after }) => (after ? id : []));
  });
}
