import { Activity, Eye, Trophy } from 'lucide-react';
import { canAnalyse } from '../../editor/background/task.ts';
import { commands } from '../../editor/commands/command.ts';
import { currentDocument } from '../../editor/documents/workspace.ts';
import { usePreferences } from '../../editor/preferences.ts';
import { inEdit, startPlay } from '../play/index.ts';
import { testWinnable } from './winnable.ts';

export const WINNABLE_COMMANDS = commands({
  testWinnable: {
    label: 'Test Winnable',
    icon: Trophy,
    keys: ['Shift+W'],
    finishesDrawing: true,
    enabled: canAnalyse,
    run: inEdit(testWinnable),
  },
  liveVerdict: {
    label: 'Live verdict',
    icon: Activity,
    checked: () => usePreferences.getState().liveVerdict,
    run: () => usePreferences.setState(({ liveVerdict }) => ({ liveVerdict: !liveVerdict })),
  },
  watchProof: {
    label: 'Watch the proof',
    icon: Eye,
    enabled: () => currentDocument()?.scene.proof !== undefined,
    run() {
      const { shots, orders } = currentDocument()!.scene.proof!;
      return startPlay(shots, orders);
    },
  },
});
