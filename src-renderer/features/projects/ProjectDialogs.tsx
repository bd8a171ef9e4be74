import { FolderOpen, Package } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Places, Showcase, Start } from '../../../src-shared/api/projects.ts';
import { chooseFolder, FolderField } from '../../editor/controls/FolderDialog.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog, type Close } from '../../ui/dialogs.tsx';
import { NameDialog } from '../../ui/NameDialog.tsx';
import { StartChooser } from './StartChooser.tsx';

export interface NewProject {
  name: string;
  folder: string;
  start: Start;
}

export function NewProjectDialog({
  places,
  showcases,
  close,
}: {
  places: Places;
  showcases: Showcase[];
  close: Close<NewProject>;
}): ReactElement {
  const [folder, setFolder] = useState(places.suggestedFolder);
  const [start, setStart] = useState<Start>('blank');
  return (
    <NameDialog
      title="New project"
      action="Create"
      initial="My pack"
      close={(name) => close(name === null ? null : { name, folder, start })}
    >
      <StartChooser showcases={showcases} value={start} onChange={setStart} />
      <FolderField folder={folder} onChange={setFolder} />
      <p className="help">The project gets a folder of its own in there.</p>
    </NameDialog>
  );
}

export function chooseProjectFolder({ suggestedFolder }: Places): Promise<string | null> {
  return chooseFolder('Choose a project folder', suggestedFolder);
}

export function RecentProjects({
  recent,
  whenEmpty,
  open,
}: {
  recent: Places['recent'];
  whenEmpty: string;
  open: (root: string) => void;
}): ReactElement {
  return (
    <ul className="pick-list" aria-label="Recent projects">
      {recent.map(({ root, name }) => (
        <li key={root}>
          <button type="button" title={root} onClick={() => open(root)}>
            <Package aria-hidden />
            <span className="truncated">
              {name}
              <span className="help truncated">{root}</span>
            </span>
          </button>
        </li>
      ))}
      {recent.length === 0 && <li className="empty">{whenEmpty}</li>}
    </ul>
  );
}

export function OpenProjectDialog({ places, close }: { places: Places; close: Close<string> }): ReactElement {
  const browse = async (): Promise<void> => {
    const folder = await chooseProjectFolder(places);
    if (folder !== null) close(folder);
  };
  return (
    <Dialog
      title="Open project"
      onDismiss={() => close(null)}
      buttons={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button look="primary" icon={FolderOpen} onClick={() => void browse()}>
            Browse…
          </Button>
        </>
      }
    >
      <RecentProjects
        recent={places.recent}
        whenEmpty="No recent projects. Browse for a folder with a levels.json."
        open={close}
      />
    </Dialog>
  );
}
