import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { MenuItem, MenuModel } from '../../src-shared/api/window.ts';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

/** What the system adds to the page's menus. There is no Reload. */
function systemItems(menu: string): MenuItemConstructorOptions[] {
  if (menu === 'File') return [SEPARATOR, { role: process.platform === 'darwin' ? 'close' : 'quit' }];
  return menu === 'View' ? [SEPARATOR, { role: 'togglefullscreen' }] : [];
}

/** A lone `&` would vanish, and mark the next letter as the item's key. */
const escaped = (label: string): string => label.replaceAll('&', '&&');

/** A submenu is disabled when all of its items are. */
function isEnabled(entry: MenuItem | MenuModel): boolean {
  return 'groups' in entry ? entry.groups.flat().some(isEnabled) : entry.enabled;
}

/** macOS has the application's menu first, and Window just before Help. */
function withMacMenus(menus: MenuItemConstructorOptions[]): MenuItemConstructorOptions[] {
  const help = menus.filter(({ label }) => label === 'Help');
  return [
    { role: 'appMenu' },
    ...menus.filter((menu) => !help.includes(menu)),
    { role: 'windowMenu' },
    ...help.map((menu) => ({ ...menu, role: 'help' as const })),
  ];
}

/** A browser gives text fields this menu. Electron does not. */
export function showTextMenu(window: BrowserWindow): void {
  const roles = ['cut', 'copy', 'paste', 'selectAll'] as const;
  Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
}

/** Builds the native menu from the page's command list. */
export function installMenu(menus: MenuModel[], run: (command: string) => void): void {
  const itemOf = ({ command, label, shortcut, enabled, checked }: MenuItem): MenuItemConstructorOptions => ({
    label: escaped(label),
    enabled,
    ...(checked !== null && { type: 'checkbox', checked }),
    // A bare key as an accelerator would fire while someone types a name.
    accelerator: shortcut?.startsWith('Mod+') ? shortcut.replace('Mod+', 'CmdOrCtrl+') : undefined,
    // The page handles every key; the menu only shows them. macOS ignores this, and runs the item if the page did not.
    registerAccelerator: false,
    click: (item) => {
      // Electron has just turned the tick over. The page decides, and sends new menus only if something changed.
      if (checked !== null) item.checked = checked;
      run(command);
    },
  });
  const entryOf = (entry: MenuItem | MenuModel): MenuItemConstructorOptions => {
    if ('groups' in entry)
      return { label: escaped(entry.label), enabled: isEnabled(entry), submenu: entriesOf(entry) };
    // A page cannot paste into its own text fields. The role can, and the stage hears its paste event.
    return entry.command === 'paste' ? { role: 'paste', enabled: entry.enabled } : itemOf(entry);
  };
  const entriesOf = ({ groups }: MenuModel): MenuItemConstructorOptions[] =>
    groups.flatMap((group) => [SEPARATOR, ...group.map(entryOf)]).slice(1);
  const template = menus.map((menu) => ({
    label: escaped(menu.label),
    submenu: [...entriesOf(menu), ...systemItems(menu.label)],
  }));
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(process.platform === 'darwin' ? withMacMenus(template) : template),
  );
}
