import { ArrowDownToDot, ArrowDownToLine } from 'lucide-react';
import { canAnalyse, useAnalysis } from '../../editor/background/task.ts';
import { commands, hasSelection } from '../../editor/commands/command.ts';
import { inEdit } from '../play/index.ts';
import { settleLevel, settleSelection } from './settle.ts';

export const SETTLE_COMMANDS = commands({
  settle: {
    label: 'Settle',
    icon: ArrowDownToLine,
    keys: ['Shift+S'],
    finishesDrawing: true,
    enabled: canAnalyse,
    run: inEdit(settleLevel),
  },
  settleSelection: {
    label: 'Settle the selection',
    icon: ArrowDownToDot,
    keys: ['Shift+E'],
    enabled: () => hasSelection() && useAnalysis.getState().task === null,
    run: settleSelection,
  },
});
