import { Tooltip } from 'radix-ui';
import type { ReactElement } from 'react';
import { CrashGuard } from './panels/CrashGuard.tsx';
import { Inspector } from './panels/inspector/Inspector.tsx';
import { LevelList } from './panels/LevelList.tsx';
import { Library } from './panels/Library.tsx';
import { ProblemsPanel } from './panels/ProblemsPanel.tsx';
import { StageArea } from './panels/stage/StageArea.tsx';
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
      <aside className="sidebar" aria-label="Levels and library">
        <LevelList />
        <Library />
      </aside>
      <StageArea />
      <ProblemsPanel />
      <Inspector />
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
