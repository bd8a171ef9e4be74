import { create } from 'zustand';
import type { Level, Stars } from '../../src-shared/model/scene.ts';
import { starsInForce } from '../../src-shared/analysis/proof.ts';
import { editionOf, loadEdition, type Edition } from './editions.ts';
import { follow } from './follow.ts';
import { quietMsFor } from './health.ts';
import { basisFor } from './measurements.ts';
import { levelsOf, useWorkspace } from '../state/workspace.ts';

/** What the pack overview needs from inside a level. */
export interface Facts {
  basis: string;
  /** Null unless they were typed, or measured for the level as it is. */
  stars: Stars | null;
}

/** By file. The facts are null where the level could not be read. */
export const useLevelFacts = create<ReadonlyMap<string, { edition: Edition; facts: Facts | null }>>(
  () => new Map(),
);

function factsOf(level: Level): Facts {
  return {
    basis: basisFor(level),
    stars: starsInForce(level) ?? null,
  };
}

function nextUnread(): { file: string; edition: Edition } | undefined {
  const { project } = useWorkspace.getState();
  for (const { file } of project ? levelsOf(project) : []) {
    const edition = editionOf(file);
    if (edition && useLevelFacts.getState().get(file)?.edition !== edition) return { file, edition };
  }
  return undefined;
}

/** Reads each level again when it has changed. Returns a way to stop. */
export function keepFactsRead(): () => void {
  return follow({
    stores: [useWorkspace, useLevelFacts],
    subject: () => nextUnread()?.edition,
    quietMs: (edition) => ('scene' in edition ? quietMsFor(edition) / 10 : 0),
    work: async (edition, signal) => {
      const { file } = nextUnread()!;
      const facts = await loadEdition(edition, signal).then(factsOf, () => null);
      if (!signal.aborted)
        useLevelFacts.setState((read) => new Map(read).set(file, { edition, facts }), true);
    },
  });
}
