import { Tooltip } from 'radix-ui';
import type { ReactElement } from 'react';
import { CrashGuard } from './panels/CrashGuard.tsx';
import { Workbench } from './panels/layout/Workbench.tsx';
import { StatusBar } from './panels/StatusBar.tsx';
import { TopBar } from './panels/TopBar.tsx';
import { Welcome } from './panels/Welcome.tsx';
import { usePlay } from './state/play.ts';
import { useWorkspace } from './state/workspace.ts';
import { DialogHost } from './ui/dialogs.tsx';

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
