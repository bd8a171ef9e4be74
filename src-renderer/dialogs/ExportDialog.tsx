import { CircleCheck, CircleX } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Progress } from '../../src-shared/analysis/pool.ts';
import type { ExportFormat, ExportReport, ExportRequest } from '../../src-shared/api/exchange.ts';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { describeProblem, messageOf, plural } from '../../src-shared/model/problem.ts';
import { api, onHostEvent } from '../host/api.ts';
import { Button } from '../ui/Button.tsx';
import { ChoiceGroup, type Choice } from '../ui/ChoiceGroup.tsx';
import { Dialog, type Close } from '../ui/dialogs.tsx';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import { FolderField } from './FolderDialog.tsx';
import { ResultRow } from './ResultRow.tsx';

export type ExportSettings = Omit<ExportRequest, 'force'>;

interface Props {
  packName: string;
  initial: ExportSettings;
  unsavedCount: number;
  /** Null when the designer backed out. */
  run: (request: ExportRequest) => Promise<ExportReport | null>;
  /** The answer is a level to go to. */
  close: Close<string>;
}

const FORMATS: Choice<ExportFormat>[] = [
  { value: 'pack', label: 'Folder' },
  { value: 'zip', label: 'Zip file' },
  { value: 'html', label: 'Game' },
  { value: 'tiled', label: 'Tiled maps' },
];

const PURPOSES: Record<ExportFormat, string> = {
  pack: 'The levels as JSON files, for a game of your own. It opens again as a project.',
  zip: 'The same files as the folder, in one.',
  html: 'One HTML file to hand to a friend. It plays in a browser, with no connection.',
  tiled: 'A map for each level, with the layout only.',
};

/** An export replaces only one of its own format, so no two formats are offered the same path. */
const NAME_ENDINGS: Record<ExportFormat, string> = {
  pack: ' export',
  zip: ' export',
  html: '.html',
  tiled: ' maps',
};

export function exportName(packName: string, format: ExportFormat): string {
  return packName.replace(/[\\/:*?"<>|]/g, '') + NAME_ENDINGS[format];
}

function ReportDialog({
  report,
  close,
  onForce,
}: {
  report: ExportReport;
  close: Close<string>;
  onForce: () => void;
}): ReactElement {
  const failed = report.levels.filter(({ failures }) => failures.length > 0);
  return (
    <Dialog
      title={
        report.written
          ? `Exported ${plural(report.levels.length, 'level')}`
          : `${plural(failed.length, 'level')} must be mended first`
      }
      onDismiss={() => close(null)}
      onSubmit={() => close(null)}
      buttons={
        <>
          {!report.written && <Button onClick={onForce}>Export anyway</Button>}
          <Button type="submit" look="primary">
            {report.written ? 'Done' : 'Close'}
          </Button>
        </>
      }
    >
      {report.written ? (
        <p className="verbatim">{report.files.length === 1 ? report.files[0] : report.destination}</p>
      ) : (
        <p>Nothing was written. Click a level to go to it.</p>
      )}
      {report.warnings.map(describeProblem).map((warning) => (
        <p key={warning} className="verbatim warning">
          {warning}
        </p>
      ))}
      <ul className="pick-list" aria-label="Levels">
        {[...failed, ...report.levels.filter((level) => !failed.includes(level))].map(
          ({ file, name, failures }) => (
            <ResultRow key={file} name={name} notes={failures} onPick={() => close(file)}>
              {failures.length > 0 ? (
                <CircleX className="bad" aria-label="Fails" />
              ) : (
                <CircleCheck className="good" aria-label="Passes" />
              )}
            </ResultRow>
          ),
        )}
      </ul>
    </Dialog>
  );
}

export function ExportDialog({ packName, initial, unsavedCount, run, close }: Props): ReactElement {
  const [settings, setSettings] = useState(initial);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [report, setReport] = useState<ExportReport | null>(null);
  const [error, setError] = useState<string | null>(null);
  const change = (changes: Partial<ExportSettings>): void => setSettings({ ...settings, ...changes });
  const chooseFormat = (format: ExportFormat): void => {
    const isSuggested = settings.name === exportName(packName, settings.format);
    change({ format, name: isSuggested ? exportName(packName, format) : settings.name });
  };

  useEffect(
    () =>
      onHostEvent(
        (event) => event.type === 'export_progress' && setProgress((shown) => shown && event.progress),
      ),
    [],
  );

  const start = async (force: boolean): Promise<void> => {
    setReport(null);
    setError(null);
    setProgress({ label: 'Starting', share: 0 });
    await run({ ...settings, force }).then(setReport, (failure: unknown) => {
      if (!(failure instanceof ToppleError && failure.code === 'cancelled')) setError(messageOf(failure));
    });
    setProgress(null);
  };
  const dismiss = (): void => (progress ? void api.cancelExport() : close(null));

  if (report) return <ReportDialog report={report} close={close} onForce={() => void start(true)} />;
  return (
    <Dialog
      title="Export pack"
      onDismiss={dismiss}
      onSubmit={() => void start(false)}
      buttons={
        <>
          <Button onClick={dismiss}>Cancel</Button>
          <Button type="submit" look="primary" disabled={progress !== null || settings.name.trim() === ''}>
            {unsavedCount > 0 ? 'Save and export' : 'Export'}
          </Button>
        </>
      }
    >
      <fieldset className="stack" disabled={progress !== null}>
        <ChoiceGroup label="Format" choices={FORMATS} value={settings.format} onChange={chooseFormat} />
        <p className="help">{PURPOSES[settings.format]}</p>
        <label className="field">
          <span>Name</span>
          <input value={settings.name} onChange={(event) => change({ name: event.target.value })} />
        </label>
        <FolderField folder={settings.folder} onChange={(folder) => change({ folder })} />
      </fieldset>
      {progress ? (
        <ProgressBar progress={progress} />
      ) : (
        <p className="help">
          Every level must be at rest, and one with a slingshot must be winnable. The bot looks for any proof
          that is missing.
        </p>
      )}
      {error && (
        <p className="complaint" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  );
}
