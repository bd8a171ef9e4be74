import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { buildingMaterials } from '../../../src-shared/analysis/generate/cast.ts';
import {
  DIFFICULTIES,
  LANDFORMS,
  MAX_SEED,
  STRUCTURE_KINDS,
  type LevelRequest,
} from '../../../src-shared/analysis/generate/request.ts';
import { capitalised, nounsOf } from '../../../src-shared/model/nouns.ts';
import { entryOf, offeredEntries } from '../../../src-shared/model/tuning.ts';
import { materialPalette } from '../../drawing/palettes.ts';
import { BirdThumbnail } from '../../editor/controls/Thumbnail.tsx';
import { useTuning } from '../../editor/documents/project-tuning.ts';
import { currentProject } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { ChipGroup } from '../../ui/ChipGroup.tsx';
import { ChoiceGroup, choicesOf } from '../../ui/ChoiceGroup.tsx';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { randomSeed } from './previews.ts';

/** A request, with its seed as it is being typed. */
export interface Form extends Omit<LevelRequest, 'seed'> {
  seed: string;
}

/** Null while the seed is not a valid number. */
export function requestOf(form: Form): LevelRequest | null {
  const seed = /^\d+$/.test(form.seed.trim()) ? Number(form.seed) : Infinity;
  return seed <= MAX_SEED ? { ...form, seed } : null;
}

const DIFFICULTY_CHOICES = choicesOf(DIFFICULTIES);
const STRUCTURES = STRUCTURE_KINDS.toSorted();

export function RequestForm({
  form,
  onChange,
}: {
  form: Form;
  onChange: (form: Form) => void;
}): ReactElement {
  const change = (changes: Partial<Form>): void => onChange({ ...form, ...changes });
  const tuning = useTuning();
  const isValid = requestOf(form) !== null;
  return (
    <div className="generator-form">
      <div className="stack">
        <ChoiceGroup
          label="Difficulty"
          choices={DIFFICULTY_CHOICES}
          value={form.difficulty}
          onChange={(difficulty) => change({ difficulty })}
        />
        <div className="row">
          <label className="field" data-invalid={!isValid}>
            <span>Seed</span>
            <input
              inputMode="numeric"
              aria-invalid={!isValid}
              value={form.seed}
              onChange={(event) => change({ seed: event.target.value })}
            />
          </label>
          <Button icon={Dices} tip="Another seed" onClick={() => change({ seed: String(randomSeed()) })} />
        </div>
        {!isValid && (
          <p className="complaint" role="alert">
            The seed must be a whole number from 0 to {MAX_SEED.toLocaleString('en-US')}.
          </p>
        )}
        <ToggleRow label="May use TNT" checked={form.tnt} onChange={(tnt) => change({ tnt })} />
      </div>
      <ChipGroup
        label="Materials"
        options={buildingMaterials(tuning).map(({ id }) => id)}
        nameOf={(material) => entryOf(tuning, 'materials', material).name}
        chosen={form.materials}
        onChange={(materials) => change({ materials })}
        pictureOf={(material) => (
          <span
            className="swatch"
            style={{ background: materialPalette(entryOf(tuning, 'materials', material)).fill }}
          />
        )}
      />
      <ChipGroup
        label={capitalised(nounsOf(currentProject()).projectile.other)}
        options={offeredEntries(tuning, 'birds').map(({ id }) => id)}
        nameOf={(kind) => entryOf(tuning, 'birds', kind).name}
        chosen={form.birds}
        onChange={(birds) => change({ birds })}
        pictureOf={(kind) => <BirdThumbnail bird={entryOf(tuning, 'birds', kind)} />}
      />
      <ChipGroup
        label="Structures"
        options={STRUCTURES}
        chosen={form.structures}
        onChange={(structures) => change({ structures })}
      />
      <ChipGroup
        label="Terrain"
        options={LANDFORMS}
        chosen={form.terrains}
        onChange={(terrains) => change({ terrains })}
      />
    </div>
  );
}
