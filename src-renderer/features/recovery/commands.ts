import { History } from 'lucide-react';
import { commands, hasProject, isRunning } from '../../editor/commands/command.ts';
import { showRecoverWork } from './recover-work.tsx';

export const RECOVERY_COMMANDS = commands({
  recoverWork: {
    label: 'Recover work…',
    icon: History,
    enabled: () => hasProject() && !isRunning(),
    run: showRecoverWork,
  },
});
