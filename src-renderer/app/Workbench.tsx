import type { ReactElement } from 'react';
import { usePreferences } from '../editor/preferences.ts';
import { Inspector } from '../features/inspector/index.ts';
import { Dock } from './Dock.tsx';
import { Results } from './Results.tsx';
import { Sidebar } from './Sidebar.tsx';
import { Split, type SplitPane } from './Split.tsx';
import { StageArea } from './StageArea.tsx';

/** In rem. A dock that is shut still shows its tabs. */
const TABS_HEIGHT = 2;

const useInspectorOpen = (): boolean => usePreferences(({ panes }) => panes.inspector.open);

/** Results go below the inspector, so that neither the stage nor a field moves when one comes or goes. */
function InspectorPane(): ReactElement {
  const open = useInspectorOpen();
  return (
    <div className="inspector-pane">
      <Inspector />
      {open && <Results />}
    </div>
  );
}

/** With the inspector collapsed, any results take a column from the stage. */
function StagePane(): ReactElement {
  const inspectorOpen = useInspectorOpen();
  return (
    <div className="stage-pane">
      <StageArea />
      {!inspectorOpen && <Results />}
    </div>
  );
}

const MIDDLE: SplitPane[] = [
  { name: 'stage', min: 10, content: <StagePane /> },
  { name: 'dock', min: 6, shutSize: TABS_HEIGHT, content: <Dock /> },
];

const COLUMNS: SplitPane[] = [
  { name: 'sidebar', min: 12, content: <Sidebar /> },
  { name: 'middle', min: 16, content: <Split orientation="vertical" panes={MIDDLE} /> },
  { name: 'inspector', min: 14, content: <InspectorPane /> },
];

/** Everything between the top bar and the status bar. */
export function Workbench(): ReactElement {
  return <Split orientation="horizontal" panes={COLUMNS} />;
}
