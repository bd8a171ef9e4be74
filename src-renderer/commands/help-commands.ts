import { BookOpen, FileText, Info } from 'lucide-react';
import { openManual, showAbout } from '../actions/help.tsx';
import { api } from '../host/api.ts';
import { commands } from './command.ts';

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
