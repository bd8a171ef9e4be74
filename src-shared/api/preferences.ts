import type { JsonObject } from '../model/json.ts';

/** The editor's own settings, which belong to no project. */
export interface PreferenceRequests {
  /** What `savePreferences` was given, in this launch or an earlier one. The page checks each value. */
  preferences(): JsonObject;
  /** Sets these keys and keeps the others, which another window or version may have written. */
  savePreferences(changes: JsonObject): null;
}
