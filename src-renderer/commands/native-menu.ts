import type { MenuItem, MenuModel } from '../../src-shared/api/window.ts';
import { api, hostKind } from '../host/api.ts';
import { TEXT_COMMANDS } from './keyboard.ts';
import { MENUS, type CommandMenu } from './menu-layout.ts';
import { COMMANDS, isEnabled, watchCommands } from './registry.ts';
import type { CommandId } from './table.ts';

/** Milliseconds. The native menu is built anew each time, so it waits for a drag to pause. */
const QUIET_MS = 100;

function itemOf(id: CommandId): MenuItem {
  const { label, keys, checked } = COMMANDS[id];
  return {
    command: id,
    label,
    shortcut: keys?.[0] ?? null,
    enabled: TEXT_COMMANDS.includes(id) || isEnabled(id),
    checked: checked?.() ?? null,
  };
}

function modelOf({ label, groups }: CommandMenu): MenuModel {
  return {
    label,
    groups: groups.map((entries) =>
      entries.map((entry) => (typeof entry === 'string' ? itemOf(entry) : modelOf(entry))),
    ),
  };
}

/** The menus as data, for Electron's native one. */
export function menuModel(): MenuModel[] {
  return MENUS.map(modelOf);
}

/** Keeps the native menu's ticks and greyed items true. */
export function keepNativeMenu(): void {
  if (hostKind() !== 'electron') return;
  let sent = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = (): void => {
    const menus = menuModel();
    if (JSON.stringify(menus) !== sent) void api.setMenu(menus);
    sent = JSON.stringify(menus);
  };
  send();
  watchCommands(() => {
    clearTimeout(timer);
    timer = setTimeout(send, QUIET_MS);
  });
}
