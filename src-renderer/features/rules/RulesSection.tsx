import { ChevronDown, ChevronRight, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { namesIn } from '../../../src-shared/model/missing-names.ts';
import { ruleFaults } from '../../../src-shared/model/rule-faults.ts';
import { CONDITION_NAMES, EFFECT_NAMES, ruleSentence } from '../../../src-shared/model/rule-text.ts';
import { idsInRule, ruleLabel } from '../../../src-shared/model/rules.ts';
import type { Condition, Effect, Level, Rule, SceneObject } from '../../../src-shared/model/scene.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { ChoiceGroup, type Choice } from '../../ui/ChoiceGroup.tsx';
import { AddMenu, ListItem } from '../../ui/ListItem.tsx';
import { Section } from '../../ui/Section.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { ConditionFields } from './ConditionFields.tsx';
import { changeRule, setRules } from './edit-rules.ts';
import { EffectFields } from './EffectFields.tsx';
import { newCondition } from './new-condition.ts';
import { withNewEffect } from './new-effect.ts';
import { openRule, useOpenRule } from './open-rule.ts';
import { TriggerFields } from './TriggerFields.tsx';

const REPEATS: Choice<Rule['repeat']>[] = [
  { value: 'once', label: 'Once' },
  { value: 'every_time', label: 'Every time' },
];

interface Props {
  rule: Rule;
  index: number;
  level: Level;
}

function RuleFields({ rule, index, level }: Props): ReactElement {
  const { when, if: conditions = [], then: effects } = rule;
  const setConditions = (changed: Condition[], field?: string): void =>
    changeRule(index, { if: changed.length > 0 ? changed : undefined }, field && `rule ${index} ${field}`);
  const setEffects = (changed: Effect[], field?: string): void =>
    changeRule(index, { then: changed }, field && `rule ${index} ${field}`);
  return (
    <>
      <TextField
        label="Title"
        value={rule.name ?? ''}
        placeholder="None"
        onChange={(name) => changeRule(index, { name: name || undefined })}
      />
      <TriggerFields
        trigger={when}
        level={level}
        onChange={(changed, field) => changeRule(index, { when: changed }, field && `rule ${index} ${field}`)}
      />
      {when.on !== 'start' && (
        <ChoiceGroup
          label="Repeat"
          choices={REPEATS}
          value={rule.repeat}
          onChange={(repeat) => changeRule(index, { repeat })}
        />
      )}
      <ol className="steps-list" aria-label="Only if">
        {conditions.map((condition, place) => (
          <ListItem
            key={place}
            noun="condition"
            items={conditions}
            index={place}
            heading={<strong>If {CONDITION_NAMES[condition.test].toLowerCase()}</strong>}
            onChange={(_label, changed) => setConditions(changed)}
          >
            <ConditionFields
              condition={condition}
              level={level}
              onChange={(changed, field) =>
                setConditions(conditions.with(place, changed), field && `condition ${place} ${field}`)
              }
            />
          </ListItem>
        ))}
      </ol>
      <ol className="steps-list" aria-label="Then">
        {effects.map((effect, place) => (
          <ListItem
            key={place}
            noun="effect"
            items={effects}
            index={place}
            heading={<strong>{EFFECT_NAMES[effect.do]}</strong>}
            onChange={(_label, changed) => setEffects(changed)}
          >
            <EffectFields
              effect={effect}
              trigger={when}
              level={level}
              onChange={(changed, field) =>
                setEffects(effects.with(place, changed), field && `effect ${place} ${field}`)
              }
            />
          </ListItem>
        ))}
      </ol>
      <div className="rule-additions">
        <AddMenu
          label="Then…"
          kinds={EFFECT_NAMES}
          onAdd={(kind) => changeRule(index, withNewEffect(rule, kind, level))}
        />
        <AddMenu
          label="Only if…"
          kinds={CONDITION_NAMES}
          onAdd={(test) => setConditions([...conditions, newCondition(test, level)])}
        />
      </div>
    </>
  );
}

function RuleCard({ rule, index, level }: Props): ReactElement {
  const opened = useOpenRule((state) => state.openRule);
  const isOpen = opened === index;
  const faults = ruleFaults(rule, level.scene, namesIn(level));
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <ListItem
      noun="rule"
      items={level.scene.rules}
      index={index}
      heading={
        <button
          type="button"
          className="rule-title"
          aria-expanded={isOpen}
          onClick={() => openRule(isOpen ? null : index)}
        >
          <Chevron aria-hidden />
          <strong className="truncated">{ruleLabel(rule, index)}</strong>
          {faults.length > 0 && <TriangleAlert className="bad" aria-label="Needs mending" />}
        </button>
      }
      complaints={faults.map(({ message }) => `It ${message}.`)}
      onChange={(label, rules, to) => {
        setRules(label, rules);
        openRule(isOpen ? to : null);
      }}
    >
      <p className="help">{ruleSentence(rule, level)}</p>
      {isOpen && <RuleFields rule={rule} index={index} level={level} />}
    </ListItem>
  );
}

/** All the level's rules, or those that use one object. */
export function RulesSection({ level, about }: { level: Level; about?: SceneObject }): ReactElement {
  const opened = useOpenRule((state) => state.openRule);
  const listed = [...level.scene.rules.entries()].filter(
    ([index, rule]) => !about || index === opened || idsInRule(rule).includes(about.stage_object_id),
  );
  return (
    <Section title="Rules" note={about ? 'that use it' : 'when … then …'}>
      {listed.length === 0 && !about && (
        <p className="help">Make things happen: when a stickman enters an area, drop a crate on him.</p>
      )}
      <ol className="steps-list" aria-label="Rules">
        {listed.map(([index, rule]) => (
          <RuleCard key={index} rule={rule} index={index} level={level} />
        ))}
      </ol>
      <CommandButton id="addRule" look="plain">
        Add a rule
      </CommandButton>
    </Section>
  );
}
