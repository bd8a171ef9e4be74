import { useMemo, type ReactElement } from 'react';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { closed, isTorn } from '../../../src-shared/model/joint-edits.ts';
import { isJointEnd, JOINT_KEYS, placeJoint, type JointKey } from '../../../src-shared/model/joints.ts';
import { JOINT_LABELS } from '../../../src-shared/model/objects/joint.ts';
import { objectWarnings } from '../../../src-shared/model/reference-faults.ts';
import type { Joint, Level } from '../../../src-shared/model/scene.ts';
import { TARGETS, type Role } from '../../../src-shared/model/targets.ts';
import { ObjectField } from '../../editor/controls/ObjectField.tsx';
import { changeAll } from '../../editor/selection/change-all.ts';
import { Button } from '../../ui/Button.tsx';
import { Section } from '../../ui/Section.tsx';
import { optionsFrom, SelectField } from '../../ui/SelectField.tsx';
import { shared } from '../../ui/shared-value.ts';
import type { InspectorProps } from '../view.ts';
import { attachedTo, withKind, type EndKey } from './attaching.ts';
import { COLOURS } from './gauges.ts';
import {
  AxisField,
  BreakingSection,
  CuttableField,
  LengthField,
  LimitsSection,
  MotorSection,
  SpringFields,
} from './JointFields.tsx';
import { TOOL_KINDS } from './kinds.ts';

const KINDS = optionsFrom(JOINT_LABELS);

const END_FIELDS = {
  a: { label: 'First end', short: 'Holds', others: [] },
  b: { label: 'Second end', short: 'To', others: [{ value: 'world', label: 'The world' }] },
};

function EndField({ joint, end, level }: { joint: Joint; end: EndKey; level: Level }): ReactElement {
  const other = end === 'a' ? joint.b : joint.a;
  const role = useMemo(
    (): Role => ({
      ...TARGETS.joint_end,
      fits: (object) => isJointEnd(object) && object.stage_object_id !== other,
    }),
    [other],
  );
  const choose = (id: string | undefined): void => {
    const object = hierarchyOf(level.scene.objects).byId.get(id ?? '');
    if (id === undefined || isJointEnd(object))
      changeAll('joint', 'Attach joint', () =>
        attachedTo(joint, end, isJointEnd(object) ? object : null, level),
      );
  };
  return (
    <div className="joint-end" style={{ borderColor: COLOURS[end] }}>
      <ObjectField {...END_FIELDS[end]} level={level} role={role} id={joint[end]} onChange={choose} />
    </div>
  );
}

export function JointWarnings({ objects: joints, level, alone }: InspectorProps<Joint>): ReactElement | null {
  const { objects } = level.scene;
  const warnings = alone ? objectWarnings(joints[0]!, objects) : [];
  const torn = joints.filter((joint) => isTorn(joint, objects));
  if (warnings.length === 0 && torn.length === 0) return null;
  const close = (joint: Joint): Joint =>
    torn.includes(joint) ? closed(joint, placeJoint(joint, objects)!) : joint;
  return (
    <div className="section">
      {warnings.map(({ message }) => (
        <p key={message} className="complaint">
          {message}
        </p>
      ))}
      {torn.length > 0 && (
        <Button onClick={() => changeAll('joint', 'Close the gap', close)}>Close the gap</Button>
      )}
    </div>
  );
}

/** A field is shown if any of the joints reads its key, and changes only those that do. */
export function JointSections({ objects: joints, level, alone }: InspectorProps<Joint>): ReactElement {
  const kind = shared(joints, (joint) => joint.kind);
  const part = (key: JointKey, Part: typeof AxisField): ReactElement | null => {
    const readers = joints.filter((joint) => JOINT_KEYS[joint.kind].includes(key));
    return readers.length > 0 ? <Part joints={readers} level={level} /> : null;
  };
  return (
    <>
      <Section title={alone ? 'Joint' : 'Selected joints'}>
        <SelectField
          label="Kind"
          value={kind ?? 'mixed'}
          options={kind ? KINDS : [{ value: 'mixed' as const, label: 'Mixed' }, ...KINDS]}
          onChange={(chosen) =>
            chosen !== 'mixed' &&
            changeAll('joint', 'Kind of joint', (joint) => withKind(joint, chosen, level))
          }
        />
        {kind && <p className="help">{TOOL_KINDS[kind].help}</p>}
        {alone && <EndField joint={joints[0]!} end="a" level={level} />}
        {alone && <EndField joint={joints[0]!} end="b" level={level} />}
        {part('length', LengthField)}
        {part('axis', AxisField)}
        {part('frequency', SpringFields)}
        {part('cuttable', CuttableField)}
      </Section>
      {part('limits', LimitsSection)}
      {part('motor', MotorSection)}
      <BreakingSection joints={joints} level={level} />
    </>
  );
}
