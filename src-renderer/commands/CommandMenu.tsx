import { Fragment, type ReactElement, type ReactNode } from 'react';
import { ContextMenu, MenuSeparator, SubMenu, type ContextMenuProps } from '../ui/Menu.tsx';
import { CommandItem } from './CommandButton.tsx';
import type { MenuGroups } from './menu-layout.ts';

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
            <CommandItems groups={entry.groups} />
          </SubMenu>
        ),
      )}
    </Fragment>
  ));
}

/** A context menu of commands. For items that are no commands, give `ContextMenu` some `MenuItem`s. */
export function CommandContextMenu({
  groups,
  ...rest
}: Omit<ContextMenuProps, 'items'> & { groups: MenuGroups }): ReactElement {
  return <ContextMenu items={<CommandItems groups={groups} />} {...rest} />;
}
