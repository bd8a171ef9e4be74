import type { Feature } from '../../editor/features.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { disposeAll } from '../../ui/dispose.ts';
import { contactOverlay, ghostOverlay } from './background-overlays.ts';
import { INSIGHT_COMMANDS } from './commands.ts';
import { followLoads } from './loads.ts';
import { useOverlays } from './overlays.ts';
import { paintPhysics } from './paint-physics.ts';

export const insightFeature: Feature = {
  commands: INSIGHT_COMMANDS,
  commandStores: [useOverlays],
  overlays: [{ layer: 'over_level', paint: paintPhysics }],
  start: () => useOverlays.subscribe(requestFrame),
  startInWindow: () => disposeAll(ghostOverlay.start(), contactOverlay.start(), followLoads()),
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    insight: typeof INSIGHT_COMMANDS;
  }
}
