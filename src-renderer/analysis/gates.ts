import type { Attempt } from '../../src-shared/analysis/jobs/play.ts';
import type { Work } from '../../src-shared/analysis/pool.ts';
import { missingForGame, proofFrom } from '../../src-shared/analysis/proof.ts';
import { applyMoves, settle } from '../../src-shared/analysis/settle.ts';
import {
  adoptWin,
  DEFAULT_BUDGET,
  displacesDesigner,
  solve,
  type Solution,
  type Solved,
} from '../../src-shared/analysis/solve.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { edit, replacing } from '../state/edits.ts';
import type { Recipe } from '../state/history.ts';
import { notify } from '../state/notices.ts';
import { currentLevel, currentSelection } from '../state/workspace.ts';
import { measureOpenLevel } from './measurements.ts';
import { showFinding, runTask, useAnalysis } from './task.ts';

export function keepingProof({ proof, stars }: Pick<Solved, 'proof' | 'stars'>): Recipe {
  return ({ scene }) => void Object.assign(scene, { proof, stars });
}

function keepProof(proved: Pick<Solved, 'proof' | 'stars'> & Partial<Solved>): void {
  edit('Keep proof', keepingProof(proved));
  void measureOpenLevel(proved.forgiveness);
}

export function replaceDesignersProof(solution: Solved): void {
  keepProof(solution);
  showFinding({ kind: 'won', solution, kept: true });
}

async function settleObjects(title: string, only?: string[]): Promise<void> {
  const settlement = await runTask(title, (level, work) => settle(level, work, only));
  if (!settlement) return;
  const { scene } = currentLevel()!;
  const moved = applyMoves(scene, settlement.moved).objects.filter(
    (object, index) => object !== scene.objects[index],
  );
  edit(title, replacing(moved));
  showFinding({ kind: 'settled', settlement, selectionOnly: only !== undefined });
}

export function settleLevel(): Promise<void> {
  return settleObjects('Settle');
}

export function settleSelection(): Promise<void> {
  return settleObjects('Settle the selection', currentSelection());
}

function solveAloud(level: Level, work: Work): Promise<Solution> {
  return solve(level, work, DEFAULT_BUDGET, (firstWin) => {
    if (!work.signal?.aborted) useAnalysis.setState(({ task }) => ({ task: task && { ...task, firstWin } }));
  });
}

async function proveWith(compute: typeof solveAloud): Promise<void> {
  const missing = missingForGame(currentLevel()!.scene);
  if (missing) return showFinding({ kind: 'no_game', missing });
  const solution = await runTask('Test Winnable', compute);
  if (!solution) return;
  if (solution.result === 'idle')
    return showFinding({ kind: 'no_game', missing: 'It ends by itself, with no shot fired.' });
  if (solution.result === 'not_found') return showFinding({ kind: 'not_won', solution });
  const kept = !displacesDesigner(currentLevel()!, solution);
  if (kept) keepProof(solution);
  showFinding({ kind: 'won', solution, kept });
}

export function testWinnable(): Promise<void> {
  return proveWith(solveAloud);
}

/** Ends the search for a better score. The win is replayed and measured as an earlier proof would be. */
export function keepFirstWin(win: Attempt): Promise<void> {
  useAnalysis.getState().task?.cancel();
  return proveWith((level, work) =>
    solve(
      { ...level, scene: { ...level.scene, proof: proofFrom(win, level, 'bot'), stars: undefined } },
      work,
    ),
  );
}

export async function keepOwnWin(win: Attempt): Promise<void> {
  const measured = await runTask('Keeping your win', (level, work) => adoptWin(level, win, work));
  if (!measured) return;
  keepProof(measured);
  notify("Your win is now the level's proof.");
}
