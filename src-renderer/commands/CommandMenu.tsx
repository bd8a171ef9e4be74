import { Fragment, type ReactElement, type ReactNode } from 'react';
import { openRecent, recentLabel } from '../actions/open-recent.ts';
import { useRecentProjects } from '../state/recent-projects.ts';
import { MenuItem, MenuSeparator, SubMenu } from '../ui/Menu.tsx';
import { CommandItem } from './CommandButton.tsx';
import { commandsIn, OPEN_RECENT, type MenuGroups } from './menu-layout.ts';
import { isEnabled } from './registry.ts';

function RecentItems(): ReactElement {
  const recent = useRecentProjects((state) => state.recent);
  return (
    <>
      {recent.map((project) => (
        <MenuItem
          key={project.root}
          label={recentLabel(project, recent)}
          onSelect={() => void openRecent(project.root)}
        />
      ))}
      {recent.length > 0 && <MenuSeparator />}
    </>
  );
}

/** Commands as the items of any menu, with a line between groups. */
export function CommandItems({ groups }: { groups: MenuGroups }): ReactNode {
  return groups.map((entries, index) => (
    <Fragment key={index}>
      {index > 0 && <MenuSeparator />}
      {entries.map((entry) =>
        typeof entry === 'string' ? (
          <CommandItem key={entry} id={entry} />
        ) : (
          <SubMenu key={entry.label} label={entry.label}>
            {entry === OPEN_RECENT && <RecentItems />}
            <CommandItems groups={entry.groups} />
          </SubMenu>
        ),
      )}
    </Fragment>
  ));
}

function enabledOnly(groups: MenuGroups): MenuGroups {
  const kept = (entry: MenuGroups[number][number]): boolean => commandsIn([[entry]]).some(isEnabled);
  return groups.map((entries) => entries.filter(kept)).filter((entries) => entries.length > 0);
}

/** The same, less what cannot be done as the menu opens. It keeps a long context menu short. */
export function EnabledItems({ groups }: { groups: MenuGroups }): ReactElement {
  return <CommandItems groups={enabledOnly(groups)} />;
}
