import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { plural } from '../../../src-shared/model/problem.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { isUnsaved, levelName, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { Card } from '../../ui/Card.tsx';
import { ResultRow } from '../../ui/ResultRow.tsx';
import { showLevel } from '../levels/index.ts';
import { useReplaceReport } from './replace.ts';

/** What Replace did. */
export function ReplacedCard(): ReactElement | null {
  const report = useReplaceReport((state) => state.report);
  const editing = usePlay(({ mode }) => mode === 'edit');
  const unsaved = useWorkspace(({ documents }) =>
    documents.some((each) => report?.files.includes(each.file) && isUnsaved(each)),
  );
  if (!report || !editing) return null;
  const { objects, files, proved, warnings } = report;
  return (
    <Card
      title="Replaced"
      icon={warnings.size > 0 ? TriangleAlert : CircleCheck}
      tone={warnings.size > 0 ? 'warning' : 'good'}
      onDismiss={() => useReplaceReport.setState({ report: null })}
      buttons={
        unsaved && (
          <CommandButton id="saveAll" look="primary">
            Save all
          </CommandButton>
        )
      }
    >
      <p>
        {plural(objects, 'object')} in {plural(files.length, 'level')}, of which {proved}{' '}
        {proved === 1 ? 'is' : 'are'} proved again.
      </p>
      {warnings.size > 0 && (
        <ul className="pick-list" aria-label="Levels to look at">
          {[...warnings].map(([file, notes]) => (
            <ResultRow key={file} name={levelName(file)} notes={notes} onPick={() => void showLevel(file)}>
              <TriangleAlert className="warning" aria-hidden />
            </ResultRow>
          ))}
        </ul>
      )}
    </Card>
  );
}
