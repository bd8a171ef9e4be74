import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import { Fragment, useEffect, useRef, useState, type ReactElement } from 'react';
import type { Progress } from '../../../src-shared/analysis/pool.ts';
import type { ImportChoices, ImportedFile, ImportOption } from '../../../src-shared/api/import.ts';
import { messageOf, plural } from '../../../src-shared/model/problem.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup } from '../../ui/ChoiceGroup.tsx';
import { Dialog, type Close } from '../../ui/dialogs.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { ResultRow } from '../../ui/ResultRow.tsx';

export type Results = Map<File, ImportedFile>;

interface Props {
  files: File[];
  /** The options of every importer. The dialog shows the ones that these files used. */
  options: ImportOption[];
  /** Imports files a batch at a time, in place of the levels that they gave `earlier`. */
  run: (files: File[], choices: ImportChoices, earlier: Results) => AsyncGenerator<Results>;
  /** Closes with the file of a level to open. */
  close: Close<string>;
}

function Row({
  result: { file, scene, revision, error, warnings },
  close,
}: {
  result: ImportedFile;
  close: Close<string> | undefined;
}): ReactElement {
  // An error begins with the file's name, which the row already shows.
  const notes = error === null ? warnings.map(({ message }) => message) : [error.replace(`${file}: `, '')];
  if (scene !== null && revision === null)
    notes.unshift('It was imported before, and that level is left as it is.');
  return (
    <ResultRow name={file} notes={notes} onPick={scene !== null && close ? () => close(scene) : undefined}>
      {error !== null ? (
        <CircleX className="bad" aria-label="Failed" />
      ) : notes.length > 0 ? (
        <TriangleAlert className="warning" aria-label="Warnings" />
      ) : (
        <CircleCheck className="good" aria-label="Imported" />
      )}
    </ResultRow>
  );
}

/** Names each choice that was used, with its number of levels. */
function choicesUsed({ key, choices }: ImportOption, imported: ImportedFile[]): string {
  return choices
    .map(({ value, label }) => ({
      label,
      count: imported.filter((file) => file.choices[key] === value).length,
    }))
    .filter(({ count }) => count > 0)
    .map(({ label, count }) => `${label} for ${plural(count, 'level')}`)
    .join(', ');
}

export function ImportDialog({ files, options, run, close }: Props): ReactElement {
  const [choices, setChoices] = useState<ImportChoices>({});
  const [results, setResults] = useState<Results>(new Map());
  const [progress, setProgress] = useState<Progress | null>({ label: `0 of ${files.length}`, share: 0 });
  const [hasReport, setHasReport] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  // Each change of options cancels the previous import pass, and continues from its results.
  const passes = useRef({ last: Promise.resolve(), stopping: new AbortController(), results });

  useEffect(() => {
    const state = passes.current;
    const { signal } = (state.stopping = new AbortController());
    const pass = async (): Promise<void> => {
      if (signal.aborted) return;
      const todo = state.results.size === 0 ? files : files.filter((file) => state.results.get(file)?.scene);
      let done = 0;
      for await (const batch of run(todo, choices, state.results)) {
        setResults((state.results = new Map([...state.results, ...batch])));
        done += batch.size;
        setProgress({ label: `${done} of ${todo.length}`, share: done / todo.length });
        if (signal.aborted) break;
      }
    };
    state.last = state.last
      .then(pass)
      .catch((error: unknown) => setFailure(messageOf(error)))
      .then(() => {
        if (state.stopping.signal !== signal) return;
        setProgress(null);
        setHasReport(true);
      });
    return () => state.stopping.abort();
  }, [files, run, choices]);

  const stop = (): void => passes.current.stopping.abort();
  const stopButton = <Button onClick={stop}>Stop</Button>;
  if (!hasReport) {
    return (
      <Dialog title="Importing" onDismiss={stop} buttons={stopButton}>
        <ProgressBar progress={progress!} />
      </Dialog>
    );
  }
  const all = [...results.values()];
  const imported = all.filter(({ error }) => error === null);
  const finish = (): void => close(imported[0]?.scene ?? null);
  const choose = (key: string, value: string): void => {
    setChoices({ ...choices, [key]: value });
    setFailure(null);
    setProgress({ label: `0 of ${imported.length}`, share: 0 });
  };
  return (
    <Dialog
      key="report"
      title={`Imported ${imported.length} of ${plural(files.length, 'file')}`}
      onDismiss={progress ? stop : finish}
      onSubmit={progress ? undefined : finish}
      buttons={
        progress ? (
          stopButton
        ) : (
          <Button type="submit" look="primary">
            Done
          </Button>
        )
      }
    >
      {failure && (
        <p className="complaint" role="alert">
          {failure}
        </p>
      )}
      <ul className="pick-list" aria-label="Files">
        {[...all.filter(({ error }) => error !== null), ...imported].map((result, index) => (
          <Row key={index} result={result} close={progress ? undefined : close} />
        ))}
      </ul>
      {imported.length > 0 && (
        <>
          <p className="help">Click a file to go to its level. Most need a Settle before they are at rest.</p>
          {options
            .filter(({ key }) => imported.some((file) => key in file.choices))
            .map((option) => (
              <Fragment key={option.key}>
                <h3>{option.label}</h3>
                <ChoiceGroup
                  label={option.label}
                  choices={option.choices}
                  value={choices[option.key] ?? option.choices[0]!.value}
                  onChange={(value) => choose(option.key, value)}
                />
                {!progress && (
                  <p className="help" role="status">
                    {choicesUsed(option, imported)}. {option.advice}
                  </p>
                )}
              </Fragment>
            ))}
          {progress && <ProgressBar progress={progress} />}
        </>
      )}
    </Dialog>
  );
}
