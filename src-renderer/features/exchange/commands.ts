import { PackageCheck } from 'lucide-react';
import { commands, hasProject } from '../../editor/commands/command.ts';
import { exportPack } from './exporting.tsx';
import { chooseFilesToImport } from './importing.tsx';

export const EXCHANGE_COMMANDS = commands({
  export: {
    label: 'Export…',
    icon: PackageCheck,
    keys: ['Mod+E'],
    whileTyping: true,
    finishesDrawing: true,
    enabled: hasProject,
    run: exportPack,
  },
  import: {
    label: 'Import Science Birds or R.U.B.E. levels…',
    enabled: hasProject,
    run: chooseFilesToImport,
  },
});
