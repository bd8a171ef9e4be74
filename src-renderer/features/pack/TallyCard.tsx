import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { IDLE_TITLES } from '../../../src-shared/analysis/idle-text.ts';
import { nameSome } from '../../../src-shared/model/naming.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { isUnsaved, levelName, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { Card } from '../../ui/Card.tsx';
import { useCheckAll } from './check-all.tsx';

const names = (files: string[]): string => nameSome(files.map((file) => levelName(file)));

/** What Check all did. */
export function TallyCard(): ReactElement | null {
  const tally = useCheckAll((state) => state.tally);
  const editing = usePlay(({ mode }) => mode === 'edit');
  const unsaved = useWorkspace(({ documents }) =>
    documents.some(
      (document) =>
        tally && [...tally.proved, ...tally.measured].includes(document.file) && isUnsaved(document),
    ),
  );
  if (!tally || !editing) return null;
  const { current, measured, proved, noWin, winsAlone, losesAlone, typedStars, ownProof, restless, skipped } =
    tally;
  const well = [noWin, winsAlone, losesAlone, typedStars, ownProof, restless, skipped].every(
    (files) => files.length === 0,
  );
  return (
    <Card
      title="Pack checked"
      icon={well ? CircleCheck : TriangleAlert}
      tone={well ? 'good' : 'warning'}
      onDismiss={() => useCheckAll.setState({ tally: null })}
      buttons={
        unsaved && (
          <CommandButton id="saveAll" look="primary">
            Save all
          </CommandButton>
        )
      }
    >
      <p>
        {plural(measured.length + proved.length, 'level')} measured
        {current.length > 0 && `, ${current.length} already up to date`}.
        {unsaved && ' Saving keeps the figures with the proofs.'}
      </p>
      {proved.length > 0 && (
        <p>
          New proofs{unsaved && ', not saved yet'}: {names(proved)}.
        </p>
      )}
      {noWin.length > 0 && <p>No win found: {names(noWin)}.</p>}
      {winsAlone.length > 0 && (
        <p>
          {IDLE_TITLES.won}: {names(winsAlone)}.
        </p>
      )}
      {losesAlone.length > 0 && (
        <p>
          {IDLE_TITLES.lost}: {names(losesAlone)}.
        </p>
      )}
      {typedStars.length > 0 && <p>Your typed stars need a look, and are kept: {names(typedStars)}.</p>}
      {restless.length > 0 && <p>Not at rest: {names(restless)}.</p>}
      {ownProof.length > 0 && <p>Your own proof no longer wins, and is kept: {names(ownProof)}.</p>}
      {skipped.length > 0 && <p className="verbatim">{skipped.join('\n')}</p>}
    </Card>
  );
}
