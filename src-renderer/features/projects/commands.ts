import { Castle, FolderOpen, House, Plus } from 'lucide-react';
import { commands, hasProject } from '../../editor/commands/command.ts';
import { clearRecent } from './open-recent.ts';
import { chooseProject, newProject, openBundled } from './projects.tsx';
import { useRecentProjects } from './recent-projects.ts';
import { showWelcome } from './WelcomeDialog.tsx';

export const PROJECTS_COMMANDS = commands({
  newProject: { label: 'New project…', icon: Plus, run: newProject },
  openProject: {
    label: 'Open project…',
    icon: FolderOpen,
    keys: ['Mod+O'],
    whileTyping: true,
    run: chooseProject,
  },
  clearRecent: {
    label: 'Clear recent projects',
    enabled: () => useRecentProjects.getState().recent.length > 0,
    run: clearRecent,
  },
  openSample: { label: 'Open a sample…', enabled: hasProject, run: showWelcome },
  openCampaign: { label: 'Open the campaign', icon: Castle, run: () => openBundled('campaign') },
  welcome: { label: 'Welcome screen', icon: House, enabled: hasProject, run: showWelcome },
});
