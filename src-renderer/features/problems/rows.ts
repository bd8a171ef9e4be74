import { useMemo } from 'react';
import { describeProblem, type Problem } from '../../../src-shared/model/problem.ts';
import { useDecodingProblems } from '../../editor/documents/artwork-problems.ts';
import { currentDocument, levelsOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { useHealth } from '../health/index.ts';
import { useCastProblems } from './cast-rows.ts';
import { useFeelProblems } from './feel-rows.ts';
import type { ProblemRow } from './problem-row.ts';

function rowOf(problem: Problem, severity: ProblemRow['severity']): ProblemRow {
  return { severity, message: describeProblem(problem), ids: [], file: problem.file, fix: problem.fix };
}

/** A file that is no level cannot be opened by a click, so the row names it only for its fix. */
function projectRowOf(problem: Problem, severity: ProblemRow['severity']): ProblemRow {
  return { ...rowOf(problem, severity), ...(!problem.fix && { file: undefined }) };
}

/** True for a file warning that the live checks also report. Theirs is clearer, and goes away once it is fixed. */
function isCheckedLive({ path }: Problem): boolean {
  return /^objects\[\d+\]\.(asset_id|type)$/.test(path ?? '');
}

/** Errors first; the open level's before the project's. */
export function useProblemRows(): ProblemRow[] {
  const diagnoses = useHealth((health) => health.diagnoses);
  const project = useWorkspace((workspace) => workspace.project);
  const projectProblem = useWorkspace((workspace) => workspace.projectProblem);
  const currentFile = useWorkspace((workspace) => workspace.currentFile);
  const fileWarnings = useWorkspace((workspace) => currentDocument(workspace)?.warnings);
  const feelRows = useFeelProblems();
  const undecodable = useDecodingProblems();
  const castRows = useCastProblems();

  return useMemo(() => {
    const levels = project ? levelsOf(project) : [];
    const rows: ProblemRow[] = [
      ...(project?.tuningError ? [projectRowOf(project.tuningError, 'error')] : []),
      ...castRows,
      ...diagnoses
        .filter(({ kind }) => kind !== 'unknown_name')
        .map(({ kind, ...row }): ProblemRow => ({
          ...row,
          fix: kind === 'missing_asset' ? 'relink' : undefined,
        })),
      ...(fileWarnings ?? [])
        .filter((warning) => !isCheckedLive(warning))
        .map((warning) => ({
          ...rowOf(warning, 'warning'),
          file: undefined,
          ids: warning.id ? [warning.id] : [],
        })),
      ...(projectProblem ? [rowOf(projectProblem, 'error')] : []),
      ...levels.flatMap(({ error, file }) => (error ? { ...rowOf(error, 'error'), file } : [])),
      ...levels
        .filter(({ file, missingAssets }) => missingAssets.length > 0 && file !== currentFile)
        .map(({ file, name, missingAssets }): ProblemRow => ({
          severity: 'error',
          message: `“${name}” uses missing props: ${missingAssets.join(', ')}`,
          ids: [],
          file,
          fix: 'relink',
        })),
      ...feelRows,
      ...[...(project?.warnings ?? []), ...undecodable].map((warning) =>
        projectRowOf(warning, warning.fix ? 'error' : 'warning'),
      ),
    ];
    // A damaged image is reported by the project and by the level that uses it.
    const said = new Set<string>();
    const distinct = rows.filter(
      ({ message, ids }) => ids.length > 0 || (!said.has(message) && said.add(message)),
    );
    return [
      ...distinct.filter(({ severity }) => severity === 'error'),
      ...distinct.filter(({ severity }) => severity === 'warning'),
    ];
  }, [diagnoses, project, projectProblem, currentFile, fileWarnings, feelRows, undecodable, castRows]);
}
