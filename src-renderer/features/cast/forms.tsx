import type { ReactElement } from 'react';
import type { CastTable } from '../../../src-shared/model/artwork-slots.ts';
import { ABILITY_DEFAULTS, NO_ABILITY_NUMBERS } from '../../../src-shared/model/built-in-cast.ts';
import type { CastRef } from '../../../src-shared/model/cast-uses.ts';
import { pigOutline } from '../../../src-shared/model/objects/pig.ts';
import { findAsset, type AbilityKind, type Assets } from '../../../src-shared/model/scene.ts';
import { inheritedValue, type ValuePath } from '../../../src-shared/model/tuning-changes.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { inert, massOf } from '../../../src-shared/sim/body-spec.ts';
import { birdPalette, materialPalette, pigPalette } from '../../drawing/palettes.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Section } from '../../ui/Section.tsx';
import { optionsFrom, SelectField, type Option } from '../../ui/SelectField.tsx';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { ImageSlot } from '../artwork/index.ts';
import { CastSounds } from '../sounds/index.ts';
import { editTuning, useShownTuning } from './editing.ts';
import { Numbers, setValue, stepLabel, TuningColour, TuningRow } from './fields.tsx';
import { formatKilograms, type Quantity } from './quantities.ts';

export interface FormProps {
  entry: CastRef;
}

const BODY: Quantity[] = ['mass', 'friction', 'restitution'];

function Strength({ entry }: FormProps): ReactElement {
  return (
    <>
      <Numbers entry={entry} keys={['hit_points', 'damage_threshold', 'points']} />
      <p className="help">A hit takes off what it has above the threshold.</p>
    </>
  );
}

interface LookProps extends FormProps {
  /** What it is drawn in now. */
  colour: string;
  /** The title of each of its slots, by the table of artwork.json. */
  images: Partial<Record<CastTable, string>>;
}

function LookSection({ entry, colour, images }: LookProps): ReactElement {
  return (
    <Section title="Look and sound">
      <TuningColour entry={entry} shown={colour} />
      <div className="sprite-slots">
        {(Object.keys(images) as CastTable[]).map((group) => (
          <ImageSlot key={group} slot={{ group, name: entry.id }} title={images[group]} />
        ))}
      </div>
      <CastSounds {...entry} />
    </Section>
  );
}

export function MaterialForm({ entry }: FormProps): ReactElement {
  const tuning = useShownTuning();
  const material = entryOf(tuning, 'materials', entry.id);
  const breaksPath: ValuePath = ['materials', entry.id, 'breaks'];
  const inherits = inheritedValue(tuning, breaksPath);
  const plank = massOf({ substance: material, outline: { type: 'box', size: [160, 20] } });
  return (
    <>
      <Section title="Body" note={`a plank weighs ${formatKilograms(plank)}`}>
        <Numbers entry={entry} keys={BODY} />
      </Section>
      <Section title="Strength">
        <ToggleRow
          label="Breaks"
          checked={material.breaks}
          onChange={(breaks) => setValue(breaksPath, 'Strength', breaks === inherits ? null : breaks)}
        />
        {material.breaks && <Strength entry={entry} />}
      </Section>
      <LookSection entry={entry} colour={materialPalette(material).fill} images={{ materials: 'Texture' }} />
    </>
  );
}

function shapeOptions(library: Assets, prop: string | null, allowsOctagon: boolean): Option<string>[] {
  const props = Object.entries(library).map(([value, { name }]) => ({ value, label: name || value }));
  return [
    ...(allowsOctagon ? [{ value: '', label: 'Round' }] : []),
    ...(prop === null || findAsset(library, prop) ? [] : [{ value: prop, label: `${prop} (missing)` }]),
    ...props.sort((a, b) => a.label.localeCompare(b.label)),
  ];
}

export function TargetForm({ entry }: FormProps): ReactElement {
  const tuning = useShownTuning();
  const library = useWorkspace(({ project }) => project!.library);
  const target = entryOf(tuning, 'pigs', entry.id);
  const shapePath: ValuePath = ['pigs', entry.id, 'prop'];
  const inherited = inheritedValue(tuning, shapePath) as string | null;
  const mass = massOf({ substance: target, outline: pigOutline(target, library) });
  return (
    <>
      <Section title="Body" note={`weighs ${formatKilograms(mass)}`}>
        <TuningRow
          path={shapePath}
          label="Shape"
          inherited={inherited === null ? 'round' : (findAsset(library, inherited)?.name ?? inherited)}
        >
          <SelectField
            label="Shape"
            value={target.prop ?? ''}
            options={shapeOptions(library, target.prop, inherited === null)}
            onChange={(prop) => setValue(shapePath, 'Shape', prop || null)}
          />
        </TuningRow>
        <Numbers entry={entry} keys={target.prop === null ? ['width', ...BODY] : BODY} />
      </Section>
      <Section title="Strength">
        <Strength entry={entry} />
      </Section>
      <LookSection
        entry={entry}
        colour={pigPalette(target).fill}
        images={{ pigs: 'Whole', hurt_pigs: 'Hurt' }}
      />
    </>
  );
}

const ABILITY_NAMES: Record<AbilityKind, string> = {
  none: 'None',
  dash: 'Dash',
  split: 'Split',
  explode: 'Explode',
  drop: 'Drop a bomb',
  return: 'Come back',
  inflate: 'Inflate',
};

/** The numbers of the old ability go with it. */
function setAbility(id: string, ability: AbilityKind | null): void {
  const path: ValuePath = ['birds', id, 'ability'];
  const numbers = Object.keys(NO_ABILITY_NUMBERS).map((key): [ValuePath, null] => [['birds', id, key], null]);
  void editTuning(stepLabel(path, 'Ability'), ...numbers, [path, ability]);
}

export function ProjectileForm({ entry }: FormProps): ReactElement {
  const tuning = useShownTuning();
  const bird = entryOf(tuning, 'birds', entry.id);
  const abilityPath: ValuePath = ['birds', entry.id, 'ability'];
  const inherited = inheritedValue(tuning, abilityPath) as AbilityKind;
  const { substance } = inert(bird.mass, bird.friction, bird.restitution);
  const mass = massOf({ substance, outline: { type: 'circle', radius: bird.radius } });
  return (
    <>
      <Section title="Body" note={`weighs ${formatKilograms(mass)}`}>
        <Numbers entry={entry} keys={['radius', ...BODY]} />
      </Section>
      <Section title="On a tap">
        <TuningRow
          path={abilityPath}
          label="Ability"
          inherited={ABILITY_NAMES[inherited].toLowerCase()}
          onReset={() => setAbility(entry.id, null)}
        >
          <SelectField
            label="Ability"
            value={bird.ability}
            options={optionsFrom(ABILITY_NAMES)}
            onChange={(ability) => setAbility(entry.id, ability === inherited ? null : ability)}
          />
        </TuningRow>
        <Numbers entry={entry} keys={Object.keys(ABILITY_DEFAULTS[bird.ability]) as Quantity[]} />
      </Section>
      <LookSection
        entry={entry}
        colour={birdPalette(bird).fill}
        images={{ birds: 'Image', ...(bird.ability === 'drop' && { drops: 'Its bomb' }) }}
      />
    </>
  );
}
