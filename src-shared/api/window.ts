export interface MenuItem {
  command: string;
  label: string;
  /** Such as `Mod+Shift+Z`, where Mod is Cmd on macOS and Ctrl elsewhere. */
  shortcut: string | null;
  enabled: boolean;
  /** Null for an item that is not a checkbox. */
  checked: boolean | null;
}

export interface MenuModel {
  label: string;
  /** Drawn with a line between groups. */
  groups: (MenuItem | MenuModel)[][];
}

/** The requests that act on the native window. The browser host has none, and ignores them. */
export interface WindowRequests {
  setMenu(menus: MenuModel[]): null;
  /** The names of the levels with unsaved edits, for the prompt before the window closes. */
  setUnsaved(names: string[]): null;
  closeWindow(): null;
}
