import type { ReactElement } from 'react';
import { actionFaults } from '../../../src-shared/model/rule-faults.ts';
import { ACTION_NAMES } from '../../../src-shared/model/rule-text.ts';
import type { Action, Facing, Level, Stickman } from '../../../src-shared/model/scene.ts';
import { failureText } from '../../../src-shared/sim/stickman/failure-text.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { changeAll } from '../../editor/selection/change-all.ts';
import { ChoiceGroup, type Choice } from '../../ui/ChoiceGroup.tsx';
import { AddMenu, ListItem } from '../../ui/ListItem.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { ActionFields } from './ActionFields.tsx';
import { appendAction, setActions } from './actions.ts';
import { routeOf, useRoutes } from './routes.ts';

const FACINGS: Choice<Facing>[] = [
  { value: 'left', label: 'Left' },
  { value: 'right', label: 'Right' },
];

function ActionQueue({ stickman, level }: { stickman: Stickman; level: Level }): ReactElement {
  const { actions } = stickman;
  const endings = routeOf(level, stickman, useRoutes())?.endings;
  const complaintsAbout = (action: Action, index: number): string[] => {
    const faults = actionFaults(action, level).map(({ message }) => `It ${message}.`);
    const failure = endings?.[index]?.failure;
    return faults.length === 0 && failure
      ? [`Left to himself, he gives up. ${failureText(failure, level)}`]
      : faults;
  };
  return (
    <Section title="Actions" note="in order">
      <CommandButton id="routeTool" look="plain">
        Click his route on the stage
      </CommandButton>
      {actions.length === 0 && (
        <p className="help">He stands still. Click where he should go, or add an action.</p>
      )}
      <ol className="steps-list" aria-label="Action queue">
        {actions.map((action, index) => (
          <ListItem
            key={index}
            noun="action"
            items={actions}
            index={index}
            heading={
              <strong>
                <span className="steps-number">{index + 1}</span>
                {ACTION_NAMES[action.do]}
              </strong>
            }
            complaints={complaintsAbout(action, index)}
            onChange={(label, changed) => setActions(label, stickman, changed)}
          >
            <ActionFields
              action={action}
              level={level}
              nearX={actions.slice(0, index).findLast(({ x }) => x !== undefined)?.x ?? stickman.position[0]}
              onChange={(changed, field) =>
                setActions(
                  'Change action',
                  stickman,
                  actions.with(index, changed),
                  field && `action ${index} ${field}`,
                )
              }
            />
          </ListItem>
        ))}
      </ol>
      <AddMenu label="Add an action" kinds={ACTION_NAMES} onAdd={(kind) => appendAction(stickman, kind)} />
    </Section>
  );
}

export function StickmanSections({
  stickmen,
  level,
  alone,
}: {
  stickmen: Stickman[];
  level: Level;
  alone: boolean;
}): ReactElement {
  return (
    <>
      <Section title="Facing">
        <ChoiceGroup
          label="Facing"
          choices={FACINGS}
          value={shared(stickmen, ({ facing }) => facing)}
          onChange={(facing) => changeAll('stickman', 'Facing', () => ({ facing }))}
        />
      </Section>
      <Section title="Player">
        <ToggleRow
          label="Takes orders"
          help="The player can send him somewhere, and your proof can too."
          checked={shared(stickmen, (stickman) => stickman.takes_orders ?? false)}
          onChange={(on) => changeAll('stickman', 'Takes orders', () => ({ takes_orders: on || undefined }))}
        />
      </Section>
      {alone && <ActionQueue stickman={stickmen[0]!} level={level} />}
    </>
  );
}
