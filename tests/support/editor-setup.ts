// For the test files that share one editor. Each finds it as a new one would be, with its dialogs stood in for.
import { afterAll, vi } from 'vitest';
import type { StoreApi } from 'zustand';
import { useAnalysis } from '../../src-renderer/editor/background/task.ts';
import { clearHistory } from '../../src-renderer/editor/documents/history.ts';
import { useLevelList } from '../../src-renderer/editor/documents/level-list.ts';
import { useWorkspace } from '../../src-renderer/editor/documents/workspace.ts';
import { useSettingsView } from '../../src-renderer/editor/game-settings.ts';
import { usePreferences } from '../../src-renderer/editor/preferences.ts';
import { useCamera } from '../../src-renderer/editor/stage/camera.ts';
import { useEditor, useFeedback } from '../../src-renderer/editor/tools/tool-state.ts';
import { useFeel } from '../../src-renderer/features/feel/feel-state.ts';
import { useOverlays } from '../../src-renderer/features/insight/overlays.ts';
import { useJointLoads } from '../../src-renderer/features/play/joint-loads.ts';
import { stopPlay } from '../../src-renderer/features/play/play.ts';
import { usePropEditor } from '../../src-renderer/features/prop-editor/store.ts';
import { useTree } from '../../src-renderer/features/tree/tree-state.ts';
import { useNotices } from '../../src-renderer/ui/notices.ts';
import { dialog } from '../unit/history/dialogs.ts';

vi.mock('../../src-renderer/ui/dialogs.tsx', async (real) => ({
  ...(await real()),
  ...(await import('../unit/history/dialogs.ts')),
}));

const STORES = [
  useWorkspace,
  useCamera,
  useEditor,
  useFeedback,
  usePreferences,
  useAnalysis,
  useNotices,
  useTree,
  useLevelList,
  useFeel,
  useSettingsView,
  usePropEditor,
  useOverlays,
  useJointLoads,
];

afterAll(() => {
  stopPlay();
  for (const store of STORES as StoreApi<unknown>[]) store.setState(store.getInitialState(), true);
  clearHistory();
  dialog.mockReset();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});
