// The Inspector's fields for a joint's keys. Each is given the selected joints that read its key.
import type { ComponentProps, ReactElement } from 'react';
import { round3 } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { axisOf, jointDefaults, lengthOf, placeJoint } from '../../../src-shared/model/joints.ts';
import { withArticle } from '../../../src-shared/model/nouns.ts';
import type { Joint, Level, Motor } from '../../../src-shared/model/scene.ts';
import { useNouns } from '../../editor/documents/project-tuning.ts';
import { changeAll } from '../../editor/selection/change-all.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { withAxis } from './attaching.ts';

interface Props {
  joints: Joint[];
  level: Level;
}

/** The most that a file may hold for a strength or a breaking load. */
const MOST_FORCE = 1_000_000_000;

function change(
  joints: Joint[],
  label: string,
  keys: (joint: Joint) => Partial<Joint>,
  merges = false,
): void {
  changeAll('joint', label, (joint) => (joints.includes(joint) ? keys(joint) : {}), merges ? label : null);
}

interface NumberProps extends Omit<ComponentProps<typeof NumberField>, 'value' | 'onChange'> {
  joints: Joint[];
  read: (joint: Joint) => number | undefined;
  write: (value: number, joint: Joint) => Partial<Joint>;
  /** For a key that may be left out: the keys that do so, and what the empty field then says. */
  empty?: { keys: (joint: Joint) => Partial<Joint>; text: string };
}

function JointNumber({ joints, read, write, empty, ...field }: NumberProps): ReactElement {
  const isEmpty = joints.every((joint) => read(joint) === undefined);
  return (
    <NumberField
      {...field}
      value={shared(joints, read)}
      implied={isEmpty ? field.implied : undefined}
      placeholder={isEmpty ? empty?.text : undefined}
      onChange={(value) => change(joints, field.label, (joint) => write(value, joint), true)}
      onClear={empty && (() => change(joints, field.label, empty.keys))}
    />
  );
}

interface SwitchProps {
  joints: Joint[];
  label: string;
  help?: string;
  read: (joint: Joint) => unknown;
  /** A key that is off is left out of the file, so `on` is undefined for off. */
  write: (on: true | undefined, joint: Joint) => Partial<Joint>;
}

function JointSwitch({ joints, read, write, ...row }: SwitchProps): ReactElement {
  return (
    <ToggleRow
      {...row}
      checked={shared(joints, (joint) => Boolean(read(joint)))}
      onChange={(on) => change(joints, row.label, (joint) => write(on || undefined, joint))}
    />
  );
}

export function LengthField({ joints, level }: Props): ReactElement {
  const asPlaced = shared(joints, (joint) => {
    const placed = placeJoint(joint, level.scene.objects);
    return placed ? Math.round(lengthOf(joint, placed)) : undefined;
  });
  return (
    <JointNumber
      joints={joints}
      label="Length"
      min={0}
      implied={asPlaced}
      read={({ length }) => length}
      write={(length) => ({ length })}
      empty={{ keys: () => ({ length: undefined }), text: asPlaced ? `${asPlaced}, as placed` : 'As placed' }}
    />
  );
}

export function AxisField({ joints, level }: Props): ReactElement {
  return (
    <JointNumber
      joints={joints}
      label="Axis"
      short="Axis, degrees"
      min={-360}
      max={360}
      read={axisOf}
      write={(axis, joint) => withAxis(joint, axis, level)}
    />
  );
}

export function SpringFields({ joints }: Props): ReactElement {
  return (
    <>
      <JointNumber
        joints={joints}
        label="Frequency"
        short="Frequency, Hz"
        min={0.01}
        max={60}
        step={0.1}
        read={({ frequency, kind }) => frequency ?? jointDefaults(kind).frequency}
        write={(frequency) => ({ frequency })}
      />
      <JointNumber
        joints={joints}
        label="Damping"
        min={0}
        max={100}
        step={0.01}
        read={({ damping, kind }) => damping ?? jointDefaults(kind).damping}
        write={(damping) => ({ damping })}
      />
      <p className="help">A higher frequency is stiffer. With a damping of 1 it does not bounce.</p>
    </>
  );
}

export function CuttableField({ joints }: Props): ReactElement {
  return (
    <JointSwitch
      joints={joints}
      label="Can be cut"
      help={`By ${withArticle(useNouns().projectile)} that crosses it, or by a blast.`}
      read={({ cuttable }) => cuttable}
      write={(cuttable) => ({ cuttable })}
    />
  );
}

const slides = ({ kind }: Joint): boolean => kind === 'slider';

/** Undefined for a mixture of sliders and joints that turn. */
function unitOf(joints: Joint[], turning: string, sliding: string): string | undefined {
  return shared(joints, (joint) => (slides(joint) ? sliding : turning));
}

export function LimitsSection({ joints }: Props): ReactElement {
  const limited = joints.filter(({ limits }) => limits);
  const usual = (joint: Joint): Vec => (slides(joint) ? [-100, 100] : [-30, 30]);
  // A limit pushes the other one before it, so that they are never reversed.
  const withLimit = (side: 0 | 1, limit: number, [min, max]: Vec): Vec =>
    side === 0 ? [limit, Math.max(limit, max)] : [Math.min(min, limit), limit];
  const field = (label: string, short: string, side: 0 | 1): ReactElement => (
    <JointNumber
      joints={limited}
      label={label}
      short={short}
      read={({ limits }) => round3(limits![side])}
      write={(limit, { limits }) => ({ limits: withLimit(side, limit, limits!) })}
    />
  );
  return (
    <Section title="Limits" note={unitOf(joints, 'degrees clockwise', 'units along the axis')}>
      <JointSwitch
        joints={joints}
        label="Limited"
        read={({ limits }) => limits}
        write={(on, joint) => ({ limits: on && (joint.limits ?? usual(joint)) })}
      />
      {limited.length > 0 && (
        <div className="field-grid">
          {field('Lower limit', 'From', 0)}
          {field('Upper limit', 'To', 1)}
        </div>
      )}
    </Section>
  );
}

export function MotorSection({ joints }: Props): ReactElement {
  const driven = joints.filter(({ motor }) => motor);
  const motorWith = ({ motor }: Joint, keys: Partial<Motor>): Partial<Joint> => ({
    motor: { ...motor!, ...keys },
  });
  return (
    <Section title="Motor" note={unitOf(joints, 'degrees a second, clockwise', 'units a second')}>
      <JointSwitch
        joints={joints}
        label="Driven"
        read={({ motor }) => motor}
        write={(on, { motor }) => ({ motor: on && (motor ?? { speed: 90 }) })}
      />
      {driven.length > 0 && (
        <>
          <JointNumber
            joints={driven}
            label="Motor speed"
            short="Speed"
            min={-3600}
            max={3600}
            read={({ motor }) => motor!.speed}
            write={(speed, joint) => motorWith(joint, { speed })}
          />
          <JointNumber
            joints={driven}
            label="Motor strength"
            short={unitOf(driven, 'Strength, N·m', 'Strength, N') ?? 'Strength'}
            min={0}
            max={MOST_FORCE}
            read={({ motor }) => motor!.strength}
            write={(strength, joint) => motorWith(joint, { strength })}
            empty={{ keys: (joint) => motorWith(joint, { strength: undefined }), text: 'Automatic' }}
          />
          <JointSwitch
            joints={driven}
            label="Motor starts off"
            help="It holds still until a rule starts it."
            read={({ motor }) => motor!.starts_off}
            write={(starts_off, joint) => motorWith(joint, { starts_off })}
          />
        </>
      )}
    </Section>
  );
}

export function BreakingSection({ joints }: Props): ReactElement {
  return (
    <Section title="Breaking and colliding">
      <JointNumber
        joints={joints}
        label="Breaks at"
        short="Breaks at, N"
        min={0.001}
        max={MOST_FORCE}
        implied={100}
        read={({ breaks_at }) => breaks_at}
        write={(breaks_at) => ({ breaks_at })}
        empty={{ keys: () => ({ breaks_at: undefined }), text: 'Never' }}
      />
      <p className="help">PLAY shows the load on it, and its peak.</p>
      <JointSwitch
        joints={joints}
        label="Ends collide"
        help="Otherwise they pass through each other."
        read={({ collide }) => collide}
        write={(collide) => ({ collide })}
      />
    </Section>
  );
}
