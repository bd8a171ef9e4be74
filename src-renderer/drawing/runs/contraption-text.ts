import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { objectLabel } from '../../../src-shared/model/naming.ts';
import { isJoint } from '../../../src-shared/model/objects/joint.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import type { BrokenBy, RunEvent } from '../../../src-shared/sim/events.ts';

export const BREAK_WORDS: Record<BrokenBy, string> = {
  load: 'snapped under its load',
  cut: 'was cut',
  rule: 'was cut by a rule',
  end: 'went with what it held',
};

/** Says what happened to a joint, a motor, a mover or a zone. Null for any other event. */
export function contraptionText(event: RunEvent, { scene, ...catalogue }: Level): string | null {
  if (event.type !== 'joint_broken' && event.type !== 'switched') return null;
  const object = hierarchyOf(scene.objects).byId.get(event.id);
  const name = object ? objectLabel(object, catalogue) : event.id;
  if (event.type === 'joint_broken') return `${name} ${BREAK_WORDS[event.by]}`;
  const subject = isJoint(object) ? `The motor of ${name}` : name;
  return `${subject} ${!event.on ? 'is off' : event.sign < 0 ? 'is on, in reverse' : 'is on'}`;
}
