import type { MenuItem, MenuModel } from '../../../src-shared/api/window.ts';
import type { CommandId } from '../../editor/commands/command.ts';
import type { CommandMenu } from '../../editor/commands/menu.ts';
import { commandOf, isCommandId, watchCommands } from '../../editor/commands/registry.ts';
import { api, hostKind } from '../../editor/host/api.ts';
import { useEditor } from '../../editor/tools/tool-state.ts';
import { hasOpenDialog, watchDialogs } from '../../ui/dialogs.tsx';
import { openRecent, recentLabel, useRecentProjects } from '../projects/index.ts';
import { menuAction } from './menu-actions.ts';
import { MENUS, OPEN_RECENT } from './menu-layout.ts';

/** A debounce in milliseconds, since the native menu is rebuilt whole on each change. */
const GATHER_MS = 100;

/** Followed by a project's folder, it is the command of an item in Open recent. */
const RECENT_PREFIX = 'recent:';

function itemOf(id: CommandId): MenuItem {
  const { label, keys, checked } = commandOf(id);
  return {
    command: id,
    label,
    shortcut: keys?.[0] ?? null,
    enabled: menuAction(id) !== null,
    checked: checked?.() ?? null,
  };
}

function recentItems(): MenuItem[] {
  const { recent } = useRecentProjects.getState();
  return recent.map((project) => ({
    command: RECENT_PREFIX + project.root,
    label: recentLabel(project, recent),
    shortcut: null,
    enabled: !hasOpenDialog(),
    checked: null,
  }));
}

function modelOf(menu: CommandMenu): MenuModel {
  const groups = menu.groups.map((entries) =>
    entries.map((entry) => (typeof entry === 'string' ? itemOf(entry) : modelOf(entry))),
  );
  const recent = menu === OPEN_RECENT ? recentItems() : [];
  return { label: menu.label, groups: recent.length > 0 ? [recent, ...groups] : groups };
}

/** The menus as data, for Electron's native one. */
export function menuModel(): MenuModel[] {
  return MENUS.map(modelOf);
}

/** Runs the item of the native menu that was chosen. */
export function runFromMenu(command: string): void {
  if (isCommandId(command)) menuAction(command as CommandId)?.();
  else if (command.startsWith(RECENT_PREFIX) && !hasOpenDialog())
    void openRecent(command.slice(RECENT_PREFIX.length));
}

/** Keeps the native menu's check marks and disabled items up to date. */
export function keepNativeMenu(): () => void {
  if (hostKind() !== 'electron') return () => {};
  let sent = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = (): void => {
    timer = undefined;
    // Skip updates during a drag. Its end triggers another.
    if (useEditor.getState().gesturing) return;
    const menus = menuModel();
    if (JSON.stringify(menus) !== sent) void api.setMenu(menus);
    sent = JSON.stringify(menus);
  };
  const sendSoon = (): void => void (timer ??= setTimeout(send, GATHER_MS));

  send();
  const listening = new AbortController();
  // What the Edit menu does depends on the focus, and on the text that is typed or selected.
  for (const type of ['focusin', 'focusout', 'input', 'keyup', 'selectionchange'])
    document.addEventListener(type, sendSoon, { signal: listening.signal, capture: true });
  const stops = [watchCommands(sendSoon), watchDialogs(sendSoon)];
  return () => {
    listening.abort();
    stops.forEach((stop) => stop());
    clearTimeout(timer);
  };
}
