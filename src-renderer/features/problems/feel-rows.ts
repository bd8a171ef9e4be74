import { useMemo } from 'react';
import { unknownEventRecipes, unknownRuleRecipes } from '../../../src-shared/feel/book.ts';
import { FEEL_FILE } from '../../../src-shared/model/file-names.ts';
import { describeProblem } from '../../../src-shared/model/problem.ts';
import { currentDocument, useWorkspace } from '../../editor/documents/workspace.ts';
import { recipeNames, useFeel } from '../feel/index.ts';
import type { ProblemRow } from './problem-row.ts';

const rows = (severity: ProblemRow['severity'], messages: string[]): ProblemRow[] =>
  messages.map((message) => ({ severity, message, ids: [] }));

/** Recipe files that cannot be read, and references to recipes that do not exist. */
export function useFeelProblems(): ProblemRow[] {
  const work = useFeel((feel) => feel.work);
  const rules = useWorkspace((workspace) => currentDocument(workspace)?.scene.rules);
  return useMemo(() => {
    if (!work) return [];
    const names = recipeNames();
    return [
      ...work.saved.errors.map((error): ProblemRow => ({
        severity: 'error',
        message: describeProblem(error),
        ids: [],
        file: error.file,
        fix: error.fix,
      })),
      ...rows('warning', [
        ...unknownRuleRecipes(rules ?? [], names).map(({ message }) => message),
        ...unknownEventRecipes(work.draft.settings, names).map(({ message }) => `${FEEL_FILE}: ${message}`),
        ...work.saved.warnings.map(describeProblem),
      ]),
    ];
  }, [work, rules]);
}
