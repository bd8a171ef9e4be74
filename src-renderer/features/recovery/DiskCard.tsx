import { FileWarning, FolderX, Unplug } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeProblem, type Problem } from '../../../src-shared/model/problem.ts';
import { currentDocument, useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { relistLevel } from '../levels/index.ts';
import { resolveConflict } from '../merging/index.ts';
import { askForFolder, askToReconnect, useConnection } from '../saving/index.ts';
import { discardEdits, keepMine, mergeBoth, reloadFromDisk } from './disk-choices.ts';

function BrokenCard({ problem, what }: { problem: Problem; what: string }): ReactElement {
  const root = useWorkspace((workspace) => workspace.project!.root);
  const conflicted = problem.fix === 'resolve';
  return (
    <Card
      title={conflicted ? `${what} has a merge conflict` : `${what} cannot be read`}
      icon={FileWarning}
      tone="warning"
      buttons={
        conflicted && (
          <Button look="primary" onClick={() => void resolveConflict(root, problem.file!)}>
            Resolve
          </Button>
        )
      }
    >
      {!conflicted && <p className="verbatim">{describeProblem(problem)}</p>}
      <p>You are seeing the last version that could be read.</p>
    </Card>
  );
}

function LostHostCard(): ReactElement {
  return (
    <Card
      title="Topple has stopped"
      icon={Unplug}
      tone="warning"
      buttons={
        <Button look="primary" onClick={() => void askToReconnect()}>
          Reconnect or download…
        </Button>
      }
    >
      <p>You can go on editing, but nothing is saved or copied for recovery until this tab is reconnected.</p>
    </Card>
  );
}

function LostFolderCard(): ReactElement {
  return (
    <Card
      title="The project's folder is gone"
      icon={FolderX}
      tone="warning"
      buttons={
        <Button look="primary" onClick={() => void askForFolder()}>
          Find it…
        </Button>
      }
    >
      <p>It was renamed, moved or deleted. Your edits are safe, and can be saved once it is found.</p>
    </Card>
  );
}

/** Asks what to do when the open level or the level list has changed on disk and cannot be reloaded automatically. */
export function DiskCard(): ReactElement | null {
  const document = useWorkspace(currentDocument);
  const projectProblem = useWorkspace((workspace) => workspace.projectProblem);
  const connection = useConnection(({ state }) => state);
  if (connection === 'host_lost') return <LostHostCard />;
  if (connection === 'project_not_open' || projectProblem?.fix === 'find_folder') return <LostFolderCard />;
  if (projectProblem) return <BrokenCard problem={projectProblem} what="The level list" />;
  if (!document?.outside) return null;
  const { file, outside } = document;
  switch (outside.kind) {
    case 'broken':
      return <BrokenCard problem={outside.problem} what="This level's file" />;
    case 'removed':
      return (
        <Card
          title="This level has left the project"
          icon={FileWarning}
          tone="warning"
          buttons={
            <>
              <Button look="danger" onClick={() => void discardEdits(file)}>
                Discard my edits
              </Button>
              <Button look="primary" onClick={() => void relistLevel(file)}>
                Add it back
              </Button>
            </>
          }
        >
          <p>It was taken off the level list outside Topple, and you have unsaved edits to it.</p>
        </Card>
      );
    case 'changed':
      return (
        <Card
          title="This level changed on disk"
          icon={FileWarning}
          tone="warning"
          buttons={
            <>
              <Button onClick={() => void reloadFromDisk(file)}>Reload</Button>
              <Button onClick={() => keepMine(file)}>Keep mine</Button>
              <Button look="primary" onClick={() => void mergeBoth(file)}>
                Merge both
              </Button>
            </>
          }
        >
          <p>You have unsaved edits to it too. Whichever version you do not keep goes to Recover work.</p>
        </Card>
      );
  }
}
