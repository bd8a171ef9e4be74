import { ChevronDown, ChevronUp } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ComponentType, ReactElement } from 'react';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { changePanes, DOCK_TABS, usePreferences, type DockTab } from '../../state/preferences.ts';
import { ProblemCount, ProblemsPanel } from '../ProblemsPanel.tsx';
import { Timeline } from '../timeline/Timeline.tsx';
import { HistoryPanel } from './HistoryPanel.tsx';

const PANELS: Record<DockTab, ComponentType> = {
  problems: ProblemsPanel,
  history: HistoryPanel,
  timeline: Timeline,
};

function show(tab: DockTab): void {
  usePreferences.setState({ dockTab: tab });
  changePanes({ dock: { open: true } });
}

/** The tabs under the stage. Only the designer opens it, so that the stage never jumps. */
export function Dock(): ReactElement {
  const open = usePreferences(({ panes }) => panes.dock.open);
  const current = usePreferences(({ dockTab }) => dockTab);
  return (
    <Tabs.Root
      asChild
      activationMode="manual"
      value={open ? current : ''}
      onValueChange={(tab) => show(tab as DockTab)}
    >
      <section className="dock" aria-label="Dock" data-region="dock">
        <header>
          <Tabs.List aria-label="Dock">
            {DOCK_TABS.map((tab) => (
              <Tabs.Trigger key={tab} value={tab}>
                {titleOf(tab)}
                {tab === 'problems' && <ProblemCount />}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <CommandButton
            id="dock"
            icon={open ? ChevronDown : ChevronUp}
            tip={open ? 'Shut the dock' : 'Open the dock'}
            aria-pressed={undefined}
          />
        </header>
        {DOCK_TABS.map((tab) => {
          const Panel = PANELS[tab];
          return (
            <Tabs.Content key={tab} value={tab}>
              <Panel />
            </Tabs.Content>
          );
        })}
      </section>
    </Tabs.Root>
  );
}
