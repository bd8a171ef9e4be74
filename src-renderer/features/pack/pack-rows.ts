import { wantedDifficulties } from '../../../src-shared/analysis/curve.ts';
import { difficultyOf, type DifficultyMetrics } from '../../../src-shared/analysis/difficulty.ts';
import { starsInForce } from '../../../src-shared/analysis/proof.ts';
import { storedFigures } from '../../../src-shared/analysis/stored-figures.ts';
import type { LevelSummary } from '../../../src-shared/api/project-view.ts';
import { contentsOf, type Contents } from '../../../src-shared/model/contents.ts';
import type { Level, Stars } from '../../../src-shared/model/scene.ts';
import { basisFor, liveVerdictOf, useLiveVerdicts } from '../../editor/background/live-verdicts.ts';
import { castFaultOf } from '../../editor/documents/level-cast.ts';
import { documentFor, levelName, useWorkspace } from '../../editor/documents/workspace.ts';
import { packLevel, usePackLevels } from '../health/index.ts';
import { useMeasurements } from '../winnable/index.ts';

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
  /** What its episode's curve asks of it. */
  wanted: number | null;
  noWin: boolean;
  /** Null until the level has been read. */
  contents: Contents | null;
  notes: string;
}

interface Facts {
  /** Null unless they were typed, or measured for the level as it is. */
  stars: Stars | null;
  /** Those that are saved with its proof. */
  figures: DifficultyMetrics | undefined;
  contents: Contents;
}

const knownFacts = new WeakMap<Level, Facts>();

function factsOf(level: Level): Facts {
  if (!knownFacts.has(level))
    knownFacts.set(level, {
      stars: starsInForce(level) ?? null,
      figures: storedFigures(level, basisFor(level)),
      contents: contentsOf(level),
    });
  return knownFacts.get(level)!;
}

/** Every level of the pack, with only the results that are still current. */
export function usePackRows(): PackRow[] {
  const workspace = useWorkspace();
  const read = usePackLevels();
  const known = useMeasurements((measurements) => measurements.known);
  useLiveVerdicts();
  return (workspace.project?.episodes ?? []).flatMap(({ levels, curve }, episode) => {
    const wanted = curve && wantedDifficulties(curve, levels.filter(({ draft }) => !draft).length);
    let count = 0;
    return levels.map((level, index): PackRow => {
      const last = read.get(level.file)?.level;
      const current = castFaultOf(level.file, workspace) === null && packLevel(level.file, workspace, read);
      const facts = current ? factsOf(current) : null;
      const measurement = current ? (known.get(basisFor(current)) ?? facts!.figures) : undefined;
      const live = current && documentFor(level.file, workspace) ? liveVerdictOf(current) : undefined;
      const figures =
        (live?.result === 'won' && live.figures) || (typeof measurement === 'object' ? measurement : null);
      return {
        key: `${episode}.${index}`,
        level,
        name: levelName(level.file, workspace),
        episode,
        number: level.draft ? null : ++count,
        current: level.file === workspace.currentFile,
        stars: facts?.stars ?? ((live?.result === 'won' && live.win?.stars) || null),
        figures,
        difficulty: figures && difficultyOf(figures),
        wanted: level.draft ? null : (wanted?.[count - 1] ?? null),
        noWin: measurement === 'no_win' && !figures,
        contents: last ? factsOf(last).contents : null,
        notes: (documentFor(level.file, workspace) ?? last)?.scene.notes ?? '',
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
