import type { ReactElement } from 'react';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { namesSeveral, waitsForAll } from '../../../src-shared/model/rule-members.ts';
import { ACTION_NAMES, actorNoun, TRIGGER_NAMES } from '../../../src-shared/model/rule-text.ts';
import { ACTOR_KINDS, triggerRole } from '../../../src-shared/model/rules.ts';
import type { ActorKind, Level, Trigger, TriggerKind } from '../../../src-shared/model/scene.ts';
import { serves } from '../../../src-shared/model/targets.ts';
import { ObjectField } from '../../editor/controls/ObjectField.tsx';
import { MAX_SECONDS } from '../../objects/stickman/index.ts';
import { ChoiceGroup, type Choice } from '../../ui/ChoiceGroup.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { optionsFrom, SelectField, type Option } from '../../ui/SelectField.tsx';
import { likelyCounter } from './counter-names.ts';
import { CounterField, ThresholdFields } from './CounterFields.tsx';

interface Props {
  trigger: Trigger;
  level: Level;
  onChange: (trigger: Trigger, field?: string) => void;
}

const only = (label: string): Option<''>[] => [{ value: '', label }];

const HOW_MANY: Choice<'any' | 'all'>[] = [
  { value: 'any', label: 'Any one' },
  { value: 'all', label: 'All of them' },
];

function anyOf(level: Level, ...except: ActorKind[]): Option<ActorKind | ''>[] {
  return [
    ...only('Anything'),
    ...ACTOR_KINDS.filter((kind) => !except.includes(kind)).map((value) => ({
      value,
      label: `Any ${actorNoun(value, level)}`,
    })),
  ];
}

/** Changes a trigger's kind, keeping its object if the new kind accepts it. */
function asKind({ object }: Trigger, on: TriggerKind, { scene }: Level): Trigger {
  if (on === 'start') return { on };
  if (on === 'timer') return { on, seconds: 1 };
  if (on === 'counter') return { on, counter: likelyCounter(scene.rules), is: 'at_least', value: 3 };
  const [role, hierarchy] = [triggerRole(on, 'object'), hierarchyOf(scene.objects)];
  const former = hierarchy.byId.get(object ?? '');
  const kept =
    former && serves(role, former, hierarchy)
      ? former
      : on === 'enter'
        ? scene.objects.find(role.fits)
        : undefined;
  return { on, object: kept?.stage_object_id };
}

export function TriggerFields({ trigger, level, onChange }: Props): ReactElement {
  const { on } = trigger;
  const hierarchy = hierarchyOf(level.scene.objects);
  // A choice that leaves only one thing to wait for also takes away the switch, so `all` must not outlive it.
  const choose = (changed: Trigger): void =>
    onChange(namesSeveral(changed, hierarchy) ? changed : { ...changed, all: undefined });
  const field = (label: string, key: 'object' | 'other', others: Option<ActorKind | ''>[]): ReactElement => (
    <ObjectField
      label={label}
      level={level}
      role={triggerRole(on, key)}
      id={trigger[key]}
      others={others}
      other={others.length > 1 ? trigger.any : undefined}
      onChange={(id, any) =>
        choose({ ...trigger, [key]: id, ...(others.length > 1 && { any: any || undefined }) })
      }
    />
  );
  return (
    <>
      <SelectField
        label="When"
        value={on}
        options={optionsFrom(TRIGGER_NAMES)}
        onChange={(kind) => onChange(asKind(trigger, kind, level))}
      />
      {on === 'timer' && (
        <NumberField
          label="Timer seconds"
          short="Seconds"
          min={0}
          max={MAX_SECONDS}
          step={0.1}
          value={trigger.seconds ?? 1}
          onChange={(seconds) => onChange({ ...trigger, seconds }, 'seconds')}
        />
      )}
      {on === 'collision' && field('This', 'object', only('Anything'))}
      {on === 'collision' && field('With', 'other', anyOf(level))}
      {on === 'enter' && field('Area', 'object', only('Choose…'))}
      {on === 'enter' && field('Who', 'other', anyOf(level, 'terrain'))}
      {on === 'destroyed' && field('What', 'object', anyOf(level, 'bird'))}
      {on === 'joint_broken' && field('Joint', 'object', only('Any joint'))}
      {on === 'action_done' && field('Who', 'object', only('Any stickman'))}
      {(namesSeveral(trigger, hierarchy) || waitsForAll(trigger)) && (
        <ChoiceGroup
          label="Wait for"
          choices={HOW_MANY}
          value={trigger.all ? 'all' : 'any'}
          onChange={(howMany) => onChange({ ...trigger, all: howMany === 'all' || undefined })}
        />
      )}
      {on === 'counter' && (
        <>
          <CounterField
            counter={trigger.counter}
            level={level}
            onChange={(counter) => onChange({ ...trigger, counter })}
          />
          <ThresholdFields
            verb="Becomes"
            test={trigger}
            onChange={(threshold, changed) => onChange({ ...trigger, ...threshold }, changed)}
          />
        </>
      )}
      {on === 'action_done' && (
        <SelectField
          label="Finished action"
          short="Action"
          value={trigger.action ?? ''}
          options={[...only('Any'), ...optionsFrom(ACTION_NAMES)]}
          onChange={(action) => onChange({ ...trigger, action: action || undefined })}
        />
      )}
    </>
  );
}
