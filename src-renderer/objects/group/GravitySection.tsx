import type { ReactElement } from 'react';
import { roundPair } from '../../../src-shared/math/scalar.ts';
import { length, times, type Vec } from '../../../src-shared/math/vec.ts';
import { DEFAULT_FIELD, fieldOf, fieldVectorOf } from '../../../src-shared/model/forces.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { objectLabel } from '../../../src-shared/model/naming.ts';
import type { Group, Level } from '../../../src-shared/model/scene.ts';
import { changeAll } from '../../editor/selection/change-all.ts';
import { ChoiceGroup, choicesOf } from '../../ui/ChoiceGroup.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import { ToggleRow } from '../../ui/ToggleRow.tsx';

const DIRECTIONS = { down: [0, 1], up: [0, -1], left: [-1, 0], right: [1, 0], zero: [0, 0] } satisfies Record<
  string,
  Vec
>;

type Direction = keyof typeof DIRECTIONS;

const CHOICES = choicesOf(Object.keys(DIRECTIONS) as Direction[]);

const vectorOf = ({ gravity }: Group): Vec => gravity?.vector ?? DEFAULT_FIELD;

/** Undefined for a slanting field. */
function directionOf(group: Group): Direction | undefined {
  const signs = vectorOf(group).map(Math.sign);
  return CHOICES.find(({ value }) => DIRECTIONS[value].every((sign, axis) => sign === signs[axis]))?.value;
}

function changeVectors(label: string, change: (vector: Vec) => Vec, mergeKey: string | null = null): void {
  changeAll(
    'group',
    label,
    (group) => ({ gravity: { ...group.gravity, vector: change(vectorOf(group)) } }),
    mergeKey,
  );
}

/** Each field keeps its strength. */
function turnFields(direction: Direction): void {
  changeVectors('Field direction', (vector) =>
    roundPair(times(DIRECTIONS[direction], length(vector) || length(DEFAULT_FIELD))),
  );
}

/** A new field starts as the level's gravity. One that is switched off keeps its vector. */
function switchFields(enabled: boolean, levelGravity: Vec): void {
  changeAll('group', 'Gravity field', ({ gravity }) => {
    if (gravity) return { gravity: { ...gravity, enabled } };
    return enabled ? { gravity: { enabled, vector: levelGravity } } : {};
  });
}

function inheritedText(groups: Group[], { scene, ...catalogue }: Level): string {
  const source = shared(
    groups,
    ({ stage_object_id: id }) => fieldOf(hierarchyOf(scene.objects), id)?.group ?? null,
  );
  if (source === undefined) return 'Members take the nearest field around them, or the level’s gravity.';
  return source
    ? `Members take the field of ${objectLabel(source, catalogue)}.`
    : 'Members take the level’s gravity.';
}

export function GravitySection({ groups, level }: { groups: Group[]; level: Level }): ReactElement {
  const enabled = shared(groups, (group) => fieldVectorOf(group) !== null);
  const axisField = (name: string, axis: 0 | 1): ReactElement => (
    <NumberField
      label={`Field ${name}`}
      short={name}
      step={10}
      value={shared(groups, (group) => vectorOf(group)[axis])}
      onChange={(value) =>
        changeVectors('Gravity field', (vector) => vector.with(axis, value) as Vec, `field ${name}`)
      }
    />
  );
  return (
    <Section title="Gravity">
      <ToggleRow
        label="Gravity field"
        help={
          enabled
            ? 'Pulls every member, wherever it goes. A field on an inner group wins.'
            : inheritedText(groups, level)
        }
        checked={enabled}
        onChange={(on) => switchFields(on, level.scene.gravity)}
      />
      {enabled && (
        <>
          <ChoiceGroup
            label="Field direction"
            choices={CHOICES}
            value={shared(groups, directionOf)}
            onChange={turnFields}
          />
          <div className="field-grid">
            {axisField('X', 0)}
            {axisField('Y', 1)}
          </div>
        </>
      )}
    </Section>
  );
}
