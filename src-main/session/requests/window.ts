import type { Api } from '../../../src-shared/api/requests.ts';
import type { WindowRequests } from '../../../src-shared/api/window.ts';
import type { Host } from '../host.ts';
import type { OpenProject } from '../open-project.ts';
import { flag, listOf, orNull, record, text, type Check } from './argument-checks.ts';

const menuItem = record({
  command: text,
  label: text,
  shortcut: orNull(text),
  enabled: flag,
  checked: orNull(flag),
});

/** A menu may hold menus, so it refers to itself by its id. */
const menu: Check = {
  $id: 'menu',
  ...record({ label: text, groups: listOf(listOf({ anyOf: [menuItem, { $ref: 'menu' }] })) }),
};

export const WINDOW_ARGUMENTS: Record<keyof WindowRequests, Check[]> = {
  setMenu: [listOf(menu)],
  setUnsaved: [listOf(text)],
  closeWindow: [],
};

export function windowRequests(
  host: Host,
  opened: () => Iterable<OpenProject>,
): Pick<Api, keyof WindowRequests> {
  return {
    setMenu: async (menus) => host.shell?.setMenu(menus) ?? null,
    setUnsaved: async (names) => host.shell?.setUnsaved(names) ?? null,
    closeWindow: async () => {
      for (const { recovery } of opened()) await recovery.setAsideOwn();
      return host.shell?.closeWindow() ?? null;
    },
  };
}
