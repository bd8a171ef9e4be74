// A browser tab outlives `topple edit`, and can reconnect to the next launch once it is given that launch's URL.
import { attempt } from '../../editor/attempt.tsx';
import { syncWithDisk } from '../../editor/documents/external-changes.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { api, hostKind, onHostEvent, reconnect } from '../../editor/host/api.ts';
import { hasOpenDialog, showDialog } from '../../ui/dialogs.tsx';
import { disposeAll, listen, type Dispose } from '../../ui/dispose.ts';
import { isConnected, useConnection } from './connection.ts';
import { ReconnectDialog } from './ReconnectDialog.tsx';
import { rewriteCopies } from './recovery-copies.ts';
import { unsavedItems } from './unsaved.ts';

let asking: Promise<boolean> | null = null;

/** True once the host answers again. */
export function askToReconnect(title = 'Reconnect to Topple'): Promise<boolean> {
  asking ??= showDialog<true>((close) => <ReconnectDialog title={title} close={close} />).then((answer) => {
    asking = null;
    return answer !== null;
  });
  return asking;
}

/** The new launch may have started on another project, and opens only folders that were browsed to. */
async function resume(root: string): Promise<void> {
  const isOpen = await api
    .browseFolder(root)
    .then(() => api.openProject(root))
    .then(
      () => true,
      () => false,
    );
  useConnection.setState({ state: isOpen ? 'connected' : 'project_not_open' });
  if (isOpen) await Promise.all([syncWithDisk(), rewriteCopies()]);
}

/** Pasting a launch's address into the address bar changes only the fragment, so the page is not loaded again. */
function takePastedAddress(): void {
  if (unsavedItems().length === 0) return location.reload();
  const address = location.href;
  history.replaceState(null, '', location.pathname);
  void attempt('This tab could not reconnect', () => reconnect(address));
}

export function watchConnection(): Dispose {
  if (hostKind() !== 'browser') return () => {};
  return disposeAll(
    listen('hashchange', takePastedAddress),
    onHostEvent((event) => {
      const root = useWorkspace.getState().project?.root;
      if (event.type !== 'connection' || root === undefined) return;
      if (!event.lost) return void resume(root);
      // Ask in a dialog, since the open dialog would cover the card.
      if (isConnected() && hasOpenDialog() && unsavedItems().length > 0)
        void askToReconnect('Topple has stopped');
      useConnection.setState({ state: 'host_lost' });
    }),
  );
}
