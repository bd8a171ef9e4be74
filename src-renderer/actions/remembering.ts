import pLimit from 'p-limit';
import type { StoreApi } from 'zustand';
import type { JsonObject } from '../../src-shared/model/json.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { api } from '../host/api.ts';
import { useEditor } from '../state/editor.ts';
import { notify } from '../state/notices.ts';
import { useOverlays } from '../state/overlays.ts';
import { preferencesFrom, usePreferences } from '../state/preferences.ts';

/** A later change must not overtake an earlier one. */
const inOrder = pLimit(1);

let hasComplained = false;

function keysOf<State extends object>(store: StoreApi<State>): (keyof State & string)[] {
  return Object.keys(store.getState()) as (keyof State & string)[];
}

function saveChanges<State>(store: StoreApi<State>, keys: (keyof State)[]): void {
  store.subscribe((now, before) => {
    const changed = keys.filter((key) => now[key] !== before[key]);
    if (changed.length === 0) return;
    const changes = Object.fromEntries(changed.map((key) => [key, now[key]])) as JsonObject;
    inOrder(() => api.savePreferences(changes)).catch((error: unknown) => {
      if (!hasComplained) notify(`This setting will last until you quit. ${messageOf(error)}`, 'error');
      hasComplained = true;
    });
  });
}

function rememberSwitches<State>(
  store: StoreApi<State>,
  keys: (keyof State & string)[],
  stored: JsonObject,
): void {
  const known = keys.filter((key) => typeof stored[key] === 'boolean');
  store.setState(Object.fromEntries(known.map((key) => [key, stored[key]])) as Partial<State>);
  saveChanges(store, keys);
}

/** Sets the editor up as it was left, and from then on saves each change. */
export async function rememberPreferences(): Promise<void> {
  // A host that cannot be reached is reported by the project that then fails to open.
  const stored = await api.preferences().catch((): JsonObject => ({}));
  usePreferences.setState(preferencesFrom(stored));
  saveChanges(usePreferences, keysOf(usePreferences));
  rememberSwitches(useEditor, ['snap', 'grid'], stored);
  rememberSwitches(useOverlays, keysOf(useOverlays), stored);
}
