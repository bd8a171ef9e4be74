import { Search } from 'lucide-react';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { commands, dockTab, isRunning } from '../../editor/commands/command.ts';
import { projectSwitched, useWorkspace } from '../../editor/documents/workspace.ts';
import type { Feature } from '../../editor/features.ts';
import { showsDockTab, usePreferences } from '../../editor/preferences.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { drawOutline } from '../../editor/stage/marks.ts';
import { disposeAll } from '../../ui/dispose.ts';
import { matchesIn, useSearch } from './find.ts';

const FIND_COMMANDS = commands({
  findInPack: {
    label: 'Find and replace',
    icon: Search,
    keys: ['Mod+Shift+F'],
    whileTyping: true,
    ...dockTab('find'),
  },
});

/** More outlines than this would slow every frame, and tell nothing. */
const MOST_OUTLINED = 500;

function paintMatches(canvas: Canvas, level: Level): void {
  const search = useSearch.getState();
  if (isRunning() || !showsDockTab('find') || search.scope === 'selection') return;
  for (const object of matchesIn({ level }, search).slice(0, MOST_OUTLINED))
    if (!isGroup(object)) drawOutline(canvas, boundedShapeOf(object, level), THEME.stage.guide, 2.5);
}

export const findFeature: Feature = {
  commands: FIND_COMMANDS,
  overlays: [{ layer: 'over_level', paint: paintMatches }],
  start: () =>
    disposeAll(
      useSearch.subscribe(requestFrame),
      usePreferences.subscribe(requestFrame),
      useWorkspace.subscribe(
        (now, before) => projectSwitched(now, before) && useSearch.setState(useSearch.getInitialState()),
      ),
    ),
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    find: typeof FIND_COMMANDS;
  }
}
