import type { ReactElement } from 'react';
import {
  MOVEMENT_TARGET,
  RESPONSE_DEFAULTS,
  RESPONSE_KEYS,
  type ResponseTuning,
} from '../../../src-shared/model/forces.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { namesIn } from '../../../src-shared/model/missing-names.ts';
import { isMover, PROP, responseModeOf } from '../../../src-shared/model/objects/prop.ts';
import { referenceFaults } from '../../../src-shared/model/reference-faults.ts';
import type { CollisionResponse, Level, Prop, ResponseMode } from '../../../src-shared/model/scene.ts';
import { MAX_SPEED } from '../../../src-shared/sim/constants.ts';
import { ObjectField } from '../../editor/controls/ObjectField.tsx';
import { changeAll } from '../../editor/selection/change-all.ts';
import { ChoiceGroup, type Choice } from '../../ui/ChoiceGroup.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import { ToggleRow } from '../../ui/ToggleRow.tsx';

const MODES: Choice<ResponseMode>[] = [
  { value: 'slide', label: 'Slide' },
  { value: 'push', label: 'Push' },
];

const MODE_HELP: Record<ResponseMode, string> = {
  slide: 'Keeps out of terrain and fixed props, and slides along them. Nothing else stops it.',
  push: 'Slides, is shoved by what hits or overlaps it, and bounces off walls.',
};

const TUNING: Record<keyof ResponseTuning, { label: string; help: string; step: number; max: number }> = {
  push_strength: {
    label: 'Push strength',
    help: 'How hard an overlap drives it off.',
    step: 5,
    max: 100_000,
  },
  max_speed: { label: 'Max speed', help: 'Units a second, falling included.', step: 10, max: MAX_SPEED },
  friction: { label: 'Friction', help: 'At 0 it glides for ever.', step: 0.1, max: 1000 },
  friction_y: { label: 'Friction Y', help: 'Brakes it on sloping floors and roofs.', step: 0.1, max: 1000 },
  max_iterations: {
    label: 'Max iterations',
    help: 'Push-outs a tick. A corner takes two.',
    step: 1,
    max: 1000,
  },
  push_out_epsilon: {
    label: 'Push-out epsilon',
    help: 'The gap that it keeps, in units.',
    step: 0.01,
    max: 1000,
  },
};

interface Props {
  /** The selected kinematic props. */
  props: Prop[];
  level: Level;
}

const hasResponse = ({ response }: Prop): boolean => response !== undefined && response.enabled !== false;

function changeResponses(label: string, changes: CollisionResponse, mergeKey: string | null = null): void {
  changeAll(
    'prop',
    label,
    ({ roles, response }) =>
      roles.motion === 'kinematic' && (response || changes.enabled !== false)
        ? { response: { ...response, ...changes } }
        : {},
    mergeKey,
  );
}

function TuningField({ props, name }: { props: Prop[]; name: keyof ResponseTuning }): ReactElement {
  const { label, help, step, max } = TUNING[name];
  return (
    <div>
      <NumberField
        label={label}
        min={0}
        max={max}
        step={step}
        value={shared(props, ({ response }) => response?.[name] ?? RESPONSE_DEFAULTS[name])}
        onChange={(value) =>
          changeResponses(label, { [name]: name === 'max_iterations' ? Math.round(value) : value }, name)
        }
      />
      <p className="help">{help}</p>
    </div>
  );
}

function TargetField({ props, level }: Props): ReactElement {
  const target = shared(props, ({ response }) => response?.movement_target ?? null);
  const [fault] = props
    .flatMap((prop) => PROP.references!(prop))
    .flatMap((reference) => referenceFaults(reference, hierarchyOf(level.scene.objects), namesIn(level)));
  return (
    <div>
      <ObjectField
        label="Movement target"
        short="Moves"
        level={level}
        role={MOVEMENT_TARGET}
        id={target ?? undefined}
        others={[
          ...(target === undefined ? [{ value: 'mixed', label: 'Mixed' }] : []),
          { value: 'itself', label: 'Itself' },
        ]}
        onChange={(id, other) =>
          other !== 'mixed' && changeResponses('Movement target', { movement_target: id ?? null })
        }
      />
      {fault ? (
        <p className="complaint">Nothing moves: it {fault.message}.</p>
      ) : (
        <p className="help">A target moves in its place. Choose its own group to take the group along.</p>
      )}
    </div>
  );
}

export function ResponseSection({ props, level }: Props): ReactElement {
  const enabled = shared(props, hasResponse);
  const free = props.filter((prop) => !isMover(prop));
  const mode = shared(free, responseModeOf) ?? undefined;
  return (
    <Section title="Collision response">
      <ToggleRow
        label="Respond"
        help="It moves out of what it overlaps, and falls in a group’s gravity field."
        checked={enabled}
        onChange={(on) => changeResponses('Collision response', { enabled: on })}
      />
      {props.some((prop) => isMover(prop) && hasResponse(prop)) && (
        <p className="complaint">The response does nothing while a path or a spin moves the prop.</p>
      )}
      {enabled && free.length > 0 && (
        <>
          <ChoiceGroup
            label="Response mode"
            choices={MODES}
            value={mode}
            onChange={(chosen) => changeResponses('Response mode', { mode: chosen })}
          />
          <p className="help">{mode ? MODE_HELP[mode] : 'The selected props differ.'}</p>
          <TargetField props={free} level={level} />
          {RESPONSE_KEYS[mode ?? 'push'].map((name) => (
            <TuningField key={name} props={free} name={name} />
          ))}
        </>
      )}
    </Section>
  );
}
