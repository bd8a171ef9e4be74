import { useSyncExternalStore, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../../ui/Button.tsx';
import { MenuItem } from '../../ui/Menu.tsx';
import { focusStage } from '../stage/input.ts';
import type { CommandId } from './command.ts';
import { commandOf, isEnabled, runCommand, watchCommands } from './registry.ts';
import { formatShortcut } from './shortcuts.ts';

function useCommand(id: CommandId): {
  enabled: boolean;
  checked: boolean | undefined;
  shortcut: string | undefined;
} {
  const { checked, keys } = commandOf(id);
  return {
    enabled: useSyncExternalStore(watchCommands, () => isEnabled(id)),
    checked: useSyncExternalStore(watchCommands, () => checked?.()),
    shortcut: keys?.[0] && formatShortcut(keys[0]),
  };
}

/** With children it shows them beside the command's icon; without, the icon alone. */
export function CommandButton({ id, ...rest }: ButtonProps & { id: CommandId }): ReactElement {
  const { label, icon } = commandOf(id);
  const { enabled, checked, shortcut } = useCommand(id);
  return (
    <Button
      icon={icon}
      look={rest.children ? 'plain' : 'quiet'}
      tip={rest.children && !shortcut ? undefined : label.replace('…', '')}
      shortcut={shortcut}
      disabled={!enabled}
      aria-pressed={checked}
      onClick={({ detail: clicks }) => {
        // After a mouse click, move the focus to the stage so that it gets the next key.
        if (clicks > 0) focusStage();
        runCommand(id);
      }}
      {...rest}
    />
  );
}

export function CommandItem({ id }: { id: CommandId }): ReactElement {
  const { enabled, checked, shortcut } = useCommand(id);
  return (
    <MenuItem
      label={commandOf(id).label}
      icon={commandOf(id).icon}
      shortcut={shortcut}
      checked={checked}
      disabled={!enabled}
      onSelect={() => runCommand(id)}
    />
  );
}
