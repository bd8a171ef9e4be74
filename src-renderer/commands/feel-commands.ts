import { Play, Sparkles } from 'lucide-react';
import { previewRecipe } from '../state/feel-preview.ts';
import { shownRecipe } from '../state/feel.ts';
import { showsDockTab, toggleDockTab, usePreferences } from '../state/preferences.ts';
import { isMotionReduced } from '../state/audience.ts';
import { commands, hasProject, isEditing } from './command.ts';

export const FEEL_COMMANDS = commands({
  feel: {
    label: 'Feel',
    icon: Sparkles,
    keys: ['Shift+J'],
    enabled: hasProject,
    checked: () => showsDockTab('feel'),
    run: () => toggleDockTab('feel'),
  },
  previewFeel: {
    label: 'Preview the feel recipe',
    icon: Play,
    keys: ['Mod+Shift+Enter'],
    whileTyping: true,
    keepsFocus: true,
    enabled: isEditing,
    run: () => previewRecipe(shownRecipe()),
  },
  reduceMotion: {
    label: 'Reduce motion',
    checked: isMotionReduced,
    run: () => usePreferences.setState({ motion: isMotionReduced() ? 'full' : 'reduced' }),
  },
});
