import { disposeAll, listen, type Dispose } from '../ui/dispose.ts';
import { useAnalysis } from './background/task.ts';
import { noticePresses } from './background/wait-for-idle.ts';
import { keepFocusAfterAltDrag } from './commands/alt-release.ts';
import { CORE_COMMANDS } from './commands/core-commands.ts';
import { listenToKeys } from './commands/keyboard.ts';
import { syncWithDisk } from './documents/external-changes.ts';
import { useHistory } from './documents/history.ts';
import { useLevelList } from './documents/level-list.ts';
import { useWorkspace } from './documents/workspace.ts';
import { contributions, installFeatures, type Feature } from './features.ts';
import { logUncaughtErrors } from './host/error-log.ts';
import { usePlay } from './play-state.ts';
import { usePreferences } from './preferences.ts';
import { publishReadouts } from './stage/readouts.ts';
import { endStaleWobblePreview } from './stage/wobble-preview.ts';
import { cancelGestureOnLevelSwitch } from './tools/controller.ts';
import { withObjectHandles } from './tools/object-handles.ts';
import { panTool } from './tools/pan-tool.ts';
import { endStalePicking, pickTool } from './tools/pick-tool.ts';
import { placeTool } from './tools/place-tool.ts';
import { selectTool } from './tools/select-tool.ts';
import { useEditor } from './tools/tool-state.ts';

const coreFeature: Feature = {
  commands: CORE_COMMANDS,
  commandStores: [useWorkspace, useHistory, useEditor, usePlay, useAnalysis, usePreferences, useLevelList],
  tools: { select: withObjectHandles(selectTool), place: placeTool, pan: panTool, pick: pickTool },
  start: () =>
    disposeAll(cancelGestureOnLevelSwitch(), endStalePicking(), endStaleWobblePreview(), publishReadouts()),
};

declare module './commands/command.ts' {
  interface CommandTables {
    core: typeof CORE_COMMANDS;
  }
}

/** Starts everything that needs no window. That is enough for a test of the editor's logic. */
export function startEditor(features: Feature[]): Dispose {
  return disposeAll(
    installFeatures([coreFeature, ...features]),
    ...contributions('start').map((start) => start()),
  );
}

/** Call after `startEditor`, once the host is connected. */
export function startInWindow(): Dispose {
  return disposeAll(
    logUncaughtErrors(),
    listen('focus', () => void syncWithDisk()),
    listenToKeys(),
    keepFocusAfterAltDrag(),
    noticePresses(),
    ...contributions('startInWindow').map((start) => start()),
  );
}
