import type { ReactElement } from 'react';
import { ACTION_NAMES } from '../../../src-shared/model/rule-text.ts';
import { EFFECT_KEYS, effectRole, hasSubject, takesSubject } from '../../../src-shared/model/rules.ts';
import type { Effect, Level, Trigger } from '../../../src-shared/model/scene.ts';
import { MAX_SPEED } from '../../../src-shared/sim/constants.ts';
import { ObjectField } from '../../editor/controls/ObjectField.tsx';
import { ActionFields, newAction } from '../../objects/stickman/index.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { optionsFrom, SelectField, type Option } from '../../ui/SelectField.tsx';
import { RecipeSelect } from '../feel/index.ts';

const PLACES: Option<'front' | 'back'>[] = [
  { value: 'front', label: 'At once, then he goes on' },
  { value: 'back', label: 'After his other actions' },
];

/** What the target's menu calls naming no object. */
function unnamedLabel({ do: kind }: Effect, trigger: Trigger): string {
  if (!hasSubject(trigger) || !takesSubject(kind)) return kind === 'feel' ? 'Nothing' : 'Choose…';
  return trigger.on === 'joint_broken' ? 'What it held' : 'What set it off';
}

interface Props {
  effect: Effect;
  trigger: Trigger;
  level: Level;
  onChange: (effect: Effect, field?: string) => void;
}

export function EffectFields({ effect, trigger, level, onChange }: Props): ReactElement {
  const { action, velocity = [0, 0] } = effect;
  const middle = level.scene.size[0] / 2;
  const speedField = (label: string, axis: 0 | 1): ReactElement => (
    <NumberField
      label={`Push ${label}`}
      short={label}
      min={-MAX_SPEED}
      max={MAX_SPEED}
      step={10}
      value={velocity[axis]}
      onChange={(speed) =>
        onChange({ ...effect, velocity: axis === 0 ? [speed, velocity[1]] : [velocity[0], speed] }, label)
      }
    />
  );
  return (
    <>
      {EFFECT_KEYS[effect.do].includes('object') && (
        <ObjectField
          label="Target"
          level={level}
          role={effectRole(effect.do)}
          id={effect.object}
          others={[{ value: '', label: unnamedLabel(effect, trigger) }]}
          onChange={(object) => onChange({ ...effect, object })}
        />
      )}
      {effect.do === 'push' && (
        <div className="row">
          {speedField('X', 0)}
          {speedField('Y', 1)}
        </div>
      )}
      {effect.do === 'feel' && (
        <RecipeSelect
          label="Recipe"
          value={effect.recipe || null}
          none={effect.recipe ? undefined : 'Choose…'}
          onChange={(recipe) => onChange({ ...effect, recipe: recipe ?? undefined })}
        />
      )}
      {effect.do === 'queue_action' && (
        <>
          <SelectField
            label="Action"
            value={action?.do ?? ''}
            options={[
              ...(action ? [] : [{ value: '' as const, label: 'Choose…' }]),
              ...optionsFrom(ACTION_NAMES),
            ]}
            onChange={(kind) => kind && onChange({ ...effect, action: newAction(kind, middle) })}
          />
          {action && (
            <ActionFields
              action={action}
              level={level}
              nearX={middle}
              onChange={(changed, field) => onChange({ ...effect, action: changed }, field)}
            />
          )}
          <SelectField
            label="Place in his queue"
            short="Starts"
            value={effect.place ?? 'front'}
            options={PLACES}
            onChange={(place) => onChange({ ...effect, place: place === 'back' ? place : undefined })}
          />
        </>
      )}
    </>
  );
}
