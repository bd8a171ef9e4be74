import { api, hostKind } from '../host/api.ts';
import { saveProp } from '../prop-editor/saving.ts';
import { hasUnsavedProp } from '../prop-editor/store.ts';
import { changesFrom } from '../dialogs/tuning-form.ts';
import { usePackForm } from '../state/pack-form.ts';
import { useWorkspace } from '../state/workspace.ts';
import { useTypedFields } from '../ui/typed-text.ts';
import { savePackSettings } from './pack-settings.tsx';
import { updateCopies } from './recovery-copies.ts';
import { saveAll } from './saving.ts';
import { unsavedNames, watchUnsaved } from './unsaved.ts';

/** The window stays open if anything is not saved. */
export async function saveAndClose(): Promise<void> {
  // Leaving a field enters what was typed in it.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const { name, typed } = usePackForm.getState();
  const tuning = useWorkspace.getState().project?.tuning ?? {};
  await savePackSettings({ name: name?.trim() || null, changes: changesFrom(typed, tuning) });
  if ((!hasUnsavedProp() || (await saveProp())) && (await saveAll())) {
    await updateCopies();
    await api.closeWindow();
  }
}

function namesAtRisk(): string[] {
  const names = unsavedNames();
  return names.length === 0 && useTypedFields.getState() > 0 ? ['the text that you are typing'] : names;
}

/** Electron's main process asks before closing. In a browser, only the browser can. */
export function guardUnsavedWork(): void {
  if (hostKind() === 'browser') {
    addEventListener('beforeunload', (event) => namesAtRisk().length > 0 && event.preventDefault());
    return;
  }
  let reported = '';
  const report = (): void => {
    const names = namesAtRisk();
    if (JSON.stringify(names) !== reported) void api.setUnsaved(names);
    reported = JSON.stringify(names);
  };
  watchUnsaved(report);
  useTypedFields.subscribe(report);
}
