import { create } from 'zustand';
import type { Commit } from '../../../src-shared/api/versions.ts';
import { describeDifference } from '../../../src-shared/model/diff-text.ts';
import { differencesIn, diffScenes, type Difference } from '../../../src-shared/model/diff.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { reverted } from '../../../src-shared/model/revert.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { edit } from '../../editor/documents/edits.ts';
import { becoming } from '../../editor/documents/scene-patches.ts';
import {
  currentDocument,
  currentLevel,
  currentProject,
  levelIn,
  levelSwitched,
  updateDocument,
  useWorkspace,
} from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { memoLast } from '../../editor/memo.ts';
import type { Dispose } from '../../ui/dispose.ts';

export const SAVED = 'saved';
export const BEFORE_RELOAD = 'reload';

interface Review {
  /** What the open level is compared with: one of the two above, or a commit's id. Null while no review is shown. */
  baseline: string | null;
  commits: Commit[];
  /** The level in the chosen commit, or why it cannot be shown. */
  committed: Pick<Level, 'scene' | 'assets'> | string | null;
  pointedAt: string | null;
}

export const useReview = create<Review>(() => ({
  baseline: null,
  commits: [],
  committed: null,
  pointedAt: null,
}));

export async function compareWith(baseline: string): Promise<void> {
  const [{ root }, { file }] = [currentProject(), currentDocument()!];
  useReview.setState({ baseline, committed: null });
  const isCommit = baseline !== SAVED && baseline !== BEFORE_RELOAD;
  const committed = isCommit ? await api.levelAtCommit(root, file, baseline).catch(messageOf) : null;
  const commits = await api.levelCommits(root, file).catch(() => []);
  if (useReview.getState().baseline === baseline && currentDocument()?.file === file)
    useReview.setState({ commits, committed });
}

export function closeReview(): void {
  useReview.setState(useReview.getInitialState());
}

/** Once it has been seen and dismissed, a reload is not shown again. */
export function dismissReview(): void {
  closeReview();
  if (currentDocument()?.reloadedFrom)
    updateDocument(currentDocument()!.file, () => ({ reloadedFrom: undefined }));
}

export interface Comparison {
  before: Level;
  after: Level;
  differences: Difference[];
}

const compare = memoLast((before: Level, after: Level): Comparison => ({
  before,
  after,
  differences: differencesIn(diffScenes(before.scene, after.scene)),
}));

export function currentComparison(
  workspace = useWorkspace.getState(),
  { baseline, committed } = useReview.getState(),
): Comparison | undefined {
  const document = currentDocument(workspace);
  if (!document || baseline === null) return undefined;
  const { saved, reloadedFrom, assets } = document;
  const old =
    baseline === SAVED ? { scene: saved, assets } : baseline === BEFORE_RELOAD ? reloadedFrom : committed;
  if (!old || typeof old === 'string') return undefined;
  return compare(levelIn(workspace.project!, old), currentLevel(workspace)!);
}

/** Takes one change back, as an edit. */
export function revert(difference: Difference): void {
  const { before, after } = currentComparison()!;
  const label = `Revert “${describeDifference(difference, before, after)}”`;
  edit(label, becoming(reverted(after.scene, before.scene, difference)));
}

/** Shows what a reload changed, when its level is on the stage. A comparison with the saved version follows the level. */
export function followLevel(): Dispose {
  return useWorkspace.subscribe((now, before) => {
    const [document, switched] = [currentDocument(now), levelSwitched(now, before)];
    const isReloaded =
      document?.reloadedFrom && (switched || document.reloadedFrom !== currentDocument(before)?.reloadedFrom);
    if (!switched && !isReloaded) return;
    const wasSaved = useReview.getState().baseline === SAVED;
    closeReview();
    if (isReloaded || (document && wasSaved)) void compareWith(isReloaded ? BEFORE_RELOAD : SAVED);
  });
}
