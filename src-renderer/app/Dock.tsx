import { ChevronDown, ChevronUp } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ComponentType, ReactElement } from 'react';
import { titleOf } from '../../src-shared/model/naming.ts';
import { CommandButton } from '../editor/commands/CommandButton.tsx';
import { DOCK_TABS, showDockTab, usePreferences, type DockTab } from '../editor/preferences.ts';
import { FeelPanel, UnsavedFeelDot } from '../features/feel/index.ts';
import { FindPanel } from '../features/find/index.ts';
import { HistoryPanel } from '../features/history/index.ts';
import { ShotMapPanel } from '../features/insight/index.ts';
import { PackOverview } from '../features/pack/index.ts';
import { Timeline } from '../features/play/index.ts';
import { PlaytestsPanel, usePlayersMarks, usePlaytests } from '../features/playtests/index.ts';
import { ProblemCount, ProblemsPanel } from '../features/problems/index.ts';

function PackPanel(): ReactElement {
  return <PackOverview players={usePlayersMarks()} />;
}

const PANELS: Record<DockTab, ComponentType> = {
  problems: ProblemsPanel,
  history: HistoryPanel,
  timeline: Timeline,
  shot_map: ShotMapPanel,
  pack: PackPanel,
  feel: FeelPanel,
  find: FindPanel,
  playtests: PlaytestsPanel,
};

/** The tabs under the stage. Only the designer opens it, so that the stage never jumps. */
export function Dock(): ReactElement {
  const open = usePreferences(({ panes }) => panes.dock.open);
  const current = usePreferences(({ dockTab }) => dockTab);
  const hasPlaytests = usePlaytests(({ kept }) => kept.length > 0);
  const tabs = DOCK_TABS.filter((tab) => tab !== 'playtests' || hasPlaytests || tab === current);
  return (
    <Tabs.Root
      asChild
      activationMode="manual"
      value={open ? current : ''}
      onValueChange={(tab) => showDockTab(tab as DockTab)}
    >
      <section className="dock" aria-label="Dock" data-region="dock">
        <header>
          <Tabs.List aria-label="Dock">
            {tabs.map((tab) => (
              <Tabs.Trigger key={tab} value={tab}>
                {titleOf(tab)}
                {tab === 'problems' && <ProblemCount />}
                {tab === 'feel' && <UnsavedFeelDot />}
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
        {tabs.map((tab) => {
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
