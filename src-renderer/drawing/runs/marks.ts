import { goalLabel } from '../../../src-shared/model/goals.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import type { RunEvent } from '../../../src-shared/sim/events.ts';
import { contraptionText } from './contraption-text.ts';

export type MarkKind = 'shot' | 'hit' | 'break' | 'rule' | 'goal' | 'contraption' | 'end';

/** An event marked on the timeline. */
export interface Mark {
  tick: number;
  kind: MarkKind;
  label: string;
}

/** The least speed of a marked hit, in units per second. Softer hits would fill the timeline. */
const MARKED_SPEED = 300;

/** Marks of one kind that are closer than this are merged. */
const SAME_MARK_TICKS = 12;

/** Beyond this the oldest hits go, and then the oldest of anything. */
export const MAX_MARKS = 300;

function markOf(event: RunEvent, level: Level): Omit<Mark, 'tick'> | null {
  if (event.type === 'launched') return { kind: 'shot', label: 'Shot' };
  if (event.type === 'ordered') return { kind: 'shot', label: 'Order' };
  if (event.type === 'hit' && event.speed >= MARKED_SPEED) return { kind: 'hit', label: 'Hit' };
  if (event.type === 'exploded') return { kind: 'break', label: 'Blast' };
  if (event.type === 'goal_progress')
    return { kind: 'goal', label: `${goalLabel(event.goal)}: ${event.done} of ${event.needed}` };
  if (event.type === 'destroyed' && event.by === 'collected') return null;
  if (event.type === 'destroyed') return { kind: 'break', label: 'Destroyed' };
  if (event.type === 'rule_fired') return { kind: 'rule', label: `Rule ${event.rule + 1}` };
  if (event.type === 'won' || event.type === 'lost')
    return { kind: 'end', label: event.type === 'won' ? 'Won' : 'Lost' };
  // A joint that goes with one of its ends is already marked by that end's destruction.
  const label = event.type === 'joint_broken' && event.by === 'end' ? null : contraptionText(event, level);
  return label === null ? null : { kind: 'contraption', label };
}

/** Returns the same list when the events add nothing. */
export function withMarks(marks: Mark[], events: RunEvent[], level: Level): Mark[] {
  let all = marks;
  for (const event of events) {
    const mark = markOf(event, level);
    const last = mark && all.findLast(({ kind }) => kind === mark.kind);
    if (!mark || (last && event.tick - last.tick < SAME_MARK_TICKS)) continue;
    all = [...all, { ...mark, tick: event.tick }];
    if (all.length > MAX_MARKS)
      all.splice(
        Math.max(
          0,
          all.findIndex(({ kind }) => kind === 'hit'),
        ),
        1,
      );
  }
  return all;
}
