import type { ReactElement } from 'react';
import { GOAL_KINDS } from '../../../src-shared/model/goals.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { GOAL_STATUS_NAMES } from '../../../src-shared/model/rule-text.ts';
import { CONDITION_KEYS, conditionRole } from '../../../src-shared/model/rules.ts';
import type { Condition, Level } from '../../../src-shared/model/scene.ts';
import { ObjectField } from '../../editor/controls/ObjectField.tsx';
import { ChoiceGroup, type Choice } from '../../ui/ChoiceGroup.tsx';
import { optionsFrom, SelectField } from '../../ui/SelectField.tsx';
import { CounterField, ThresholdFields } from './CounterFields.tsx';

type Match = NonNullable<Condition['match']>;

const GROUP_MATCHES: Choice<Match>[] = [
  { value: 'all', label: 'All' },
  { value: 'any', label: 'Any' },
  { value: 'none', label: 'None' },
];

const SINGLE_MATCHES: Choice<Match>[] = [
  { value: 'all', label: 'It is' },
  { value: 'none', label: 'It is not' },
];

interface Props {
  condition: Condition;
  level: Level;
  onChange: (condition: Condition, field?: string) => void;
}

export function ConditionFields({ condition, level, onChange }: Props): ReactElement {
  const { test, object, match = 'all', counter, goal = 'destroy', status = 'met' } = condition;
  const reads = CONDITION_KEYS[test];
  const change = (changes: Partial<Condition>, field?: string): void =>
    onChange({ ...condition, ...changes }, field);
  const namesGroup = isGroup(hierarchyOf(level.scene.objects).byId.get(object ?? ''));
  const objectField = (label: string, key: 'object' | 'area'): ReactElement => (
    <ObjectField
      label={label}
      level={level}
      role={conditionRole(test, key)}
      id={condition[key]}
      others={[{ value: '', label: 'Choose…' }]}
      onChange={(id) => change({ [key]: id })}
    />
  );
  return (
    <>
      {reads.includes('object') && objectField(test === 'broken' ? 'Joint' : 'What', 'object')}
      {reads.includes('area') && objectField('Area', 'area')}
      {reads.includes('match') && object !== undefined && (
        <ChoiceGroup
          label={namesGroup ? 'How many of them' : 'Whether it is'}
          choices={namesGroup ? GROUP_MATCHES : SINGLE_MATCHES}
          value={match === 'any' && !namesGroup ? 'all' : match}
          onChange={(chosen) => change({ match: chosen === 'all' ? undefined : chosen })}
        />
      )}
      {reads.includes('counter') && (
        <CounterField counter={counter} level={level} onChange={(name) => change({ counter: name })} />
      )}
      {reads.includes('value') && <ThresholdFields verb="Is" test={condition} onChange={change} />}
      {reads.includes('goal') && (
        <>
          <SelectField
            label="Goal"
            value={goal}
            options={GOAL_KINDS.map((value) => ({ value, label: `To ${value}` }))}
            onChange={(kind) => change({ goal: kind })}
          />
          <SelectField
            label="State of the goal"
            short="Is"
            value={status}
            options={optionsFrom(GOAL_STATUS_NAMES)}
            onChange={(chosen) => change({ status: chosen })}
          />
        </>
      )}
    </>
  );
}
