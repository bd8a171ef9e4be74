import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { CastGroup } from '../../../src-shared/model/built-in-cast.ts';
import { describeProblem } from '../../../src-shared/model/problem.ts';
import { entryOf, isDefined, offeredInPlaceOf } from '../../../src-shared/model/tuning.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { useSettingsView } from '../../editor/game-settings.ts';
import { useShownTuning } from './editing.ts';
import { EntryList } from './EntryList.tsx';
import { MaterialForm, ProjectileForm, TargetForm, type FormProps } from './forms.tsx';
import { IdentitySection, UseSection } from './IdentitySection.tsx';
import { TestRange } from './TestRange.tsx';

/** Shows why tuning.json cannot be read, in place of the fields that would write over it. */
export function WithTuning({ children }: { children: ReactNode }): ReactNode {
  const error = useWorkspace(({ project }) => project!.tuningError);
  if (!error) return children;
  return (
    <div className="stack" role="alert">
      <p>
        tuning.json cannot be read, so the built-in values stand in for it. Mend the file, and it shows here.
      </p>
      <p className="verbatim">{describeProblem(error)}</p>
    </div>
  );
}

function CastPage({ group, Form }: { group: CastGroup; Form: ComponentType<FormProps> }): ReactElement {
  const tuning = useShownTuning();
  const wanted = useSettingsView(({ entries }) => entries[group]);
  const id =
    wanted !== undefined && isDefined(tuning, group, wanted) ? wanted : offeredInPlaceOf(tuning, group);
  const [entry, selected] = [{ group, id }, entryOf(tuning, group, id)];
  return (
    <WithTuning>
      <div className="cast-page">
        <EntryList group={group} selected={selected} />
        <div key={id} className="cast-form" role="group" aria-label={selected.name}>
          <IdentitySection entry={entry} />
          <Form entry={entry} />
          <UseSection entry={entry} />
        </div>
        <TestRange group={group} id={id} />
      </div>
    </WithTuning>
  );
}

export const MaterialsPage = (): ReactElement => <CastPage group="materials" Form={MaterialForm} />;
export const TargetsPage = (): ReactElement => <CastPage group="pigs" Form={TargetForm} />;
export const ProjectilesPage = (): ReactElement => <CastPage group="birds" Form={ProjectileForm} />;
