import type { ReactElement } from 'react';
import type { CommandId } from './command.ts';

export interface CommandMenu {
  label: string;
  groups: MenuGroups;
  /** Extra items above the commands, such as recent projects. */
  LeadingItems?: () => ReactElement;
}

/** Drawn with a line between groups. */
export type MenuGroups = (CommandId | CommandMenu)[][];

export function commandsIn(groups: MenuGroups): CommandId[] {
  return groups.flat().flatMap((entry) => (typeof entry === 'string' ? entry : commandsIn(entry.groups)));
}
