import type { Ghost } from '../../src-shared/analysis/forecast.ts';
import type { Contact } from '../../src-shared/analysis/jobs/touch.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { findContacts, forecastLevel } from '../workers/background.ts';
import { affordableLevel } from './affordable.ts';
import { useAnalysis } from './task.ts';
import { follow } from './follow.ts';
import { requestFrame } from '../state/frames.ts';
import { useHealth } from './health.ts';
import { useOverlays } from '../state/overlays.ts';
import { usePlay } from '../state/play.ts';
import { useWorkspace } from '../state/workspace.ts';

/** Works something out for the open level. The answer is given only for the very state that it was made from. */
function foresee<Item>(
  wanted: (level: Level) => boolean,
  quietMs: number,
  compute: (level: Level, signal: AbortSignal) => Promise<Item[]>,
): (level: Level) => Item[] {
  let known: { level: Level; items: Item[] } | undefined;
  follow({
    stores: [useWorkspace, useHealth, useOverlays, useAnalysis, usePlay],
    subject: () => {
      const level = affordableLevel();
      return level && level !== known?.level && wanted(level) ? level : undefined;
    },
    quietMs: () => quietMs,
    work: async (level, signal) => {
      known = { level, items: await compute(level, signal) };
      requestFrame();
    },
  });
  return (level) => (level === known?.level ? known.items : []);
}

/** The review has waited for a pause in editing already, and a level at rest has no ghosts. */
function needsGhosts(level: Level): boolean {
  const health = useHealth.getState();
  return useOverlays.getState().ghosts && health.level === level && health.atRest === false;
}

export const ghostsOf = foresee<Ghost>(needsGhosts, 0, forecastLevel);

/** One tick is cheap, so this waits only for a held key to be let go. */
const CONTACTS_QUIET_MS = 60;

export const contactsOf = foresee<Contact>(
  () => useOverlays.getState().contacts,
  CONTACTS_QUIET_MS,
  findContacts,
);
