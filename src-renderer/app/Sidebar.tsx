import { Layers, Map as MapIcon, Shapes, type LucideIcon } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useRef, type ReactElement } from 'react';
import { titleOf } from '../../src-shared/model/naming.ts';
import { SIDEBAR_PANELS, usePreferences, type SidebarPanel } from '../editor/preferences.ts';
import { LevelList } from '../features/levels/index.ts';
import { Library } from '../features/library/index.ts';
import { ObjectTree } from '../features/tree/index.ts';
import { Button } from '../ui/Button.tsx';
import { Foldable } from './Foldable.tsx';
import { useRoom } from './room.ts';
import { Split, type SplitPane } from './Split.tsx';

/** In rem. In a shorter sidebar, three stacked panels would each show little more than a title. */
const LEAST_STACKED_HEIGHT = 28;
const HEADER_HEIGHT = 2.25;

const PANELS: Record<SidebarPanel, { icon: LucideIcon; element: ReactElement }> = {
  levels: { icon: MapIcon, element: <LevelList /> },
  library: { icon: Shapes, element: <Library /> },
  objects: { icon: Layers, element: <ObjectTree /> },
};

const PANES = SIDEBAR_PANELS.map((name): SplitPane => ({
  name,
  min: 6,
  shutSize: HEADER_HEIGHT,
  content: <Foldable name={name}>{PANELS[name].element}</Foldable>,
}));

function TabbedPanels(): ReactElement {
  const current = usePreferences(({ sidebarTab }) => sidebarTab);
  return (
    <Tabs.Root
      className="sidebar-tabs"
      data-region="sidebar"
      value={current}
      onValueChange={(tab) => usePreferences.setState({ sidebarTab: tab as SidebarPanel })}
    >
      <Tabs.List aria-label="Sidebar">
        {SIDEBAR_PANELS.map((name) => (
          <Tabs.Trigger key={name} value={name} asChild>
            <Button look="quiet" icon={PANELS[name].icon} tip={titleOf(name)} />
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {SIDEBAR_PANELS.map((name) => (
        <Tabs.Content key={name} value={name} tabIndex={-1} forceMount hidden={name !== current}>
          {PANELS[name].element}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}

/** Its panels are stacked, or are tabs where there is no room for that. */
export function Sidebar(): ReactElement {
  const container = useRef<HTMLElement>(null);
  const room = useRoom(container, 'clientHeight');
  return (
    <aside ref={container} className="sidebar" aria-label="Levels, library and objects">
      {room >= LEAST_STACKED_HEIGHT ? (
        <Split orientation="vertical" panes={PANES} />
      ) : (
        room > 0 && <TabbedPanels />
      )}
    </aside>
  );
}
