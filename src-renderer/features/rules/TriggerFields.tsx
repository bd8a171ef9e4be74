import type { ReactElement } from 'react';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { ACTION_NAMES, TRIGGER_NAMES } from '../../../src-shared/model/rule-text.ts';
import { ACTOR_KINDS, triggerRole } from '../../../src-shared/model/rules.ts';
import type { ActorKind, Level, Trigger, TriggerKind } from '../../../src-shared/model/scene.ts';
import { serves } from '../../../src-shared/model/targets.ts';
import { ObjectField } from '../../editor/controls/ObjectField.tsx';
import { MAX_SECONDS } from '../../objects/stickman/index.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { optionsFrom, SelectField, type Option } from '../../ui/SelectField.tsx';

interface Props {
  trigger: Trigger;
  level: Level;
  onChange: (trigger: Trigger, field?: string) => void;
}

const only = (label: string): Option<''>[] => [{ value: '', label }];

function anyOf(...except: ActorKind[]): Option<ActorKind | ''>[] {
  return [
    ...only('Anything'),
    ...ACTOR_KINDS.filter((kind) => !except.includes(kind)).map((value) => ({
      value,
      label: `Any ${value}`,
    })),
  ];
}

/** Changes a trigger's kind, keeping its object if the new kind accepts it. */
function asKind({ object }: Trigger, on: TriggerKind, { scene }: Level): Trigger {
  if (on === 'start') return { on };
  if (on === 'timer') return { on, seconds: 1 };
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
  const field = (label: string, key: 'object' | 'other', others: Option<ActorKind | ''>[]): ReactElement => (
    <ObjectField
      label={label}
      level={level}
      role={triggerRole(on, key)}
      id={trigger[key]}
      others={others}
      other={others.length > 1 ? trigger.any : undefined}
      onChange={(id, any) =>
        onChange({ ...trigger, [key]: id, ...(others.length > 1 && { any: any || undefined }) })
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
      {on === 'collision' && field('With', 'other', anyOf())}
      {on === 'enter' && field('Area', 'object', only('Choose…'))}
      {on === 'enter' && field('Who', 'other', anyOf('terrain'))}
      {on === 'destroyed' && field('What', 'object', anyOf('bird'))}
      {on === 'joint_broken' && field('Joint', 'object', only('Any joint'))}
      {on === 'action_done' && field('Who', 'object', only('Any stickman'))}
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
