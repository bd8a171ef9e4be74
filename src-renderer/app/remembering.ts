import pLimit from 'p-limit';
import type { StoreApi } from 'zustand';
import type { JsonObject } from '../../src-shared/model/json.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { api } from '../editor/host/api.ts';
import { preferencesFrom, usePreferences } from '../editor/preferences.ts';
import { useEditor } from '../editor/tools/tool-state.ts';
import { useOverlays } from '../features/insight/index.ts';
import { disposeAll, type Dispose } from '../ui/dispose.ts';
import { notify } from '../ui/notices.ts';

/** Saves run one at a time, so that an earlier one cannot overwrite a later one. */
const inOrder = pLimit(1);

let hasComplained = false;

function keysOf<State extends object>(store: StoreApi<State>): (keyof State & string)[] {
  return Object.keys(store.getState()) as (keyof State & string)[];
}

function saveChanges<State>(store: StoreApi<State>, keys: (keyof State)[]): Dispose {
  return store.subscribe((now, before) => {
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
): Dispose {
  const known = keys.filter((key) => typeof stored[key] === 'boolean');
  store.setState(Object.fromEntries(known.map((key) => [key, stored[key]])) as Partial<State>);
  return saveChanges(store, keys);
}

/** Restores the saved preferences, and from then on saves each change. */
export async function rememberPreferences(): Promise<Dispose> {
  // Ignore an unreachable host here. Opening the project fails next, and reports it.
  const stored = await api.preferences().catch((): JsonObject => ({}));
  usePreferences.setState(preferencesFrom(stored));
  return disposeAll(
    saveChanges(usePreferences, keysOf(usePreferences)),
    rememberSwitches(useEditor, ['snap', 'grid'], stored),
    rememberSwitches(useOverlays, keysOf(useOverlays), stored),
  );
}
