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

/**
 * Computes an overlay for the open level in the background. The result applies only to the exact state that it came
 * from.
 */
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

/** Ghosts need no debounce, since the review has already waited. A level at rest has none. */
function needsGhosts(level: Level): boolean {
  const health = useHealth.getState();
  return useOverlays.getState().ghosts && health.level === level && health.atRest === false;
}

export const ghostOverlay = backgroundOverlay<Ghost>(needsGhosts, 0, forecastLevel);

/** Finding contacts takes only one tick, so the debounce just has to outlast a held key's repeats. */
const CONTACTS_QUIET_MS = 60;

export const contactOverlay = backgroundOverlay<Contact>(
  () => useOverlays.getState().contacts,
  CONTACTS_QUIET_MS,
  findContacts,
);
