import { create } from 'zustand';
import { starsInForce } from '../../../src-shared/analysis/proof.ts';
import type { Level, Stars } from '../../../src-shared/model/scene.ts';
import { follow } from '../../editor/background/follow.ts';
import { levelsOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { loadVersion, quietMsFor, versionOf, type LevelVersion } from '../health/index.ts';
import { basisFor } from '../winnable/index.ts';

/** What the pack overview needs from inside a level. */
export interface Facts {
  basis: string;
  /** Null unless they were typed, or measured for the level as it is. */
  stars: Stars | null;
}

/** By file. The facts are null where the level could not be read. */
export const useLevelFacts = create<ReadonlyMap<string, { version: LevelVersion; facts: Facts | null }>>(
  () => new Map(),
);

function factsOf(level: Level): Facts {
  return {
    basis: basisFor(level),
    stars: starsInForce(level) ?? null,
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
