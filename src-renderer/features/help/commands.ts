import { BookOpen, FileText, Info } from 'lucide-react';
import { commands } from '../../editor/commands/command.ts';
import { api } from '../../editor/host/api.ts';
import { openManual, showAbout } from './help.tsx';

export const HELP_COMMANDS = commands({
  manual: {
    label: 'Manual',
    icon: BookOpen,
    keys: ['F1'],
    whileTyping: true,
    keepsFocus: true,
    overDialogs: true,
    run: () => openManual(),
  },
  showLog: {
    label: 'Show the log file',
    icon: FileText,
    keepsFocus: true,
    overDialogs: true,
    run: () => api.showLog(),
  },
  about: { label: 'About Topple', icon: Info, run: showAbout },
});
