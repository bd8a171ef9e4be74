import Konva from 'konva/lib/Core';
import { ToppleError } from '../../src-shared/api/failure.ts';
import type { HostEvent } from '../../src-shared/api/transport.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { attempt } from '../editor/attempt.tsx';
import { syncWithDisk } from '../editor/documents/external-changes.ts';
import { currentDocument, isUnsaved, useWorkspace } from '../editor/documents/workspace.ts';
import { connect, onHostEvent } from '../editor/host/api.ts';
import { findTransport } from '../editor/host/find-transport.ts';
import { startEditor, startInWindow } from '../editor/start.ts';
import { runFromMenu } from '../features/menus/index.ts';
import { openProjectAt, openStartingProject } from '../features/projects/index.ts';
import { closePropEditor, usePropEditor } from '../features/prop-editor/index.ts';
import { discardAndClose, saveAndClose } from '../features/saving/index.ts';
import { disposeAll, listen, type Dispose } from '../ui/dispose.ts';
import { notify } from '../ui/notices.ts';
import { acceptDroppedFiles } from './dropped-files.ts';
import { FEATURES } from './features.ts';
import { openRequestedFile } from './requested-file.tsx';

async function handle(event: HostEvent): Promise<void> {
  if (event.type === 'command') runFromMenu(event.command);
  if (event.type === 'project_changed') await syncWithDisk();
  if (event.type === 'save_and_close') await saveAndClose();
  if (event.type === 'discard_and_close') await discardAndClose();
  if (event.type !== 'open') return;
  // A prop belongs to the project that it was opened in.
  await closePropEditor();
  if (!usePropEditor.getState().subject && (await openProjectAt(event.root))) await openRequestedFile();
}

function keepTitle(): Dispose {
  return useWorkspace.subscribe(({ project }) => {
    const open = currentDocument();
    const level = open && `${open.scene.name}${isUnsaved(open) ? ' •' : ''}`;
    document.title = [level, project?.name, 'Topple'].filter(Boolean).join(' – ');
  });
}

/** Connects the page to its host and opens the first project. */
export function startApp(): Dispose {
  // The stage's frame loop decides which layers to draw, and when.
  Konva.autoDrawEnabled = false;
  connect(findTransport());
  const stop = disposeAll(
    startEditor(FEATURES),
    startInWindow(),
    listen('unhandledrejection', showRejection),
    acceptDroppedFiles(),
    onHostEvent((event) => void attempt('That did not work', () => handle(event))),
    keepTitle(),
  );
  void openStartingProject().then(openRequestedFile);
  return stop;
}

function showRejection(event: PromiseRejectionEvent): void {
  notify(messageOf(event.reason), 'error');
  // A stopped host is not a bug in the page, so keep it from being logged as one.
  if (event.reason instanceof ToppleError && event.reason.code === 'host_lost') event.preventDefault();
}
