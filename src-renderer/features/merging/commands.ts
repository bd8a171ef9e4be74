import { GitMerge } from 'lucide-react';
import { commands, hasProject } from '../../editor/commands/command.ts';
import { setUpMerging } from './conflicts.tsx';

export const MERGING_COMMANDS = commands({
  setUpMerging: { label: 'Set up git merging…', icon: GitMerge, enabled: hasProject, run: setUpMerging },
});
