import type { Feature } from '../../editor/features.ts';
import { disposeAll } from '../../ui/dispose.ts';
import { FEEL_COMMANDS } from './commands.ts';
import { followSystemMotion, useSystemMotion } from './feel-context.ts';
import { watchFeel } from './feel-files.ts';
import { endStaleFeelPreview, feelPreview } from './feel-preview.ts';
import { useFeel } from './feel-state.ts';
import { paintFeelPreview } from './paint-feel-preview.ts';
import { feelWork } from './unsaved-feel.ts';

export const feelFeature: Feature = {
  commands: FEEL_COMMANDS,
  commandStores: [useFeel, useSystemMotion],
  animation: () =>
    feelPreview.active
      ? {
          presentation: feelPreview,
          advance: (seconds) => feelPreview.advance(seconds),
          paint: paintFeelPreview,
        }
      : undefined,
  unsaved: feelWork,
  start: endStaleFeelPreview,
  startInWindow: () => disposeAll(watchFeel(), followSystemMotion()),
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    feel: typeof FEEL_COMMANDS;
  }
}
