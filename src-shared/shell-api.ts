import type { JsonObject } from './model/json.ts';

export interface MenuItem {
  command: string;
  label: string;
  /** Such as `Mod+Shift+Z`, where Mod is Cmd on macOS and Ctrl elsewhere. */
  shortcut: string | null;
  enabled: boolean;
  /** Null for an item that is no switch. */
  checked: boolean | null;
}

export interface MenuModel {
  label: string;
  /** Drawn with a line between groups. */
  groups: (MenuItem | MenuModel)[][];
}

/** What the renderer can ask of main about the editor itself. */
export interface ShellRequests {
  /** What `savePreferences` was given, in this launch or an earlier one. The page checks each value. */
  preferences(): JsonObject;
  /** Sets these keys and keeps the others, which another window or version may have written. */
  savePreferences(changes: JsonObject): null;
}
