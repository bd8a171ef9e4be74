import type { HostEvent } from '../src-shared/api/transport.ts';
import { messageOf } from '../src-shared/model/problem.ts';
import { attempt } from './actions/attempt.tsx';
import { watchFeel } from './actions/feel-files.ts';
import { importLevels } from './actions/importing.tsx';
import { importImages } from './actions/library.tsx';
import { syncWithDisk } from './actions/outside.ts';
import { openProjectAt, openStartingProject } from './actions/projects.tsx';
import { keepRecoveryCopies } from './actions/recovery.tsx';
import { openRequestedFile } from './actions/requested-file.tsx';
import { saveAll, unsavedWork } from './actions/saving.tsx';
import { listenToKeys, runFromMenu } from './commands/keyboard.ts';
import { keepNativeMenu } from './commands/menus.ts';
import { api, connect, hostKind, onHostEvent } from './host/api.ts';
import { findTransport } from './host/find-transport.ts';
import { closePropEditor, saveProp } from './prop-editor/saving.ts';
import { hasUnsavedProp, usePropEditor } from './prop-editor/store.ts';
import { followSystemMotion } from './state/audience.ts';
import { useFeel } from './state/feel.ts';
import { noticePresses } from './state/hands-off.ts';
import { watchHealth } from './state/health.ts';
import { watchLibrary } from './state/library.ts';
import { notify } from './state/notices.ts';
import { currentDocument, isUnsaved, useWorkspace } from './state/workspace.ts';
import { hasOpenDialog } from './ui/dialogs.tsx';

const savePropIfChanged = async (): Promise<boolean> => !hasUnsavedProp() || saveProp();

async function handle(event: HostEvent): Promise<void> {
  if (event.type === 'command') runFromMenu(event.command);
  if (event.type === 'project_changed') await syncWithDisk();
  if (event.type === 'save_and_close' && (await savePropIfChanged()) && (await saveAll()))
    await api.closeWindow();
  if (event.type !== 'open') return;
  // A prop belongs to the project that it was opened in.
  await closePropEditor();
  if (!usePropEditor.getState().subject && (await openProjectAt(event.root))) await openRequestedFile();
}

function unsavedNames(): string[] {
  const prop = hasUnsavedProp() ? [usePropEditor.getState().draft.details.name] : [];
  return [...unsavedWork(), ...prop];
}

/** Electron's main process asks before closing. In a browser, only the browser can. */
function guardUnsavedWork(): void {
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

/** Any image goes to the library, which says so if it is no PNG. The rest are taken for levels. */
async function importDropped(files: File[]): Promise<void> {
  if (!useWorkspace.getState().project) return;
  const images = files.filter(({ name, type }) => type.startsWith('image/') || /\.png$/i.test(name));
  await importImages(images);
  await importLevels(files.filter((file) => !images.includes(file)));
}

/** Both must be prevented, or a dropped file takes the page's place. */
function acceptDroppedFiles(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (!hasOpenDialog()) void attempt('The files could not be imported', () => importDropped(files));
  });
}

function keepTitle(): void {
  useWorkspace.subscribe(({ project }) => {
    const open = currentDocument();
    const level = open && `${open.scene.name}${isUnsaved(open) ? ' •' : ''}`;
    document.title = [level, project?.name, 'Topple'].filter(Boolean).join(' – ');
  });
}

/** Connects the page to its host and opens the first project. */
export function startEditor(): void {
  connect(findTransport());
  addEventListener('unhandledrejection', ({ reason }) => notify(messageOf(reason), 'error'));
  acceptDroppedFiles();
  addEventListener('focus', () => void syncWithDisk());
  keepRecoveryCopies();
  onHostEvent((event) => void attempt('That did not work', () => handle(event)));
  listenToKeys();
  guardUnsavedWork();
  keepTitle();
  noticePresses();
  watchHealth();
  watchLibrary();
  watchFeel();
  followSystemMotion();
  keepNativeMenu();
  void openStartingProject().then(openRequestedFile);
}
