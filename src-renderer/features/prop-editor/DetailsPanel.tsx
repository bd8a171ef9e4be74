import type { ReactElement } from 'react';
import { sizeOf } from '../../../src-shared/math/bounds.ts';
import { outlineArea } from '../../../src-shared/math/outline.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { UNITS_PER_METRE } from '../../../src-shared/sim/constants.ts';
import { MaterialChoice } from '../../editor/controls/MaterialChoice.tsx';
import { projectTuning } from '../../editor/documents/project-tuning.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { FigureList } from '../../ui/FigureList.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { PROJECT_GROUP, scaled, type Details } from './draft.ts';
import { LARGEST_SIDE, pieceBounds } from './pieces.ts';
import { change, changeParts, complain, fitView, shownDraft, usePropEditor } from './store.ts';

/** Units. Any smaller, and the details of a drawing would round away to nothing. */
const SMALLEST_PROP = 10;

function changeDetails(changes: Partial<Details>): void {
  changeParts({ details: { ...usePropEditor.getState().draft.details, ...changes } });
}

function setKeywords(text: string): void {
  const keywords = text
    .split(',')
    .map((word) => word.trim())
    .filter(Boolean);
  changeDetails({ keywords: keywords.length > 0 ? keywords : undefined });
}

export function DetailsPanel(): ReactElement {
  const draft = usePropEditor(shownDraft);
  const tuning = useWorkspace((workspace) => workspace.project!.tuning);
  const { name, category = '', keywords = [], material, breaks, explodes } = draft.details;
  const { mass: density, friction, restitution } = entryOf(tuning, 'materials', material);
  const mass = (outlineArea(draft.collision.shape) / UNITS_PER_METRE ** 2) * density;
  const [width, height] = sizeOf(pieceBounds(draft.collision));
  const scale = (factor: number): void => {
    change(scaled(draft, factor), 'scale');
    fitView();
  };
  return (
    <div className="prop-details">
      <Section title="In the library">
        <TextField
          label="Name"
          value={name}
          onChange={(text) =>
            text === '' ? complain('A prop needs a name.') : changeDetails({ name: text })
          }
        />
        <TextField
          label="Group"
          value={category}
          placeholder={PROJECT_GROUP}
          onChange={(text) => changeDetails({ category: text || undefined })}
        />
        <TextField
          label="Tags"
          value={keywords.join(', ')}
          placeholder="For search, with commas"
          onChange={setKeywords}
        />
      </Section>
      <Section title="Size" note="scales every part">
        <div className="field-grid">
          <NumberField
            label="Overall width"
            short="W"
            value={width}
            min={SMALLEST_PROP}
            max={LARGEST_SIDE}
            onChange={(to) => scale(to / width)}
          />
          <NumberField
            label="Overall height"
            short="H"
            value={height}
            min={SMALLEST_PROP}
            max={LARGEST_SIDE}
            onChange={(to) => scale(to / height)}
          />
        </div>
      </Section>
      <Section title="Material" note={entryOf(projectTuning(), 'materials', material).name}>
        <MaterialChoice
          label="Material"
          value={material}
          onChange={(chosen) => changeDetails({ material: chosen })}
        />
        <FigureList
          className="prop-figures"
          figures={{ Mass: `${mass.toFixed(2)} kg`, Friction: friction, Bounce: restitution }}
        />
      </Section>
      <Section title="When hit hard">
        <ToggleRow
          label="Breaks"
          help={
            entryOf(projectTuning(), 'materials', material).breaks ? undefined : 'This material never breaks.'
          }
          checked={breaks}
          onChange={(on) => changeDetails({ breaks: on })}
        />
        <ToggleRow
          label="Explodes"
          help="Blows up when damaged, whatever it is made of."
          checked={explodes}
          onChange={(on) => changeDetails({ explodes: on })}
        />
      </Section>
    </div>
  );
}
