import { Play, Sparkles } from 'lucide-react';
import { previewRecipe } from '../state/feel-preview.ts';
import { shownRecipe } from '../state/feel.ts';
import { usePreferences } from '../state/preferences.ts';
import { isMotionReduced } from '../state/audience.ts';
import { commands, isEditing } from './command.ts';
import { dockTab } from './window-commands.ts';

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
