import type { Ghost } from '../../../src-shared/analysis/forecast.ts';
import type { Contact } from '../../../src-shared/analysis/jobs/touch.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { affordableLevel } from '../../editor/background/affordable.ts';
import { follow } from '../../editor/background/follow.ts';
import { useAnalysis } from '../../editor/background/task.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { findContacts, forecastLevel } from '../../editor/workers/background.ts';
import type { Dispose } from '../../ui/dispose.ts';
import { useHealth } from '../health/index.ts';
import { useOverlays } from './overlays.ts';

interface BackgroundOverlay<Item> {
  start(): Dispose;
  itemsOf(level: Level): Item[];
}

/** Works something out for the open level. The answer is given only for the very state that it was made from. */
function backgroundOverlay<Item>(
  wanted: (level: Level) => boolean,
  quietMs: number,
  compute: (level: Level, signal: AbortSignal) => Promise<Item[]>,
): BackgroundOverlay<Item> {
  let known: { level: Level; items: Item[] } | undefined;
  const start = (): Dispose =>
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
  return { start, itemsOf: (level) => (level === known?.level ? known.items : []) };
}

/** The review has waited for a pause in editing already, and a level at rest has no ghosts. */
function needsGhosts(level: Level): boolean {
  const health = useHealth.getState();
  return useOverlays.getState().ghosts && health.level === level && health.atRest === false;
}

export const ghostOverlay = backgroundOverlay<Ghost>(needsGhosts, 0, forecastLevel);

/** One tick is cheap, so this waits only for a held key to be let go. */
const CONTACTS_QUIET_MS = 60;

export const contactOverlay = backgroundOverlay<Contact>(
  () => useOverlays.getState().contacts,
  CONTACTS_QUIET_MS,
  findContacts,
);
