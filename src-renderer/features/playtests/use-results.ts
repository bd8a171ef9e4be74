import { useEffect } from 'react';
import type { TestedLevel } from '../../../src-shared/analysis/playtests/check.ts';
import {
  ENOUGH_PLAYERS,
  resultsOf,
  type LevelResults,
} from '../../../src-shared/analysis/playtests/results.ts';
import type { KeptPlaytest } from '../../../src-shared/api/playtests.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { usePackLevels } from '../health/index.ts';
import type { PlayersMarks } from '../pack/index.ts';
import { currentTestedLevels, keepPlaytestsChecked, usePlaytests } from './playtests.ts';

export type Results = LevelResults & { tested: TestedLevel };

const known = new WeakMap<Level, { kept: KeptPlaytest[]; results: Results }>();

/** What the players did in each level that has been read, by file. */
export function useResults(): Map<string, Results> {
  const kept = usePlaytests((playtests) => playtests.kept);
  const hasAny = kept.length > 0;
  useEffect(() => (hasAny ? keepPlaytestsChecked() : undefined), [hasAny]);
  const [workspace, read] = [useWorkspace(), usePackLevels()];
  return new Map(
    (hasAny ? currentTestedLevels(workspace, read) : []).map((tested) => {
      const last = known.get(tested.level);
      if (last?.kept !== kept || last.results.tested.key !== tested.key)
        known.set(tested.level, { kept, results: { ...resultsOf(kept, tested), tested } });
      return [tested.file, known.get(tested.level)!.results];
    }),
  );
}

export function usePlayersMarks(): PlayersMarks {
  return new Map(
    [...useResults()].flatMap(([file, { difficulty, players }]) =>
      difficulty === null ? [] : [[file, { difficulty, isSure: players >= ENOUGH_PLAYERS }] as const],
    ),
  );
}
