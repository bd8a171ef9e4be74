import { ArrowUp, Folder, FolderOpen, Package } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { FolderListing } from '../../../src-shared/api/projects.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, showDialog, type Close } from '../../ui/dialogs.tsx';
import { api, hostKind } from '../host/api.ts';

function FolderDialog({
  title,
  start,
  close,
}: {
  title: string;
  start: FolderListing;
  close: Close<string>;
}): ReactElement {
  const [listing, setListing] = useState(start);
  const [typed, setTyped] = useState(start.path);
  const [error, setError] = useState<string | null>(null);

  const visit = async (path: string): Promise<string | null> => {
    try {
      const found = await api.browseFolder(path);
      setListing(found);
      setTyped(found.path);
      setError(null);
      return found.path;
    } catch (failure) {
      setError(messageOf(failure));
      return null;
    }
  };
  const choose = async (): Promise<void> => {
    const path = await visit(typed);
    if (path !== null) close(path);
  };

  return (
    <Dialog
      title={title}
      onDismiss={() => close(null)}
      onSubmit={() => void (typed === listing.path ? choose() : visit(typed))}
      buttons={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button look="primary" onClick={() => void choose()}>
            Choose this folder
          </Button>
        </>
      }
    >
      <div className="row">
        <Button
          icon={ArrowUp}
          aria-label="Up one folder"
          disabled={listing.parent === null}
          onClick={() => void visit(listing.parent!)}
        />
        <label className="field">
          <span>Path</span>
          <input
            data-autofocus
            spellCheck={false}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </label>
      </div>
      {error && (
        <p className="complaint" role="alert">
          {error}
        </p>
      )}
      <ul className="pick-list tall" aria-label="Folders">
        {listing.folders.map(({ name, path, isProject }) => (
          <li key={path}>
            <button type="button" onClick={() => void visit(path)}>
              {isProject ? <Package aria-hidden /> : <Folder aria-hidden />}
              <span className="truncated">{name}</span>
              {isProject && <span className="help">Project</span>}
            </button>
          </li>
        ))}
        {listing.folders.length === 0 && <li className="empty">No folders in here.</li>}
      </ul>
    </Dialog>
  );
}

/** The system's dialog in Electron, and one of our own in a browser. */
export async function chooseFolder(title: string, startAt: string): Promise<string | null> {
  if (hostKind() === 'electron') return api.chooseFolder(title, startAt);
  const start = await api.browseFolder(startAt).catch(() => api.browseFolder('~'));
  return showDialog<string>((close) => <FolderDialog title={title} start={start} close={close} />);
}

export function FolderField({
  folder,
  onChange,
}: {
  folder: string;
  onChange: (folder: string) => void;
}): ReactElement {
  const change = async (): Promise<void> =>
    onChange((await chooseFolder('Choose a folder', folder)) ?? folder);
  return (
    <div className="row">
      <label className="field">
        <span>Folder</span>
        {/* Read-only, since the host writes only to folders that the user has browsed to. */}
        <input readOnly value={folder} title={folder} onClick={() => void change()} />
      </label>
      <Button icon={FolderOpen} onClick={() => void change()}>
        Change…
      </Button>
    </div>
  );
}
