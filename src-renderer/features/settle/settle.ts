import { checkScriptedMotion } from '../../../src-shared/analysis/idle.ts';
import { applyMoves, settle } from '../../../src-shared/analysis/settle.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { runTask, showFinding } from '../../editor/background/task.ts';
import { edit, replacing } from '../../editor/documents/edits.ts';
import { currentLevel, currentSelection } from '../../editor/documents/workspace.ts';

async function settleObjects(title: string, only?: string[]): Promise<void> {
  const found = await runTask(title, async (level, work) => {
    const settlement = await settle(level, work, only);
    const settled = { ...level, scene: applyMoves(level.scene, settlement.moved) };
    const idle = settlement.atRest && !only ? await checkScriptedMotion(blueprintOf(settled), work) : null;
    return { settlement, idle };
  });
  if (!found) return;
  const { scene } = currentLevel()!;
  const moved = applyMoves(scene, found.settlement.moved).objects.filter(
    (object, index) => object !== scene.objects[index],
  );
  edit(title, replacing(moved));
  showFinding({ kind: 'settled', ...found, selectionOnly: only !== undefined });
}

export function settleLevel(): Promise<void> {
  return settleObjects('Settle');
}

export function settleSelection(): Promise<void> {
  return settleObjects('Settle the selection', currentSelection());
}
