import { CirclePlay, Route } from 'lucide-react';
import { commands, isEditing } from '../../editor/commands/command.ts';
import { togglingTool } from '../../editor/tools/routes.ts';
import { hasSelectedMover, previewMotion, useMotionPreview } from './motion-preview.ts';
import { selectedProp } from './paths.ts';

const isPreviewing = (): boolean => useMotionPreview.getState().playing;

export const PROP_COMMANDS = commands({
  pathTool: {
    label: 'Click a path',
    icon: Route,
    keys: ['W'],
    enabled: () => isEditing() && selectedProp() !== undefined,
    ...togglingTool('path'),
  },
  previewMotion: {
    label: 'Preview motion',
    icon: CirclePlay,
    enabled: () => isEditing() && hasSelectedMover(),
    checked: isPreviewing,
    run: () => previewMotion(!isPreviewing()),
  },
});
