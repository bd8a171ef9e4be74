import { PiggyBank } from 'lucide-react';
import type { ReactElement } from 'react';
import { isBuiltIn } from '../../../src-shared/model/built-in-cast.ts';
import { createPig, PIG_WIDTH } from '../../../src-shared/model/objects/pig.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import { PIG_SIZES, type Pig, type PigSize } from '../../../src-shared/model/scene.ts';
import { offeredEntries } from '../../../src-shared/model/tuning.ts';
import { OwnPhysicsSection } from '../../editor/controls/OwnPhysicsSection.tsx';
import { selectedObjects, useWorkspace } from '../../editor/documents/workspace.ts';
import { changeAll } from '../../editor/selection/change-all.ts';
import { moved } from '../../editor/tools/transform.ts';
import { ChoiceGroup, choicesOf } from '../../ui/ChoiceGroup.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import type { InspectorProps, ObjectView } from '../view.ts';

const SIZE_CHOICES = choicesOf(PIG_SIZES);

/** The pig keeps its feet where they were. */
function resizePigs(size: PigSize): void {
  changeAll('pig', 'Pig size', (pig) => ({
    ...moved(pig, [0, ((PIG_WIDTH[pig.size] - PIG_WIDTH[size]) * Math.abs(pig.scale[1])) / 2]),
    size,
  }));
}

function PigSections({ objects: pigs, level }: InspectorProps<Pig>): ReactElement {
  // With props in the selection, their sections include the one that serves both.
  const withProps = useWorkspace((workspace) => selectedObjects(workspace).some(isProp));
  return (
    <>
      <Section title="Pig size" note="larger is tougher">
        <ChoiceGroup
          label="Pig size"
          choices={SIZE_CHOICES}
          value={shared(pigs, ({ size }) => size)}
          onChange={resizePigs}
        />
      </Section>
      {!withProps && <OwnPhysicsSection level={level} />}
    </>
  );
}

export const PIG_VIEW: ObjectView<Pig> = {
  icon: PiggyBank,
  Inspector: PigSections,
  libraryEntries: (tuning) =>
    offeredEntries(tuning, 'pigs').map(({ id }) => ({
      template: createPig(isBuiltIn('pigs', id) ? id : `target ${id}`, id, [0, 0]),
      words: ['target', 'enemy'],
    })),
};
