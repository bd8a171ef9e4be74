import type { ReactElement } from 'react';
import { outlineSize } from '../../../src-shared/math/outline.ts';
import { roundPair } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { shapeOf, viewOfAssets } from '../../../src-shared/model/geometry.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import type { Assets, Prop } from '../../../src-shared/model/scene.ts';
import { SPOT_POSES, spotsOf, type SpotPose } from '../../../src-shared/model/use-spots.ts';
import { edit, replacing } from '../../editor/documents/edits.ts';
import { ChoiceGroup, choicesOf } from '../../ui/ChoiceGroup.tsx';
import { AddMenu, ListItem } from '../../ui/ListItem.tsx';
import { notify } from '../../ui/notices.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { changeSpot, namedSpots, renameSpot } from './use-spots.ts';

const POSES = choicesOf(SPOT_POSES);
const NEW_SPOTS: Record<SpotPose, string> = {
  sit: 'A place to sit',
  stand: 'A place to stand',
  lean: 'A place to lean',
};

/** On top of the prop, or on its left side for leaning. */
function addSpot(prop: Prop, assets: Assets, pose: SpotPose): void {
  const spots = namedSpots(prop);
  const [width, height] = outlineSize(shapeOf({ ...prop, scale: [1, 1] }, viewOfAssets(assets)).outline);
  let name = titleOf(pose);
  for (let count = 2; spots.some((spot) => spot.name === name); count++) name = `${titleOf(pose)} ${count}`;
  const position = roundPair(pose === 'lean' ? [-width / 2, 0] : [0, -height / 2]);
  edit('Add use spot', replacing([{ ...prop, use_spots: [...spots, { name, position, pose }] }]));
}

export function UseSpotsSection({ props, assets }: { props: Prop[]; assets: Assets }): ReactElement {
  const [prop, other] = props;
  if (!prop || other) {
    return (
      <Section title="Use spots">
        <p className="help">Select one prop to place its use spots.</p>
      </Section>
    );
  }
  const spots = spotsOf(prop);
  const rename = (index: number, name: string): void => {
    if (spots.some((spot, place) => place !== index && spot.name === name))
      notify(`This prop already has a spot named “${name}”.`, 'error');
    else if (name) renameSpot(prop, index, name);
  };
  const move = (index: number, position: Vec): void =>
    edit('Move use spot', replacing([changeSpot(prop, index, { position })]), `spot ${index}`);
  return (
    <Section title="Use spots" note="for stickmen">
      <ol className="steps-list" aria-label="Use spots">
        {spots.map(({ name, pose, position: [x, y] }, index) => (
          <ListItem
            key={index}
            noun="use spot"
            items={namedSpots(prop)}
            index={index}
            heading={<TextField label="Spot" value={name} onChange={(chosen) => rename(index, chosen)} />}
            onChange={(label, changed) => edit(label, replacing([{ ...prop, use_spots: changed }]))}
          >
            <ChoiceGroup
              label="Pose"
              choices={POSES}
              value={pose}
              onChange={(chosen) => edit('Pose', replacing([changeSpot(prop, index, { pose: chosen })]))}
            />
            <div className="row">
              <NumberField
                label="Spot across"
                short="X"
                value={x}
                onChange={(value) => move(index, [value, y])}
              />
              <NumberField
                label="Spot down"
                short="Y"
                value={y}
                onChange={(value) => move(index, [x, value])}
              />
            </div>
          </ListItem>
        ))}
      </ol>
      <p className="help">
        {spots.length > 0
          ? 'Drag a spot by its diamond on the stage.'
          : 'Add a place where a stickman can sit, stand or lean.'}
      </p>
      <AddMenu label="Add a use spot" kinds={NEW_SPOTS} onAdd={(pose) => addSpot(prop, assets, pose)} />
    </Section>
  );
}
