import { ChartLine, ListChecks } from 'lucide-react';
import { useAnalysis } from '../../editor/background/task.ts';
import { commands, dockTab, hasProject } from '../../editor/commands/command.ts';
import { projectSwitched, useWorkspace } from '../../editor/documents/workspace.ts';
import type { Feature } from '../../editor/features.ts';
import { checkAll } from './check-all.tsx';
import { useTableView } from './table-view.ts';

const PACK_COMMANDS = commands({
  packOverview: { label: 'Pack overview', icon: ChartLine, keys: ['Shift+O'], ...dockTab('pack') },
  checkAll: {
    label: 'Check all levels',
    icon: ListChecks,
    enabled: () => hasProject() && useAnalysis.getState().task === null,
    run: checkAll,
  },
});

export const packFeature: Feature = {
  commands: PACK_COMMANDS,
  start: () =>
    useWorkspace.subscribe(
      (now, before) => projectSwitched(now, before) && useTableView.setState(useTableView.getInitialState()),
    ),
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    pack: typeof PACK_COMMANDS;
  }
}
