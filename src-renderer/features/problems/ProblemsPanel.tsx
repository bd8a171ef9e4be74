import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { summaryOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { reveal } from '../../editor/selection/selecting.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { Button } from '../../ui/Button.tsx';
import { defineEntry, replaceName } from '../cast/index.ts';
import { showLevel } from '../levels/index.ts';
import { resolveConflict } from '../merging/index.ts';
import { askForFolder } from '../saving/index.ts';
import type { ProblemRow } from './problem-row.ts';
import { useProblemRows } from './rows.ts';

/** A cap, since nobody reads a longer list. */
const MAX_ROWS = 200;

function Row({ severity, message, ids, file, fix, undefinedName }: ProblemRow): ReactElement {
  const project = useWorkspace((workspace) => workspace.project)!;
  const goThere = (): void => {
    if (file !== undefined && summaryOf(file)) void showLevel(file);
    else reveal(ids);
    focusStage();
  };
  return (
    <li>
      <button type="button" onClick={goThere}>
        {severity === 'error' ? (
          <CircleX className="bad" aria-label="Error" />
        ) : (
          <TriangleAlert className="warning" aria-label="Warning" />
        )}
        <span>{message}</span>
      </button>
      {fix === 'relink' && <CommandButton id="relink">Relink…</CommandButton>}
      {undefinedName && <Button onClick={() => void defineEntry(undefinedName)}>Define it</Button>}
      {undefinedName && <Button onClick={() => void replaceName(undefinedName)}>Replace…</Button>}
      {fix === 'find_folder' && <Button onClick={() => void askForFolder()}>Find it…</Button>}
      {fix === 'resolve' && file && (
        <Button onClick={() => void resolveConflict(project.root, file)}>Resolve</Button>
      )}
    </li>
  );
}

export function ProblemsPanel(): ReactElement {
  const rows = useProblemRows();
  return (
    <section className="panel problems" aria-label="Problems">
      <ul className="panel-body">
        {rows.slice(0, MAX_ROWS).map((row, index) => (
          <Row key={index} {...row} />
        ))}
        {rows.length > MAX_ROWS && <li className="empty">And {rows.length - MAX_ROWS} more.</li>}
        {rows.length === 0 && (
          <li className="empty">
            Nothing is wrong. Overlaps, missing props and broken files would be listed here.
          </li>
        )}
      </ul>
    </section>
  );
}

function toneOf([worst]: ProblemRow[]): string {
  return !worst ? '' : worst.severity === 'error' ? 'bad' : 'warning';
}

export function ProblemCount(): ReactElement | null {
  const rows = useProblemRows();
  return rows.length === 0 ? null : <span className={`count ${toneOf(rows)}`}>{rows.length}</span>;
}

export function ProblemsButton(): ReactElement {
  const rows = useProblemRows();
  return (
    <CommandButton id="problems" look="quiet" className={toneOf(rows)}>
      {rows.length === 0 ? 'Problems' : `Problems: ${rows.length}`}
    </CommandButton>
  );
}
