import { difficultyOf, type DifficultyMetrics } from '../../../src-shared/analysis/difficulty.ts';
import type { LevelSummary } from '../../../src-shared/api/project-view.ts';
import type { Stars } from '../../../src-shared/model/scene.ts';
import { castFaultOf } from '../../editor/documents/level-cast.ts';
import { levelName, useWorkspace } from '../../editor/documents/workspace.ts';
import { versionOf } from '../health/index.ts';
import { useMeasurements } from '../winnable/index.ts';
import { useLevelFacts } from './level-facts.ts';

export interface PackRow {
  /** A unique key for the row, since a hand-written list may name a file twice. */
  key: string;
  level: LevelSummary;
  name: string;
  episode: number;
  /** Its number in the episode, as players see it. A draft has none. */
  number: number | null;
  current: boolean;
  stars: Stars | null;
  figures: DifficultyMetrics | null;
  difficulty: number | null;
  noWin: boolean;
}

/** Every level of the pack, with only the results that are still current. */
export function usePackRows(): PackRow[] {
  const workspace = useWorkspace();
  const read = useLevelFacts();
  const known = useMeasurements((measurements) => measurements.known);
  return (workspace.project?.episodes ?? []).flatMap(({ levels }, episode) => {
    let count = 0;
    return levels.map((level, index): PackRow => {
      const last = read.get(level.file);
      const holds =
        last?.version === versionOf(level.file, workspace) && castFaultOf(level.file, workspace) === null;
      const facts = holds ? last?.facts : null;
      const measurement = facts ? known.get(facts.basis) : undefined;
      const figures = typeof measurement === 'object' ? measurement : null;
      return {
        key: `${episode}.${index}`,
        level,
        name: levelName(level.file, workspace),
        episode,
        number: level.draft ? null : ++count,
        current: level.file === workspace.currentFile,
        stars: facts?.stars ?? null,
        figures,
        difficulty: figures && difficultyOf(figures),
        noWin: measurement === 'no_win',
      };
    });
  });
}

/** A rise of this much from one level to the next is worth a look. */
const SPIKE = 3;

/** The steepest such rise within an episode, as the two levels. */
export function steepestSpike(rows: PackRow[]): [PackRow, PackRow] | undefined {
  const riseOf = ([from, to]: [PackRow, PackRow]): number =>
    from.episode === to.episode ? (to.difficulty ?? 0) - (from.difficulty ?? Infinity) : 0;
  return rows
    .slice(1)
    .map((row, index): [PackRow, PackRow] => [rows[index]!, row])
    .filter((pair) => riseOf(pair) >= SPIKE)
    .sort((a, b) => riseOf(b) - riseOf(a))[0];
}
