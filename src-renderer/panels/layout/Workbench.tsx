import type { ReactElement } from 'react';
import { Dock } from '../dock/Dock.tsx';
import { Inspector } from '../inspector/Inspector.tsx';
import { LevelList } from '../LevelList.tsx';
import { Library } from '../Library.tsx';
import { StageArea } from '../stage/StageArea.tsx';
import { ObjectTree } from '../tree/ObjectTree.tsx';
import { Foldable } from './Foldable.tsx';
import { Split, type SplitPane } from './Split.tsx';

/** In rem: the height of a panel's header, and of the dock's row of tabs. */
const [HEADER, TABS] = [2.25, 2];

function foldable(name: 'levels' | 'library' | 'objects', panel: ReactElement): SplitPane {
  return { name, min: 6, shutSize: HEADER, content: <Foldable name={name}>{panel}</Foldable> };
}

const SIDEBAR = [
  foldable('levels', <LevelList />),
  foldable('library', <Library />),
  foldable('objects', <ObjectTree />),
];

const MIDDLE: SplitPane[] = [
  { name: 'stage', min: 10, content: <StageArea /> },
  { name: 'dock', min: 6, shutSize: TABS, content: <Dock /> },
];

const COLUMNS: SplitPane[] = [
  {
    name: 'sidebar',
    min: 12,
    content: (
      <aside className="sidebar" aria-label="Levels, library and objects">
        <Split orientation="vertical" panes={SIDEBAR} />
      </aside>
    ),
  },
  { name: 'middle', min: 20, content: <Split orientation="vertical" panes={MIDDLE} /> },
  { name: 'inspector', min: 14, content: <Inspector /> },
];

/** All between the top bar and the status bar. */
export function Workbench(): ReactElement {
  return <Split orientation="horizontal" panes={COLUMNS} />;
}
