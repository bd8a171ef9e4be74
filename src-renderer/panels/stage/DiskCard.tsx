import { FileWarning } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeProblem, type Problem } from '../../../src-shared/model/problem.ts';
import { resolveConflict } from '../../actions/conflicts.tsx';
import { relistLevel } from '../../actions/levels.ts';
import { mergeWithDisk } from '../../actions/merge-with-disk.ts';
import { adoptDiskVersion } from '../../actions/outside.ts';
import { closeDocument, currentDocument, useWorkspace } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from './Card.tsx';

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

/** Asks what to do when the open level, or the level list, has changed outside in a way that cannot just be followed. */
export function DiskCard(): ReactElement | null {
  const document = useWorkspace(currentDocument);
  const projectProblem = useWorkspace((workspace) => workspace.projectProblem);
  if (projectProblem) return <BrokenCard problem={projectProblem} what="The level list" />;
  if (!document?.outside) return null;
  const { file, scene, outside } = document;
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
              <Button look="danger" onClick={() => closeDocument(file)}>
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
              <Button onClick={() => adoptDiskVersion(file, outside.opened, outside.opened.scene, 'Reload')}>
                Reload
              </Button>
              <Button onClick={() => adoptDiskVersion(file, outside.opened, scene, 'Keep mine')}>
                Keep mine
              </Button>
              <Button look="primary" onClick={() => void mergeWithDisk(file)}>
                Merge both
              </Button>
            </>
          }
        >
          <p>You have unsaved edits to it too. A reload or a merge can be undone.</p>
        </Card>
      );
  }
}
