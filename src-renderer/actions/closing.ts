import { api, hostKind } from '../host/api.ts';
import { saveProp } from '../prop-editor/saving.ts';
import { hasUnsavedProp, usePropEditor } from '../prop-editor/store.ts';
import { useFeel } from '../state/feel.ts';
import { useWorkspace } from '../state/workspace.ts';
import { saveAll, unsavedWork } from './saving.ts';

/** The window stays open if anything is not saved. */
export async function saveAndClose(): Promise<void> {
  if ((!hasUnsavedProp() || (await saveProp())) && (await saveAll())) await api.closeWindow();
}

function unsavedNames(): string[] {
  const prop = hasUnsavedProp() ? [usePropEditor.getState().draft.details.name] : [];
  return [...unsavedWork(), ...prop];
}

/** Electron's main process asks before closing. In a browser, only the browser can. */
export function guardUnsavedWork(): void {
  if (hostKind() === 'browser') {
    addEventListener('beforeunload', (event) => unsavedNames().length > 0 && event.preventDefault());
    return;
  }
  let reported = '';
  const report = (): void => {
    const names = unsavedNames();
    if (JSON.stringify(names) !== reported) void api.setUnsaved(names);
    reported = JSON.stringify(names);
  };
  useWorkspace.subscribe(report);
  usePropEditor.subscribe(report);
  useFeel.subscribe(report);
}
