import type { ReactElement } from 'react';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import { TRAVELLING_ACTIONS, USABLE } from '../../../src-shared/model/rules.ts';
import type { Action, Level } from '../../../src-shared/model/scene.ts';
import { spotsOf } from '../../../src-shared/model/use-spots.ts';
import { DEFAULT_SECONDS } from '../../../src-shared/sim/stickman/spec.ts';
import { ObjectField } from '../../editor/controls/ObjectField.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { TextField } from '../../ui/TextField.tsx';

/** The longest that the format allows. */
export const MAX_SECONDS = 3600;

interface Props {
  action: Action;
  level: Level;
  /** The initial target x when a jump is given a target. */
  nearX: number;
  /** `field` is set for a number field, whose consecutive changes merge into one undo step. */
  onChange: (action: Action, field?: string) => void;
}

function SpotFields({ action, level, onChange }: Props): ReactElement {
  const prop = hierarchyOf(level.scene.objects).byId.get(action.object ?? '');
  const names = isProp(prop) ? spotsOf(prop).map(({ name }) => name) : [];
  const spot = action.spot ?? names[0];
  return (
    <>
      <ObjectField
        label="Prop"
        level={level}
        role={USABLE}
        id={action.object}
        others={[{ value: '', label: 'Choose…' }]}
        onChange={(object) => onChange({ ...action, object, spot: undefined })}
      />
      {spot !== undefined && (
        <SelectField
          label="Spot"
          value={spot}
          options={[...new Set([...names, spot])].map((name) => ({ value: name, label: name }))}
          onChange={(chosen) => onChange({ ...action, spot: chosen })}
        />
      )}
    </>
  );
}

/** The fields that this kind of action reads. */
export function ActionFields(props: Props): ReactElement {
  const { action, nearX, onChange } = props;
  const seconds = DEFAULT_SECONDS[action.do];
  const hasTarget = action.x !== undefined && TRAVELLING_ACTIONS.includes(action.do);
  return (
    <>
      {action.do === 'jump' && (
        <SelectField
          label="Jump"
          short="Lands"
          value={hasTarget ? 'target' : 'onwards'}
          options={[
            { value: 'onwards', label: 'Where his speed takes him' },
            { value: 'target', label: 'On a target' },
          ]}
          onChange={(aim) => onChange({ ...action, x: aim === 'target' ? nearX : undefined })}
        />
      )}
      {hasTarget && (
        <NumberField
          label="Target X"
          short="X"
          value={action.x}
          onChange={(x) => onChange({ ...action, x }, 'x')}
        />
      )}
      {action.do === 'say' && (
        <TextField
          label="Words"
          wraps
          value={action.text ?? ''}
          onChange={(text) => onChange({ ...action, text })}
        />
      )}
      {action.do === 'use' && <SpotFields {...props} />}
      {seconds !== undefined && (
        <NumberField
          label="Seconds"
          min={0}
          max={MAX_SECONDS}
          step={0.1}
          value={action.seconds ?? seconds}
          onChange={(value) => onChange({ ...action, seconds: value }, 'seconds')}
        />
      )}
    </>
  );
}
