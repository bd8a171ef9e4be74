import type { ProofStatus } from '../../src-shared/analysis/proof.ts';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { askSides } from '../dialogs/ConflictDialog.tsx';
import { api } from '../host/api.ts';
import { notify } from '../state/notices.ts';
import { ask } from '../ui/dialogs.tsx';
import { attempt, showError } from './attempt.tsx';
import { syncWithDisk } from './outside.ts';

const PROOF_NEWS: Record<ProofStatus, string> = {
  none: '',
  valid: ' Its proof still wins.',
  stale: ' Its proof no longer wins, so run Test Winnable.',
  failed: ' Its proof no longer wins, so run Test Winnable.',
};

/** Merges a level or levels.json that has git's conflict markers in it. True once it is written. */
export async function resolveConflict(root: string, file: string): Promise<boolean> {
  const resolved = await attempt(`${file} could not be resolved`, async () => {
    const { revision, labels, conflicts } = await api.inspectConflict(root, file);
    const choices = await askSides(file, labels, conflicts);
    if (!choices) return false;
    const proof = await api.resolveConflict(root, file, revision, choices);
    await syncWithDisk();
    notify(`${file} is merged, and ready for git add.${PROOF_NEWS[proof]}`);
    return true;
  });
  return resolved ?? false;
}

/** Shows why something did not open, with Resolve if the cause is a merge conflict. True once that is resolved. */
export async function offerToResolve(
  title: string,
  error: unknown,
  root: string | undefined,
): Promise<boolean> {
  const file =
    error instanceof ToppleError ? error.problems.find(({ fix }) => fix === 'resolve')?.file : undefined;
  if (file === undefined || root === undefined) return showError(title, error).then(() => false);
  const answer = await ask({
    title,
    body: <p className="verbatim">{(error as Error).message}</p>,
    answers: [{ answer: 'resolve', label: 'Resolve', look: 'primary' }],
    dismissLabel: 'Close',
  });
  return answer !== null && resolveConflict(root, file);
}
