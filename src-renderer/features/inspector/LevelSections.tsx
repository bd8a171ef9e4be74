import type { ReactElement } from 'react';
import { slingshotOf, type Level } from '../../../src-shared/model/scene.ts';
import { edit } from '../../editor/documents/edits.ts';
import { settingText } from '../../editor/documents/level-texts.ts';
import { BirdQueue } from '../../objects/slingshot/index.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { GoalsSection } from '../goals/index.ts';
import { RulesSection } from '../rules/index.ts';
import { ProofSection } from '../winnable/index.ts';

/** Units. */
const MIN_WORLD_SIZE = 100;

export function LevelSections({ level }: { level: Level }): ReactElement {
  const { scene } = level;
  const sling = slingshotOf(scene);
  const pairField = (label: string, short: string, key: 'size' | 'gravity', axis: 0 | 1): ReactElement => (
    <NumberField
      label={label}
      short={short}
      value={scene[key][axis]}
      step={10}
      min={key === 'size' ? MIN_WORLD_SIZE : undefined}
      onChange={(value) => edit(label, (draft) => (draft.scene[key][axis] = value), label)}
    />
  );
  return (
    <>
      <Section title="For players">
        <TextField
          label="Name"
          value={scene.name}
          onChange={(name) => name && edit('Level name', (draft) => (draft.scene.name = name))}
        />
        <TextField
          label="Hint"
          value={scene.hint ?? ''}
          placeholder="None"
          wraps
          onChange={(hint) => edit('Hint', settingText('hint', hint))}
        />
      </Section>
      <GoalsSection level={level} />
      {sling && <BirdQueue sling={sling} />}
      {sling && <ProofSection level={level} />}
      <RulesSection level={level} />
      <Section title="World" note="100 units a metre">
        <div className="field-grid">
          {pairField('World width', 'Width', 'size', 0)}
          {pairField('World height', 'Height', 'size', 1)}
          {pairField('Gravity X', 'Gravity X', 'gravity', 0)}
          {pairField('Gravity Y', 'Gravity Y', 'gravity', 1)}
        </div>
      </Section>
      <Section title="For you">
        <TextField
          label="Notes"
          value={scene.notes ?? ''}
          placeholder="None"
          wraps
          onChange={(notes) => edit('Notes', settingText('notes', notes))}
        />
      </Section>
    </>
  );
}
