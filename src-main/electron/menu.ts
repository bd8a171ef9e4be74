import { Menu, type BrowserWindow, type EditFlags, type MenuItemConstructorOptions } from 'electron';
import type { MenuItem, MenuModel } from '../../src-shared/api/window.ts';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

/** What the system adds to the page's menus. There is no Reload. */
function systemItems(menu: string): MenuItemConstructorOptions[] {
  if (menu === 'File') return [SEPARATOR, { role: process.platform === 'darwin' ? 'close' : 'quit' }];
  return menu === 'View' ? [SEPARATOR, { role: 'togglefullscreen' }] : [];
}

/** Escapes `&`, which Electron would otherwise hide and treat as marking an access key. */
const escaped = (label: string): string => label.replaceAll('&', '&&');

/** A submenu is disabled when all of its items are. */
function isEnabled(entry: MenuItem | MenuModel): boolean {
  return 'groups' in entry ? entry.groups.flat().some(isEnabled) : entry.enabled;
}

/** Gives each menu title an Alt access key: the first of its letters that no earlier menu uses. */
function withAccessKeys(menus: MenuItemConstructorOptions[]): MenuItemConstructorOptions[] {
  let taken = '';
  return menus.map(({ label = '', ...menu }) => {
    const marked = label.replace(new RegExp(`(?![${taken}])[a-z]`, 'i'), (letter) => {
      taken += letter;
      return `&${letter}`;
    });
    return { ...menu, label: marked };
  });
}

function acceleratorOf(shortcut: string | null): string | undefined {
  // macOS runs an item whose key the page did not use, so a bare key would fire while someone types a name.
  if (process.platform === 'darwin' && !shortcut?.startsWith('Mod+')) return undefined;
  return shortcut?.replace('Mod+', 'CmdOrCtrl+').replace(/\+$/, 'Plus');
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

/** Shows the context menu for text fields, which Electron does not provide by default. */
export function showTextMenu(window: BrowserWindow, flags: EditFlags): void {
  Menu.buildFromTemplate([
    { role: 'cut', enabled: flags.canCut },
    { role: 'copy', enabled: flags.canCopy },
    { role: 'paste', enabled: flags.canPaste },
    { role: 'selectAll', enabled: flags.canSelectAll },
  ]).popup({ window });
}

/** Builds the native menu from the page's command list. */
export function installMenu(menus: MenuModel[], run: (command: string) => void): void {
  const itemOf = ({ command, label, shortcut, enabled, checked }: MenuItem): MenuItemConstructorOptions => ({
    label: escaped(label),
    enabled,
    ...(checked !== null && { type: 'checkbox', checked }),
    accelerator: acceleratorOf(shortcut),
    // The page handles every key; the menu only shows them. macOS ignores this, and runs the item if the page did not.
    registerAccelerator: false,
    click: (item) => {
      // Electron has just toggled the check mark. Restore it: the page owns that state, and sends menus only on
      // change.
      if (checked !== null) item.checked = checked;
      run(command);
    },
  });
  const entryOf = (entry: MenuItem | MenuModel): MenuItemConstructorOptions => {
    if ('groups' in entry)
      return { label: escaped(entry.label), enabled: isEnabled(entry), submenu: entriesOf(entry) };
    // A page cannot paste into its own text fields, but the role can, and the stage receives its paste event.
    return entry.command === 'paste' ? { role: 'paste', enabled: entry.enabled } : itemOf(entry);
  };
  const entriesOf = ({ groups }: MenuModel): MenuItemConstructorOptions[] =>
    groups.flatMap((group) => [SEPARATOR, ...group.map(entryOf)]).slice(1);
  const template = menus.map((menu) => ({
    label: escaped(menu.label),
    submenu: [...entriesOf(menu), ...systemItems(menu.label)],
  }));
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(process.platform === 'darwin' ? withMacMenus(template) : withAccessKeys(template)),
  );
}
