import { Crosshair, PiggyBank } from 'lucide-react';
import type { ReactElement } from 'react';
import { isBuiltIn } from '../../../src-shared/model/built-in-cast.ts';
import { createPig } from '../../../src-shared/model/objects/pig.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import type { Pig } from '../../../src-shared/model/scene.ts';
import { offeredEntries } from '../../../src-shared/model/tuning.ts';
import { EntryLink } from '../../editor/controls/EntryLink.tsx';
import { OwnPhysicsSection } from '../../editor/controls/OwnPhysicsSection.tsx';
import { selectedObjects, useWorkspace } from '../../editor/documents/workspace.ts';
import { ChoiceGroup } from '../../ui/ChoiceGroup.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import type { InspectorProps, ObjectView } from '../view.ts';
import { changeKind } from './kinds.ts';

function PigSections({ objects: pigs, level }: InspectorProps<Pig>): ReactElement {
  // With props in the selection, their sections include the one that serves both.
  const withProps = useWorkspace((workspace) => selectedObjects(workspace).some(isProp));
  const kind = shared(pigs, (pig) => pig.kind ?? pig.size);
  const choices = offeredEntries(level.tuning, 'pigs', [kind]).map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  return (
    <>
      <Section title="Kind" note={<EntryLink group="pigs" id={kind} />}>
        <ChoiceGroup
          label="Kind"
          layout="swatches"
          choices={choices}
          value={kind}
          onChange={(chosen) => changeKind(chosen, level)}
        />
      </Section>
      {!withProps && <OwnPhysicsSection level={level} />}
    </>
  );
}

export const PIG_VIEW: ObjectView<Pig> = {
  icon: PiggyBank,
  iconOf: ({ kind }) => (kind === undefined ? PiggyBank : Crosshair),
  Inspector: PigSections,
  libraryEntries: (tuning) =>
    offeredEntries(tuning, 'pigs').map(({ id }) => ({
      template: createPig(isBuiltIn('pigs', id) ? id : `target ${id}`, id, [0, 0]),
      words: ['target', 'enemy'],
    })),
};
