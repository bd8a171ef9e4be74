import { hierarchyOf } from '../../model/groups.ts';
import { objectLabel } from '../../model/naming.ts';
import type { Level } from '../../model/scene.ts';
import type { ActionFailure } from '../events.ts';

const TEXTS: Record<ActionFailure['reason'], string> = {
  blocked: 'Something is in the way.',
  too_steep: 'The slope is too steep.',
  no_headway: 'He gets no nearer.',
  too_far: 'It is too far to jump.',
  missed: 'The jump missed.',
  out_of_reach: 'The spot is out of reach.',
  no_spot: 'The spot is not there.',
  no_room: 'There is no room to stand up.',
  gone: 'He is no longer in the level.',
  replaced: 'He was given another order.',
  queue_full: 'His queue is full.',
};

export function failureText({ reason, by }: ActionFailure, { scene, ...catalogue }: Level): string {
  const obstacle = reason === 'blocked' && hierarchyOf(scene.objects).byId.get(by ?? '');
  return obstacle ? `${objectLabel(obstacle, catalogue)} is in the way.` : TEXTS[reason];
}
