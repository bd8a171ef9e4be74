import type { ReactElement } from 'react';
import { Dock } from '../dock/Dock.tsx';
import { Inspector } from '../inspector/Inspector.tsx';
import { StageArea } from '../stage/StageArea.tsx';
import { Sidebar } from './Sidebar.tsx';
import { Split, type SplitPane } from './Split.tsx';

/** In rem. A dock that is shut still shows its tabs. */
const TABS_HEIGHT = 2;

const MIDDLE: SplitPane[] = [
  { name: 'stage', min: 10, content: <StageArea /> },
  { name: 'dock', min: 6, shutSize: TABS_HEIGHT, content: <Dock /> },
];

const COLUMNS: SplitPane[] = [
  { name: 'sidebar', min: 12, content: <Sidebar /> },
  { name: 'middle', min: 16, content: <Split orientation="vertical" panes={MIDDLE} /> },
  { name: 'inspector', min: 14, content: <Inspector /> },
];

/** All between the top bar and the status bar. */
export function Workbench(): ReactElement {
  return <Split orientation="horizontal" panes={COLUMNS} />;
}
