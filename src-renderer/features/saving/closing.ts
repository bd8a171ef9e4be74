import { api, hostKind } from '../../editor/host/api.ts';
import { disposeAll, listen, type Dispose } from '../../ui/dispose.ts';
import { useTypedFields } from '../../ui/typed-text.ts';
import { setAsideUnsaved, updateCopies } from './recovery-copies.ts';
import { saveAll, saveOtherWork } from './saving.ts';
import { unsavedNames, watchUnsaved } from './unsaved.ts';

/** The window stays open if anything is not saved. */
export async function saveAndClose(): Promise<void> {
  // Leaving a field commits what was typed in it.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if ((await saveOtherWork('in_dialogs')) && (await saveAll())) {
    await updateCopies();
    await api.closeWindow();
  }
}

/** The latest edits may have no copy yet, and Recover work must hold them too. */
export async function discardAndClose(): Promise<void> {
  await setAsideUnsaved();
  await api.closeWindow();
}

function namesAtRisk(): string[] {
  const names = unsavedNames();
  return names.length === 0 && useTypedFields.getState() > 0 ? ['the text that you are typing'] : names;
}

/** Electron's main process asks before closing. In a browser, only the browser can. */
export function guardUnsavedWork(): Dispose {
  if (hostKind() === 'browser')
    return listen('beforeunload', (event) => namesAtRisk().length > 0 && event.preventDefault());
  let reported = '';
  const report = (): void => {
    const names = namesAtRisk();
    if (JSON.stringify(names) !== reported) void api.setUnsaved(names);
    reported = JSON.stringify(names);
  };
  return disposeAll(watchUnsaved(report), useTypedFields.subscribe(report));
}
