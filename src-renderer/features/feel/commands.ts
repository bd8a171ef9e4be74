import { Play, Sparkles } from 'lucide-react';
import { commands, dockTab, isEditing } from '../../editor/commands/command.ts';
import { usePreferences } from '../../editor/preferences.ts';
import { isMotionReduced } from './feel-context.ts';
import { previewRecipe } from './feel-preview.ts';
import { shownRecipe } from './feel-state.ts';

export const FEEL_COMMANDS = commands({
  feel: { label: 'Feel', icon: Sparkles, keys: ['Shift+J'], ...dockTab('feel') },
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
