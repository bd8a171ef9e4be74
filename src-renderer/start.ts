import { ToppleError } from '../src-shared/api/failure.ts';
import type { HostEvent } from '../src-shared/api/transport.ts';
import { messageOf } from '../src-shared/model/problem.ts';
import { attempt } from './actions/attempt.tsx';
import { guardUnsavedWork, saveAndClose } from './actions/closing.ts';
import { acceptDroppedFiles } from './actions/dropped-files.ts';
import { watchFeel } from './actions/feel-files.ts';
import { watchFolder } from './actions/lost-folder.tsx';
import { watchConnection } from './actions/lost-host.tsx';
import { syncWithDisk } from './actions/outside.ts';
import { openProjectAt, openStartingProject } from './actions/projects.tsx';
import { keepRecoveryCopies } from './actions/recovery-copies.ts';
import { openRequestedFile } from './actions/requested-file.tsx';
import { keepFocusAfterAltDrag } from './commands/alt-release.ts';
import { listenToKeys } from './commands/keyboard.ts';
import { keepNativeMenu, runFromMenu } from './commands/native-menu.ts';
import { connect, onHostEvent } from './host/api.ts';
import { logUncaughtErrors } from './host/error-log.ts';
import { findTransport } from './host/find-transport.ts';
import { closePropEditor } from './prop-editor/saving.ts';
import { usePropEditor } from './prop-editor/store.ts';
import { followSystemMotion } from './state/audience.ts';
import { noticePresses } from './analysis/hands-off.ts';
import { watchHealth } from './analysis/health.ts';
import { watchLibrary } from './state/library.ts';
import { notify } from './state/notices.ts';
import { followRecentProjects } from './state/recent-projects.ts';
import { currentDocument, isUnsaved, useWorkspace } from './state/workspace.ts';

async function handle(event: HostEvent): Promise<void> {
  if (event.type === 'command') runFromMenu(event.command);
  if (event.type === 'project_changed') await syncWithDisk();
  if (event.type === 'save_and_close') await saveAndClose();
  if (event.type !== 'open') return;
  // A prop belongs to the project that it was opened in.
  await closePropEditor();
  if (!usePropEditor.getState().subject && (await openProjectAt(event.root))) await openRequestedFile();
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
  logUncaughtErrors();
  addEventListener('unhandledrejection', (event) => {
    notify(messageOf(event.reason), 'error');
    // A host that was stopped is no fault of the page's, to be logged as one.
    if (event.reason instanceof ToppleError && event.reason.code === 'host_lost') event.preventDefault();
  });
  acceptDroppedFiles();
  addEventListener('focus', () => void syncWithDisk());
  keepRecoveryCopies();
  watchConnection();
  watchFolder();
  onHostEvent((event) => void attempt('That did not work', () => handle(event)));
  listenToKeys();
  keepFocusAfterAltDrag();
  guardUnsavedWork();
  keepTitle();
  noticePresses();
  watchHealth();
  watchLibrary();
  watchFeel();
  followSystemMotion();
  keepNativeMenu();
  void openStartingProject().then(openRequestedFile);
  followRecentProjects();
}
