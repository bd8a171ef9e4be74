import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { isMover } from '../../../src-shared/model/objects/prop.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { PathMode, Prop } from '../../../src-shared/model/scene.ts';
import { DEFAULT_PATH_SPEED } from '../../../src-shared/sim/movers/spec.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, type Choice } from '../../ui/ChoiceGroup.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { shared } from '../../ui/shared-value.ts';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { changePaths, hasPath, removePaths, setSpin, stopsOf } from './paths.ts';
import { roundText } from './round-text.ts';
import { chooseStop, deleteStop, insertStopAfter, moveStop, useChosenStop } from './stops.ts';

const MODES: Choice<PathMode>[] = [
  { value: 'ping_pong', label: 'To and fro' },
  { value: 'loop', label: 'Loop' },
  { value: 'once', label: 'Once' },
];

/** The most that the format allows: units a second, seconds, and degrees a second. */
const MOST = { speed: 2000, pause: 3600, spin: 3600 };

/** Shows the chosen stop, or else the last. */
function StopFields({ prop }: { prop: Prop }): ReactElement {
  const stops = stopsOf(prop);
  const index = Math.min(useChosenStop((chosen) => chosen.index) ?? Infinity, stops.length - 1);
  const stop = stops[index]!;
  const coordinate = (name: string, axis: 0 | 1): ReactElement => (
    <NumberField
      label={`Stop ${name}`}
      short={name}
      value={stop[axis]}
      onChange={(value) => moveStop(prop, index, stop.with(axis, value) as Vec)}
    />
  );
  return (
    <>
      <div className="row">
        <SelectField
          label="Stop"
          value={String(index)}
          options={stops
            .map((_, at) => ({ value: String(at), label: `${at + 1} of ${stops.length}` }))
            .slice(1)}
          onChange={(chosen) => chooseStop(Number(chosen))}
        />
        <Button icon={Plus} tip="Add a stop after this one" onClick={() => insertStopAfter(prop, index)} />
        <Button icon={X} tip="Delete this stop" onClick={() => deleteStop(prop, index)} />
      </div>
      <div className="field-grid">
        {coordinate('X', 0)}
        {coordinate('Y', 1)}
      </div>
    </>
  );
}

function PathFields({ props }: { props: Prop[] }): ReactElement {
  return (
    <>
      <ChoiceGroup
        label="Path mode"
        choices={MODES}
        value={shared(props, ({ path }) => path?.mode ?? 'ping_pong')}
        onChange={(mode) => changePaths('Path mode', { mode: mode === 'ping_pong' ? undefined : mode })}
      />
      <div className="field-grid">
        <NumberField
          label="Path speed"
          short="Speed"
          min={1}
          max={MOST.speed}
          step={5}
          value={shared(props, ({ path }) => path?.speed ?? DEFAULT_PATH_SPEED)}
          onChange={(speed) => changePaths('Path speed', { speed }, 'path speed')}
        />
        <NumberField
          label="Pause at each stop"
          short="Pause"
          min={0}
          max={MOST.pause}
          step={0.1}
          value={shared(props, ({ path }) => path?.pause ?? 0)}
          onChange={(pause) => changePaths('Path pause', { pause: pause || undefined }, 'path pause')}
        />
      </div>
      <ToggleRow
        label="Ease"
        help="It slows into each stop, and speeds up out of it."
        checked={shared(props, ({ path }) => path?.ease ?? false)}
        onChange={(ease) => changePaths('Ease', { ease: ease || undefined })}
      />
    </>
  );
}

export function MoverSection({ props, alone }: { props: Prop[]; alone: boolean }): ReactElement {
  const travelling = props.filter(hasPath);
  const moving = props.filter((prop) => hasPath(prop) || prop.spin);
  const only = alone ? travelling[0] : undefined;
  const timing = shared(moving, roundText);
  return (
    <Section title="Path and spin" note={only && plural(stopsOf(only).length, 'stop')}>
      {alone && <CommandButton id="pathTool">Click its path on the stage</CommandButton>}
      {only && <StopFields prop={only} />}
      {travelling.length > 0 && <PathFields props={travelling} />}
      <NumberField
        label="Spin"
        short="Spin °/s"
        min={-MOST.spin}
        max={MOST.spin}
        step={5}
        value={shared(props, ({ spin }) => spin ?? 0)}
        onChange={setSpin}
      />
      {moving.length === 0 && (
        <p className="help">A path or a spin makes it kinematic, and it carries what rides on it.</p>
      )}
      {moving.length > 0 && (
        <ToggleRow
          label="Starts off"
          help="It waits for a rule to start it."
          checked={shared(moving, ({ path }) => path?.starts_off ?? false)}
          onChange={(off) => changePaths('Starts off', { starts_off: off || undefined })}
        />
      )}
      {timing && <p className="help">{timing}</p>}
      {moving.some(({ roles }) => roles.motion !== 'kinematic') && (
        <p className="complaint">A path or a spin does nothing until the starting motion is Kinematic.</p>
      )}
      {props.some(isMover) && <CommandButton id="previewMotion">Preview motion</CommandButton>}
      {props.some(({ path, spin }) => path && (path.points.length > 0 || !spin)) && (
        <Button icon={X} onClick={removePaths}>
          Remove the path
        </Button>
      )}
    </Section>
  );
}
