import { useMemo } from 'react';
import { CAST_NOUNS, unknownNames } from '../../../src-shared/model/cast-uses.ts';
import { suggestion } from '../../../src-shared/model/near-miss.ts';
import { entriesIn } from '../../../src-shared/model/tuning.ts';
import { undefinedIn } from '../../editor/documents/level-cast.ts';
import { currentLevel, levelName, levelsOf, useWorkspace } from '../../editor/documents/workspace.ts';
import type { ProblemRow } from './problem-row.ts';

function castRows(): ProblemRow[] {
  const { project, currentFile } = useWorkspace.getState();
  // While tuning.json cannot be read, every name of the project's own is undefined, and the file is what to mend.
  if (!project || project.tuningError) return [];
  const level = currentLevel();
  const files = new Set([
    ...(currentFile === null ? [] : [currentFile]),
    ...levelsOf(project).map(({ file }) => file),
  ]);
  return [...files].flatMap((file) =>
    undefinedIn(file).map(({ group, id }): ProblemRow => {
      const known = entriesIn(project.tuning, group).map((entry) => entry.id);
      const fault = `“${levelName(file)}” uses the ${CAST_NOUNS[group]} “${id}”, which is not defined.`;
      const row = {
        severity: 'error',
        message: [fault, suggestion(id, known) ?? ''].join(' ').trim(),
        undefinedName: { group, id },
      } as const;
      if (file !== currentFile || !level) return { ...row, ids: [], file };
      const [list, index] = unknownNames(level).find((use) => use.group === group && use.id === id)!.at;
      return { ...row, ids: list === 'objects' ? [level.scene.objects[Number(index)]!.stage_object_id] : [] };
    }),
  );
}

/** A row for each name that a level uses and nothing defines. Those of the level on the stage come first. */
export function useCastProblems(): ProblemRow[] {
  // As text, so that an edit which leaves the rows as they are renders nothing.
  const rows = useWorkspace(() => JSON.stringify(castRows()));
  return useMemo(() => JSON.parse(rows) as ProblemRow[], [rows]);
}
