import type { ReactElement } from 'react';
import { PIG_WIDTH } from '../../../src-shared/model/geometry.ts';
import {
  findAsset,
  PIG_SIZES,
  type Level,
  type Pig,
  type PigSize,
  type SceneObject,
  type Terrain,
} from '../../../src-shared/model/scene.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { changeAll } from '../../editor/selection/change-all.ts';
import { changeSelected } from '../../editor/selection/edit-selection.ts';
import { moved } from '../../editor/tools/transform.ts';
import { GravitySection } from '../../objects/group/index.ts';
import { PropSections } from '../../objects/prop/index.ts';
import { BirdQueue } from '../../objects/slingshot/index.ts';
import { StickmanSections } from '../../objects/stickman/index.ts';
import { ChoiceGroup, choicesOf } from '../../ui/ChoiceGroup.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import { TextField } from '../../ui/TextField.tsx';
import { RulesSection } from '../rules/index.ts';
import { TransformSection } from './TransformSection.tsx';

const SIZE_CHOICES = choicesOf(PIG_SIZES);

/** The pig keeps its feet where they were. */
function resizePigs(size: PigSize): void {
  changeAll('pig', 'Pig size', (pig) => ({
    ...moved(pig, [0, ((PIG_WIDTH[pig.size] - PIG_WIDTH[size]) * Math.abs(pig.scale[1])) / 2]),
    size,
  }));
}

function PigSection({ pigs }: { pigs: Pig[] }): ReactElement {
  return (
    <Section title="Pig size" note="larger is tougher">
      <ChoiceGroup
        label="Pig size"
        choices={SIZE_CHOICES}
        value={shared(pigs, ({ size }) => size)}
        onChange={resizePigs}
      />
    </Section>
  );
}

function TerrainSection({ terrains }: { terrains: Terrain[] }): ReactElement {
  return (
    <Section title="Surface" note="0 is slippery">
      <NumberField
        label="Friction"
        min={0}
        max={10}
        step={0.01}
        value={shared(terrains, ({ friction }) => friction)}
        onChange={(friction) => changeAll('terrain', 'Friction', () => ({ friction }), 'friction')}
      />
    </Section>
  );
}

function rename(name: string): void {
  changeSelected('Name', (object) =>
    object.type === 'placeholder' ? object : { ...object, name: name || undefined },
  );
}

/** Each section edits the selected objects that it applies to. */
export function ObjectSections({ objects, level }: { objects: SceneObject[]; level: Level }): ReactElement {
  const only = objects.length === 1 ? objects[0] : undefined;
  const props = objects.filter((object) => object.type === 'prop');
  const groups = objects.filter((object) => object.type === 'group');
  const pigs = objects.filter((object) => object.type === 'pig');
  const terrains = objects.filter((object) => object.type === 'terrain');
  const stickmen = objects.filter((object) => object.type === 'stickman');
  if (only?.type === 'placeholder') {
    return (
      <Section title="Placeholder">
        <p className="help">
          This version of Topple does not know this type. It takes no part in a run, and is saved back whole.
        </p>
      </Section>
    );
  }
  return (
    <>
      {only && (
        <div className="section">
          <TextField label="Name" value={only.name ?? ''} placeholder="None" onChange={rename} />
        </div>
      )}
      {props.some((prop) => !findAsset(level.assets, prop.asset_id)) && (
        <Section title="Missing prop">
          {only?.type === 'prop' && <p className="verbatim">{only.asset_id}</p>}
          <CommandButton id="relink">Relink…</CommandButton>
        </Section>
      )}
      <TransformSection objects={objects} assets={level.assets} />
      {props.length > 0 && <PropSections props={props} level={level} />}
      {groups.length > 0 && <GravitySection groups={groups} level={level} />}
      {pigs.length > 0 && <PigSection pigs={pigs} />}
      {terrains.length > 0 && <TerrainSection terrains={terrains} />}
      {stickmen.length > 0 && (
        <StickmanSections stickmen={stickmen} level={level} alone={only !== undefined} />
      )}
      {only?.type === 'slingshot' ? (
        <BirdQueue sling={only} />
      ) : (
        only && <RulesSection level={level} about={only} />
      )}
    </>
  );
}
