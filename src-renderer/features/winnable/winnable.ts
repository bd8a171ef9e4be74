import { adoptWin } from '../../../src-shared/analysis/adopt-win.ts';
import type { Attempt } from '../../../src-shared/analysis/jobs/play.ts';
import { neededShots } from '../../../src-shared/analysis/needed-shots.ts';
import { explainNoWin } from '../../../src-shared/analysis/no-win.ts';
import type { Work } from '../../../src-shared/analysis/pool.ts';
import { missingForGame, proofFrom } from '../../../src-shared/analysis/proof.ts';
import {
  DEFAULT_BUDGET,
  displacesDesigner,
  solve,
  type Solution,
  type Solved,
} from '../../../src-shared/analysis/solve.ts';
import { withWin, type MeasuredWin } from '../../../src-shared/analysis/stars.ts';
import type { Inputs } from '../../../src-shared/model/orders.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { runTask, showFinding, useAnalysis, type Finding } from '../../editor/background/task.ts';
import { edit } from '../../editor/documents/edits.ts';
import type { SceneMutation } from '../../editor/documents/scene-patches.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { notify } from '../../ui/notices.ts';
import { measureOpenLevel } from './measurements.ts';
import { mappedWinsOf } from './shot-charts.ts';

export function keepingProof(win: MeasuredWin): SceneMutation {
  return ({ scene }) => {
    const { proof, stars, stars_by: by } = withWin(scene, win);
    Object.assign(scene, { proof, stars });
    if (!by) delete scene.stars_by;
  };
}

function keepProof(proved: MeasuredWin & Partial<Pick<Solved, 'forgiveness'>>): void {
  edit('Keep proof', keepingProof(proved));
  void measureOpenLevel(proved.forgiveness);
}

export function replaceDesignersProof(solution: Solved): void {
  keepProof(solution);
  showFinding({ kind: 'won', solution, kept: true });
}

function solveAloud(level: Level, work: Work): Promise<Solution> {
  const onFirstWin = (firstWin: Attempt): void => {
    if (!work.signal?.aborted) useAnalysis.setState(({ task }) => ({ task: task && { ...task, firstWin } }));
  };
  return solve(level, work, DEFAULT_BUDGET, onFirstWin, { mappedWins: () => mappedWinsOf(level) });
}

async function proveWith(compute: typeof solveAloud): Promise<void> {
  const missing = missingForGame(currentLevel()!);
  if (missing) return showFinding({ kind: 'no_game', missing });
  const finding = await runTask('Test Winnable', async (level, work): Promise<Finding> => {
    const solution = await compute(level, work);
    if (solution.result === 'idle') return { kind: 'ends_by_itself', idle: solution.idle };
    if (solution.result === 'won') return { kind: 'won', solution, kept: true };
    return { kind: 'not_won', solution, why: await explainNoWin(level, solution.best.shots, work) };
  });
  if (!finding) return;
  if (finding.kind !== 'won') return showFinding(finding);
  const kept = !displacesDesigner(currentLevel()!, finding.solution);
  if (kept) keepProof(finding.solution);
  showFinding({ ...finding, kept });
}

export function testWinnable(): Promise<void> {
  return proveWith(solveAloud);
}

/** Ends the search for a better win. The win is replayed and measured as an earlier proof would be. */
export function keepFirstWin(win: Attempt): Promise<void> {
  useAnalysis.getState().task?.cancel();
  return proveWith(async (level, work) => {
    const proof = proofFrom(await neededShots(blueprintOf(level), win, work), level, 'bot');
    const proved = { ...level, scene: { ...level.scene, proof, stars: undefined } };
    return solve(proved, work, DEFAULT_BUDGET, undefined, { keepProof: true });
  });
}

/** `whose` begins a sentence, as "Your" does. */
export async function keepOwnWin({ shots, orders }: Inputs, whose = 'Your'): Promise<void> {
  const adoption = await runTask('Keeping the win', (level, work) => adoptWin(level, shots, work, orders));
  if (!adoption) return;
  if (adoption.result === 'idle') return showFinding({ kind: 'ends_by_itself', idle: adoption.idle });
  keepProof(adoption);
  const spare = shots.length - adoption.proof.shots.length;
  const without = spare > 0 ? `, without ${plural(spare, 'shot')} that it did not need` : '';
  notify(`${whose} win is now the level's proof${without}.`);
}
