import type { ReactElement } from 'react';
import { amountOf, changedCounters, changesCounter } from '../../../src-shared/model/counters.ts';
import { waitsForAll } from '../../../src-shared/model/rule-members.ts';
import { ACTION_NAMES } from '../../../src-shared/model/rule-text.ts';
import {
  EFFECT_KEYS,
  effectRole,
  hasSubject,
  MESSAGE_SECONDS,
  RULE_POINTS,
  takesSubject,
} from '../../../src-shared/model/rules.ts';
import type { Effect, Level, Trigger } from '../../../src-shared/model/scene.ts';
import { MAX_SPEED } from '../../../src-shared/sim/constants.ts';
import { ObjectField } from '../../editor/controls/ObjectField.tsx';
import { ActionFields, MAX_SECONDS, newAction } from '../../objects/stickman/index.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { optionsFrom, SelectField, type Option } from '../../ui/SelectField.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { RecipeSelect } from '../feel/index.ts';
import { AmountField, CounterField } from './CounterFields.tsx';

const PLACES: Option<'front' | 'back'>[] = [
  { value: 'front', label: 'At once, then he goes on' },
  { value: 'back', label: 'After his other actions' },
];

/** What the target's menu calls naming no object. */
function unnamedLabel({ do: kind }: Effect, trigger: Trigger): string {
  if (!hasSubject(trigger) || !takesSubject(kind)) return kind === 'feel' ? 'Nothing' : 'Choose…';
  if (trigger.on === 'joint_broken') return waitsForAll(trigger) ? 'What the last one held' : 'What it held';
  return waitsForAll(trigger) && kind !== 'feel' ? 'All of them' : 'What set it off';
}

interface Props {
  effect: Effect;
  trigger: Trigger;
  level: Level;
  onChange: (effect: Effect, field?: string) => void;
}

function MessageFields({ effect, level, onChange }: Omit<Props, 'trigger'>): ReactElement {
  const [counter] = changedCounters(level.scene.rules);
  return (
    <>
      <TextField
        label="Words"
        value={effect.text ?? ''}
        wraps
        onChange={(text) => onChange({ ...effect, text })}
      />
      {counter !== undefined && <p className="help">Write {`{${counter}}`} to show that counter's value.</p>}
      <NumberField
        label="Seconds on screen"
        short="Seconds"
        min={0}
        max={MAX_SECONDS}
        step={0.5}
        value={effect.seconds ?? MESSAGE_SECONDS}
        onChange={(seconds) => onChange({ ...effect, seconds }, 'seconds')}
      />
    </>
  );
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
      {changesCounter(effect) && (
        <>
          <CounterField
            counter={effect.counter}
            level={level}
            onChange={(counter) => onChange({ ...effect, counter })}
          />
          <AmountField
            label={effect.do === 'add' ? 'Add' : 'Set to'}
            value={amountOf(effect)}
            onChange={(value) => onChange({ ...effect, value }, 'value')}
          />
        </>
      )}
      {effect.do === 'points' && (
        <>
          <AmountField
            label="Points"
            step={100}
            value={effect.points ?? RULE_POINTS}
            onChange={(points) => onChange({ ...effect, points }, 'points')}
          />
          <p className="help">A number below 0 takes points away.</p>
        </>
      )}
      {effect.do === 'message' && <MessageFields effect={effect} level={level} onChange={onChange} />}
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
