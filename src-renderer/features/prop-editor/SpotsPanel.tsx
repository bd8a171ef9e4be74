import { Plus, Trash2 } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactElement } from 'react';
import { centreOf } from '../../../src-shared/math/bounds.ts';
import { roundPair } from '../../../src-shared/math/scalar.ts';
import { add, subtract } from '../../../src-shared/math/vec.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import type { SpotPose } from '../../../src-shared/model/use-spots.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, choicesOf } from '../../ui/ChoiceGroup.tsx';
import { Section } from '../../ui/Section.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { addSpot, changeSpot, deleteSpot } from './operations.ts';
import { pieceBounds } from './pieces.ts';
import { PointFields } from './ShapeFields.tsx';
import { choose, shownDraft, usePropEditor } from './store.ts';

const POSE_HELP: Record<SpotPose, string> = {
  sit: 'Put it on the seat, under the hips. A good seat is about 40 high.',
  stand: 'Put it where the feet go.',
  lean: 'Put it on the side, where the back rests.',
};
const POSES = choicesOf(Object.keys(POSE_HELP) as SpotPose[]);

export function SpotsPanel(): ReactElement {
  const { spots, collision } = usePropEditor(shownDraft);
  const index = usePropEditor(({ spot }) => spot);
  const spot = spots[index ?? -1];
  const centre = centreOf(pieceBounds(collision));
  return (
    <>
      <Section title="Spots" note="where stickmen use it">
        <div className="row even">
          {POSES.map(({ value, label }) => (
            <Button
              key={value}
              icon={Plus}
              aria-label={`Add a spot to ${value}`}
              onClick={() => addSpot(value)}
            >
              {label}
            </Button>
          ))}
        </div>
        {spots.length === 0 ? (
          <p className="help">Add a place to sit, stand or lean, and drag it where it belongs.</p>
        ) : (
          <RadioGroup.Root
            className="part-list"
            aria-label="Use spots"
            value={String(index)}
            onValueChange={(chosen) => choose({ spot: Number(chosen) })}
          >
            {spots.map(({ name, pose = 'sit' }, at) => (
              <RadioGroup.Item key={at} value={String(at)}>
                <span className="truncated">{name || 'Unnamed'}</span>{' '}
                <span className="muted">{titleOf(pose)}</span>
              </RadioGroup.Item>
            ))}
          </RadioGroup.Root>
        )}
      </Section>
      {spot && (
        <Section title="Selected spot" note="from the prop's centre">
          <TextField
            label="Spot name"
            value={spot.name ?? ''}
            onChange={(name) => name !== '' && changeSpot({ name })}
          />
          <ChoiceGroup
            label="Pose"
            choices={POSES}
            value={spot.pose ?? 'sit'}
            onChange={(pose) => changeSpot({ pose })}
          />
          <div className="field-grid">
            <PointFields
              of="Spot"
              value={subtract(spot.position ?? [0, 0], centre)}
              onChange={(to, field) => changeSpot({ position: roundPair(add(to, centre)) }, field)}
            />
          </div>
          <p className="help">{POSE_HELP[spot.pose ?? 'sit']}</p>
          <Button icon={Trash2} onClick={deleteSpot}>
            Delete the spot
          </Button>
        </Section>
      )}
    </>
  );
}
