import { proofFreshness, type ProofFreshness } from '../../../src-shared/analysis/proof.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { documentFor, levelIn, levelsOf } from '../../editor/documents/workspace.ts';

const known = new WeakMap<Level, ProofFreshness>();

function freshnessOf(level: Level): ProofFreshness {
  if (!known.has(level)) known.set(level, proofFreshness(level));
  return known.get(level)!;
}

/** The levels whose proofs are in this state. An open level counts as it is in the editor, saved or not. */
export function filesWithProofs(project: ProjectView, wanted: ProofFreshness): string[] {
  const found = levelsOf(project).filter(({ file, proof }) => {
    const document = documentFor(file);
    return (document ? freshnessOf(levelIn(project, document)) : proof) === wanted;
  });
  return [...new Set(found.map(({ file }) => file))];
}
