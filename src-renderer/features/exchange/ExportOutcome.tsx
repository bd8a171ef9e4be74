import {
  CircleCheck,
  CircleX,
  FilePen,
  FilePlus,
  FileQuestionMark,
  FolderOpen,
  Gamepad2,
  TriangleAlert,
} from 'lucide-react';
import type { ReactElement } from 'react';
import {
  gameFileOf,
  type ExportReport,
  type LevelReport,
  type OutsideFile,
} from '../../../src-shared/api/exchange.ts';
import { describeProblem, plural } from '../../../src-shared/model/problem.ts';
import { attempt } from '../../editor/attempt.tsx';
import { api } from '../../editor/host/api.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, type Close } from '../../ui/dialogs.tsx';
import { ResultRow } from '../../ui/ResultRow.tsx';

const STATES: Record<OutsideFile['state'], { note: string; icon: ReactElement }> = {
  changed: { note: 'Changed since the last export', icon: <FilePen className="warning" /> },
  added: { note: 'Added since the last export', icon: <FilePlus className="warning" /> },
  unknown: { note: 'Topple has no record of writing it', icon: <FileQuestionMark className="warning" /> },
};

const lastStep = (path: string): string => path.split(/[\\/]/).at(-1)!;

/** Asks before an export replaces files that Topple did not write, or that have changed since. */
export function ReplaceQuestion({
  report: { destination, outside },
  onReplace,
  onBack,
}: {
  report: ExportReport;
  onReplace: () => void;
  onBack: () => void;
}): ReactElement {
  const [them, their] = outside.length === 1 ? ['it', 'a copy'] : ['them', 'copies'];
  return (
    <Dialog
      title={`Replace “${lastStep(destination)}”?`}
      onDismiss={onBack}
      onSubmit={onBack}
      buttons={
        <>
          <Button look="danger" onClick={onReplace}>
            Replace, and keep {their}
          </Button>
          <Button type="submit" look="primary">
            Choose another name
          </Button>
        </>
      }
    >
      <p>
        {plural(outside.length, 'file')} there may hold somebody’s work. If the export replaces {them}, you
        will find {their} in Recover work.
      </p>
      <ul className="pick-list" aria-label="Files" tabIndex={0}>
        {outside.map(({ file, state }) => (
          <ResultRow
            key={file}
            name={file.slice(destination.length + 1) || lastStep(file)}
            notes={[STATES[state].note]}
            onPick={undefined}
          >
            {STATES[state].icon}
          </ResultRow>
        ))}
      </ul>
    </Dialog>
  );
}

function titleOf({ written, levels }: ExportReport): string {
  if (!written)
    return `${plural(levels.filter(({ failures }) => failures.length > 0).length, 'level')} must be mended first`;
  const exported = levels.filter((level) => level.exported).length;
  return `Exported ${exported < levels.length ? `${exported} of ` : ''}${plural(levels.length, 'level')}`;
}

const URGENCY_ICONS = {
  0: <CircleCheck className="good" aria-label="Passes" />,
  1: <TriangleAlert className="warning" aria-label="Passes, with a warning" />,
  2: <CircleX className="bad" aria-label="Fails" />,
};

function urgencyOf({ failures, warnings }: LevelReport): keyof typeof URGENCY_ICONS {
  return failures.length > 0 ? 2 : warnings.length > 0 ? 1 : 0;
}

/** Closes with the file of a level to open. */
export function ExportOutcome({
  report,
  close,
  onForce,
}: {
  report: ExportReport;
  close: Close<string>;
  onForce: () => void;
}): ReactElement {
  const { written, levels, copies } = report;
  return (
    <Dialog
      title={titleOf(report)}
      onDismiss={() => close(null)}
      onSubmit={() => close(null)}
      buttons={
        <>
          {!written && <Button onClick={onForce}>Export anyway</Button>}
          {written && (
            <Button
              icon={FolderOpen}
              onClick={() => void attempt('The export could not be shown', api.showExport)}
            >
              Show in folder
            </Button>
          )}
          {gameFileOf(report) !== undefined && (
            <Button
              icon={Gamepad2}
              onClick={() => void attempt('The game could not be opened', api.openExportedGame)}
            >
              Open the game
            </Button>
          )}
          <Button type="submit" look="primary">
            {written ? 'Done' : 'Close'}
          </Button>
        </>
      }
    >
      {written ? (
        <p className="verbatim">{report.files.length === 1 ? report.files[0] : report.destination}</p>
      ) : (
        <p>Nothing was written. Click a level to go to it.</p>
      )}
      {copies.length > 0 && (
        <p>
          Recover work has{' '}
          {copies.length === 1
            ? 'a copy of the file that was'
            : `copies of the ${copies.length} files that were`}{' '}
          replaced.
        </p>
      )}
      {report.warnings.map(describeProblem).map((warning) => (
        <p key={warning} className="verbatim warning">
          {warning}
        </p>
      ))}
      <ul className="pick-list" aria-label="Levels">
        {levels
          .toSorted((a, b) => urgencyOf(b) - urgencyOf(a))
          .map((level) => (
            <ResultRow
              key={level.file}
              name={level.name}
              notes={[
                ...(written && !level.exported ? ['Left out, because it cannot be read.'] : []),
                ...level.failures,
                ...level.warnings,
              ]}
              onPick={() => close(level.file)}
            >
              {URGENCY_ICONS[urgencyOf(level)]}
            </ResultRow>
          ))}
      </ul>
    </Dialog>
  );
}
