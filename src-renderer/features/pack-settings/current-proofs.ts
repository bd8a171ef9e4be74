import { proofFreshness } from '../../../src-shared/analysis/proof.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { documentFor, levelIn, levelsOf } from '../../editor/documents/workspace.ts';

/** An open level counts as it is in the editor, saved or not. A level that is listed twice counts once. */
export function countCurrentProofs(project: ProjectView): number {
  const proved = levelsOf(project).filter(({ file, proof }) => {
    const document = documentFor(file);
    return (document ? proofFreshness(levelIn(project, document)) : proof) === 'current';
  });
  return new Set(proved.map(({ file }) => file)).size;
}
