import { Download } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { reconnect } from '../../editor/host/api.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, type Close } from '../../ui/dialogs.tsx';
import { useConnection } from './connection.ts';
import { downloadWork } from './download-work.ts';
import { unsavedItems } from './unsaved.ts';

/** Closes by itself once the host answers, however that came about. */
export function ReconnectDialog({ title, close }: { title: string; close: Close<true> }): ReactElement {
  const [address, setAddress] = useState('');
  const [error, setError] = useState<string | null>(null);
  useEffect(() => useConnection.subscribe(({ state }) => state !== 'host_lost' && close(true)), [close]);
  return (
    <Dialog
      title={title}
      onDismiss={() => close(null)}
      onSubmit={() => void reconnect(address).catch((failure: unknown) => setError(messageOf(failure)))}
      buttons={
        <>
          <Button onClick={() => close(null)}>Not now</Button>
          {unsavedItems().length > 0 && (
            <Button icon={Download} onClick={downloadWork}>
              Download my work
            </Button>
          )}
          <Button type="submit" look="primary" disabled={address.trim() === ''}>
            Reconnect
          </Button>
        </>
      }
    >
      <p>This tab has lost Topple, but not your edits. If Topple is not running, start it in the terminal:</p>
      <p className="verbatim">topple edit --port {location.port} --no-open</p>
      <p>Then paste the address that it prints.</p>
      <label className="field">
        <span>Address</span>
        <input
          data-autofocus
          autoComplete="off"
          spellCheck={false}
          value={address}
          onChange={(event) => {
            setAddress(event.target.value);
            setError(null);
          }}
        />
      </label>
      {error && (
        <p className="complaint" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  );
}
