import { create } from 'zustand';
import type { DifficultyMetrics } from '../../../src-shared/analysis/difficulty.ts';
import { starsInForce } from '../../../src-shared/analysis/proof.ts';
import { storedFigures } from '../../../src-shared/analysis/stored-figures.ts';
import type { Level, Stars } from '../../../src-shared/model/scene.ts';
import { follow } from '../../editor/background/follow.ts';
import { basisFor } from '../../editor/background/live-verdicts.ts';
import { levelsOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { loadVersion, quietMsFor, versionOf, type LevelVersion } from '../health/index.ts';

/** What the pack overview needs from inside a level. */
export interface Facts {
  basis: string;
  /** Null unless they were typed, or measured for the level as it is. */
  stars: Stars | null;
  /** Those that are saved with its proof. */
  figures: DifficultyMetrics | undefined;
}

/** By file. The facts are null where the level could not be read. */
export const useLevelFacts = create<ReadonlyMap<string, { version: LevelVersion; facts: Facts | null }>>(
  () => new Map(),
);

function factsOf(level: Level): Facts {
  return {
    basis: basisFor(level),
    stars: starsInForce(level) ?? null,
    figures: storedFigures(level, basisFor(level)),
  };
}

function nextUnread(): { file: string; version: LevelVersion } | undefined {
  const { project } = useWorkspace.getState();
  for (const { file } of project ? levelsOf(project) : []) {
    const version = versionOf(file);
    if (version && useLevelFacts.getState().get(file)?.version !== version) return { file, version };
  }
  return undefined;
}

/** Rereads each level when it changes. */
export function keepFactsRead(): () => void {
  return follow({
    stores: [useWorkspace, useLevelFacts],
    subject: () => nextUnread()?.version,
    quietMs: (version) => ('scene' in version ? quietMsFor(version) / 10 : 0),
    work: async (version, signal) => {
      const { file } = nextUnread()!;
      const facts = await loadVersion(version, signal).then(factsOf, () => null);
      if (!signal.aborted)
        useLevelFacts.setState((read) => new Map(read).set(file, { version, facts }), true);
    },
  });
}
