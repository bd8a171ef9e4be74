import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { placeJoint } from '../../../src-shared/model/joints.ts';
import { objectLabel } from '../../../src-shared/model/naming.ts';
import { isJoint } from '../../../src-shared/model/objects/joint.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { deleteObjects } from '../../../src-shared/model/references.ts';
import type { Joint, Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { hasFlag } from '../../../src-shared/model/groups.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { select } from '../../editor/documents/edits.ts';
import { currentSelection } from '../../editor/documents/workspace.ts';
import { setContent } from '../../editor/selection/edit-selection.ts';
import { currentHierarchy, idsOf } from '../../editor/selection/selection.ts';
import { Button } from '../../ui/Button.tsx';
import { Section } from '../../ui/Section.tsx';
import type { InspectorProps } from '../view.ts';
import { TOOL_KINDS } from './kinds.ts';
import { jointsOfSelection } from './paint-joints.ts';
import { endsText } from './places.ts';
import { weldable } from './weld.ts';

/** More joints than this, as in a chain, are only counted. */
const MOST_LISTED = 6;

function remove({ stage_object_id: id }: Joint, { scene }: Level): void {
  const rest = deleteObjects(scene, [id]);
  const left = new Set(idsOf(rest.objects));
  setContent(
    'Delete',
    rest,
    currentSelection().filter((selected) => left.has(selected)),
  );
}

function JointRow({ joint, level, only }: { joint: Joint; level: Level; only?: SceneObject }): ReactElement {
  const placed = placeJoint(joint, level.scene.objects);
  const label = objectLabel(joint, level);
  const ends = placed ? [placed.a, placed.b].filter((end) => end !== only) : [];
  const text = placed ? `${label}${ends.length === 1 ? ' to' : ':'} ${endsText(level, ...ends)}` : label;
  return (
    <li className="joint-row">
      <Button icon={TOOL_KINDS[joint.kind].icon} title={text} onClick={() => select([joint.stage_object_id])}>
        <span className="truncated">{text}</span>
      </Button>
      <Button
        look="quiet"
        icon={X}
        aria-label={`Delete ${text}`}
        disabled={hasFlag(currentHierarchy(), joint, 'locked')}
        onClick={() => remove(joint, level)}
      />
    </li>
  );
}

/** The joints of the selected props, pigs and groups, and the button that welds them. */
export function JointList({ objects, level, alone }: InspectorProps<SceneObject>): ReactElement | null {
  const joints = objects.every(isJoint) ? [] : jointsOfSelection(level);
  const canWeld = weldable().length > 1;
  if (joints.length === 0 && !canWeld) return null;
  return (
    <Section title="Joints" note={joints.length > 0 && plural(joints.length, 'joint')}>
      {joints.length > 0 && joints.length <= MOST_LISTED && (
        <ul className="steps-list">
          {joints.map((joint) => (
            <JointRow
              key={joint.stage_object_id}
              joint={joint}
              level={level}
              only={alone ? objects[0] : undefined}
            />
          ))}
        </ul>
      )}
      {joints.length > 1 && <Button onClick={() => select(idsOf(joints))}>Select the joints</Button>}
      {canWeld && <CommandButton id="weld">Weld together</CommandButton>}
    </Section>
  );
}
