import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { ImportedFile } from '../../src-shared/api/exchange.ts';
import { messageOf, plural } from '../../src-shared/model/problem.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, type Close } from '../ui/dialogs.tsx';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import { ResultRow } from './ResultRow.tsx';

interface Props {
  total: number;
  batches: AsyncGenerator<ImportedFile[]>;
  /** The answer is a level to go to. */
  close: Close<string>;
}

function Row({
  result: { file, scene, error, warnings },
  close,
}: {
  result: ImportedFile;
  close: Close<string>;
}): ReactElement {
  // An error begins with the file's name, which the row already shows.
  const notes = error === null ? warnings.map(({ message }) => message) : [error.replace(`${file}: `, '')];
  return (
    <ResultRow name={file} notes={notes} onPick={scene === null ? undefined : () => close(scene)}>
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

export function ImportDialog({ total, batches, close }: Props): ReactElement {
  const [results, setResults] = useState<ImportedFile[]>([]);
  const [ending, setEnding] = useState<{ error: string | null } | null>(null);
  const started = useRef(false);

  useEffect(() => {
    if (started.current) return;
    started.current = true;
    const run = async (): Promise<void> => {
      for await (const batch of batches) setResults((earlier) => [...earlier, ...batch]);
    };
    run().then(
      () => setEnding({ error: null }),
      (error: unknown) => setEnding({ error: messageOf(error) }),
    );
  }, [batches]);

  const stop = (): void => void batches.return(undefined);
  if (!ending) {
    return (
      <Dialog title="Importing" onDismiss={stop} buttons={<Button onClick={stop}>Stop</Button>}>
        <ProgressBar progress={{ label: `${results.length} of ${total}`, share: results.length / total }} />
      </Dialog>
    );
  }
  const imported = results.filter(({ error }) => error === null);
  const finish = (): void => close(imported[0]?.scene ?? null);
  return (
    <Dialog
      key="report"
      title={`Imported ${imported.length} of ${plural(total, 'file')}`}
      onDismiss={finish}
      onSubmit={finish}
      buttons={
        <Button type="submit" look="primary">
          Done
        </Button>
      }
    >
      {ending.error && (
        <p className="complaint" role="alert">
          {ending.error}
        </p>
      )}
      <ul className="pick-list" aria-label="Files">
        {[...results.filter(({ error }) => error !== null), ...imported].map((result, index) => (
          <Row key={index} result={result} close={close} />
        ))}
      </ul>
      {imported.length > 0 && (
        <p className="help">Click a file to go to its level. Most need a Settle before they are at rest.</p>
      )}
    </Dialog>
  );
}
