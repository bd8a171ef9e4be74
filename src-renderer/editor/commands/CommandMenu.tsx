import { Fragment, type ReactElement, type ReactNode } from 'react';
import { MenuSeparator, SubMenu } from '../../ui/Menu.tsx';
import { CommandItem } from './CommandButton.tsx';
import { commandsIn, type MenuGroups } from './menu.ts';
import { isEnabled } from './registry.ts';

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
            {entry.LeadingItems && <entry.LeadingItems />}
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

/** Like `CommandItems`, but omits commands that are disabled when the menu opens, to keep a context menu short. */
export function EnabledItems({ groups }: { groups: MenuGroups }): ReactElement {
  return <CommandItems groups={enabledOnly(groups)} />;
}
