import { Scale } from 'lucide-react';
import { canAnalyse } from '../../editor/background/task.ts';
import { commands } from '../../editor/commands/command.ts';
import { projectSwitched, useWorkspace } from '../../editor/documents/workspace.ts';
import type { Feature } from '../../editor/features.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { disposeAll } from '../../ui/dispose.ts';
import { inEdit } from '../play/index.ts';
import { askToBalance } from './BalanceDialog.tsx';
import { paintSuggestion } from './paint-suggestion.ts';
import { useBalance } from './reports.ts';

const BALANCE_COMMANDS = commands({
  balance: {
    label: 'Balance…',
    icon: Scale,
    finishesDrawing: true,
    enabled: canAnalyse,
    run: inEdit(askToBalance),
  },
});

export const balanceFeature: Feature = {
  commands: BALANCE_COMMANDS,
  overlays: [{ layer: 'over_level', paint: paintSuggestion }],
  start: () =>
    disposeAll(
      useBalance.subscribe(requestFrame),
      useWorkspace.subscribe(
        (now, before) => projectSwitched(now, before) && useBalance.setState({ reports: new Map() }),
      ),
    ),
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    balance: typeof BALANCE_COMMANDS;
  }
}
