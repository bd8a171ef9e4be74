import type { ProofStatus } from '../../../src-shared/analysis/proof.ts';
import { ToppleError } from '../../../src-shared/api/failure.ts';
import { attempt, showError } from '../../editor/attempt.tsx';
import { syncWithDisk } from '../../editor/documents/external-changes.ts';
import { currentProject } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { ask } from '../../ui/dialogs.tsx';
import { announce, notify } from '../../ui/notices.ts';
import { askSides } from './ConflictDialog.tsx';

const PROOF_NEWS: Record<ProofStatus, string> = {
  none: '',
  valid: ' Its proof still wins.',
  stale: ' Its proof no longer wins, so run Test Winnable.',
  failed: ' Its proof no longer wins, so run Test Winnable.',
};

/** Merges a file that git could not. True once it is written. */
export async function resolveConflict(root: string, file: string): Promise<boolean> {
  const resolved = await attempt(`${file} could not be resolved`, async () => {
    const view = await api.inspectConflict(root, file);
    const choices = await askSides(view.subject, view.labels, view.conflicts, view.scenes);
    if (!choices) return false;
    const proof = await announce(
      `Merging ${view.subject}…`,
      api.resolveConflict(root, file, view.revision, choices),
    );
    await syncWithDisk();
    notify(`${view.news ?? `${file} is merged.`}${PROOF_NEWS[proof]} Finish with git add.`);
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

export async function setUpMerging(): Promise<void> {
  const answer = await ask({
    title: 'Set up git merging?',
    body: (
      <>
        <p>
          Git will merge this project’s levels, props and settings with Topple, object by object, and stop
          only where two people changed the same thing.
        </p>
        <p>
          This adds lines to the project’s .gitattributes, which you should commit, and a setting to this
          clone. Everyone on the team does it once in their own clone.
        </p>
      </>
    ),
    answers: [{ answer: 'set up', label: 'Set up', look: 'primary' }],
  });
  if (answer === null) return;
  await attempt('Git merging could not be set up', async () => {
    await api.setUpMerging(currentProject().root);
    notify('Git will merge this project with Topple. Commit .gitattributes.');
  });
}
