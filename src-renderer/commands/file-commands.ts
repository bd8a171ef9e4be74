import { Castle, FolderOpen, History, House, PackageCheck, Plus, Save } from 'lucide-react';
import { exportPack } from '../actions/exporting.tsx';
import { saveFeel } from '../actions/feel-files.ts';
import { chooseFilesToImport } from '../actions/importing.tsx';
import { clearRecent } from '../actions/open-recent.ts';
import { chooseProject, newProject, openBundled } from '../actions/projects.tsx';
import { showRecoverWork } from '../actions/recover-work.tsx';
import { missingByLevel, relink } from '../actions/relink.tsx';
import { saveAll, saveLevel } from '../actions/saving.ts';
import { unsavedItems } from '../actions/unsaved.ts';
import { showWelcome } from '../dialogs/WelcomeDialog.tsx';
import { useRecentProjects } from '../state/recent-projects.ts';
import { currentDocument } from '../state/workspace.ts';
import { commands, hasLevel, hasProject, isRunning } from './command.ts';

export const FILE_COMMANDS = commands({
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
  save: {
    label: 'Save',
    icon: Save,
    keys: ['Mod+S'],
    whileTyping: true,
    enabled: hasProject,
    run: async () => (!hasLevel() || (await saveLevel(currentDocument()!.file))) && saveFeel(),
  },
  saveAll: {
    label: 'Save all',
    keys: ['Mod+Shift+S'],
    whileTyping: true,
    enabled: () => unsavedItems().length > 0,
    run: saveAll,
  },
  recoverWork: {
    label: 'Recover work…',
    icon: History,
    enabled: () => hasProject() && !isRunning(),
    run: showRecoverWork,
  },
  export: {
    label: 'Export…',
    icon: PackageCheck,
    keys: ['Mod+E'],
    whileTyping: true,
    enabled: hasProject,
    run: exportPack,
  },
  import: { label: 'Import Science Birds levels…', enabled: hasProject, run: chooseFilesToImport },
  relink: {
    label: 'Relink missing props…',
    enabled: () => !isRunning() && missingByLevel().size > 0,
    run: relink,
  },
});
