import { Tooltip } from 'radix-ui';
import type { ReactElement } from 'react';
import { useWorkspace } from '../editor/documents/workspace.ts';
import { usePlay } from '../editor/play-state.ts';
import { Welcome } from '../features/projects/index.ts';
import { DialogHost } from '../ui/dialogs.tsx';
import { CrashGuard } from './CrashGuard.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';
import { Workbench } from './Workbench.tsx';

function Editor(): ReactElement {
  const mode = usePlay((play) => play.mode);
  return (
    <div className="editor" data-mode={mode}>
      <TopBar />
      <Workbench />
      <StatusBar />
    </div>
  );
}

export function App(): ReactElement {
  const hasProject = useWorkspace((workspace) => workspace.project !== null);
  return (
    <Tooltip.Provider delayDuration={450} disableHoverableContent>
      <CrashGuard>{hasProject ? <Editor /> : <Welcome />}</CrashGuard>
      <DialogHost />
    </Tooltip.Provider>
  );
}
