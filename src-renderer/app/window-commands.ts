import { PanelLeft, PanelRight } from 'lucide-react';
import { commands, hasProject, type Command } from '../editor/commands/command.ts';
import {
  changePanes,
  DEFAULT_PANES,
  isPaneOpen,
  TEXT_SIZES,
  togglePane,
  usePreferences,
  type PaneName,
  type Preferences,
} from '../editor/preferences.ts';
import { focusNextRegion } from './regions.ts';

type Behaviour = Omit<Command, 'label'>;

function pane(name: PaneName): Behaviour {
  return { enabled: hasProject, checked: () => isPaneOpen(name), run: () => togglePane(name) };
}

function theme(name: Preferences['theme']): Behaviour {
  return {
    checked: () => usePreferences.getState().theme === name,
    run: () => usePreferences.setState({ theme: name }),
  };
}

function textStep(direction: 1 | -1): Behaviour {
  const next = (): Preferences['textSize'] | undefined =>
    TEXT_SIZES[TEXT_SIZES.indexOf(usePreferences.getState().textSize) + direction];
  return { enabled: () => next() !== undefined, run: () => usePreferences.setState({ textSize: next()! }) };
}

function region(direction: 1 | -1): Behaviour {
  return { whileTyping: true, keepsFocus: true, enabled: hasProject, run: () => focusNextRegion(direction) };
}

const isStageAlone = (): boolean => !(['sidebar', 'inspector', 'dock'] as const).some(isPaneOpen);

function toggleStageAlone(): void {
  const open = isStageAlone();
  changePanes({ sidebar: { open }, inspector: { open }, dock: { open: false } });
}

export const WINDOW_COMMANDS = commands({
  sidebar: { label: 'Sidebar', icon: PanelLeft, keys: ['Mod+B'], ...pane('sidebar') },
  inspector: { label: 'Inspector', icon: PanelRight, keys: ['Mod+I'], ...pane('inspector') },
  dock: { label: 'Dock', keys: ['Mod+J'], ...pane('dock') },
  stageAlone: {
    label: 'Stage alone',
    keys: ['Mod+\\'],
    enabled: hasProject,
    checked: isStageAlone,
    run: toggleStageAlone,
  },
  nextPanel: { label: 'Go to the next panel', keys: ['F6'], ...region(1) },
  previousPanel: { label: 'Go to the previous panel', keys: ['Shift+F6'], ...region(-1) },
  resetLayout: { label: 'Reset the layout', enabled: hasProject, run: () => changePanes(DEFAULT_PANES) },

  systemTheme: { label: 'Follow the system', ...theme('system') },
  lightTheme: { label: 'Light theme', ...theme('light') },
  darkTheme: { label: 'Dark theme', ...theme('dark') },
  largerText: { label: 'Larger text', ...textStep(1) },
  smallerText: { label: 'Smaller text', ...textStep(-1) },
});
