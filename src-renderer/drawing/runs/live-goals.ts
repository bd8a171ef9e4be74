import { boundsOf } from '../../../src-shared/math/bounds.ts';
import { add, type Vec } from '../../../src-shared/math/vec.ts';
import type { GoalKind } from '../../../src-shared/model/scene.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
import type { MemberStatus } from '../../../src-shared/sim/goals/progress.ts';
import { hasWrittenGoals } from '../../../src-shared/sim/goals/spec.ts';
import type { BodyView } from '../../../src-shared/sim/run.ts';
import type { StickmanView } from '../../../src-shared/sim/stickman/view.ts';
import type { Drawable } from '../effects/draw-object.ts';
import type { BadgeState } from '../goals/badges.ts';
import {
  BADGE_RADIUS,
  badgePlace,
  drawGoalAreas,
  drawGoalBadges,
  type ShownGoal,
  type ShownMember,
} from '../goals/draw-goals.ts';
import type { Canvas } from '../pen.ts';
import type { PlaySession } from './session.ts';

/** CSS pixels: the least radius of a badge, however far out the view is. */
const LEAST_RADIUS = 9;

/** How long the badge of a member that has gone stays to show whether it counted. */
const LEAVING_SECONDS = 1.2;

/** Units from a stickman's head to his badge. */
const BESIDE_HEAD: Vec = [24, -16];

/** What is protected counts until it is harmed, which is no achievement to show. */
function badgeState(kind: GoalKind, status: MemberStatus): BadgeState {
  if (status !== 'done') return status;
  return kind === 'protect' ? 'open' : 'counted';
}

/** A run's goals at this frame. A level with only the usual goal shows none. */
export function liveGoals(
  session: PlaySession,
  bodies: Map<string, BodyView>,
  stickmen: Map<string, StickmanView>,
): ShownGoal[] {
  if (!hasWrittenGoals(session.run.blueprint.goals)) return [];
  const shownMember = (id: string, state: BadgeState): ShownMember | [] => {
    const [body, man] = [bodies.get(id), stickmen.get(id)];
    const isGone = man ? man.mode === 'gone' : body!.gone !== null;
    const age = session.seconds - toSeconds(session.destroyedAt.get(id) ?? -Infinity);
    const leaving = isGone ? Math.max(0, age / LEAVING_SECONDS) : 0;
    if (leaving >= 1) return [];
    const at = man
      ? add(man.joints.head, BESIDE_HEAD)
      : badgePlace({ ...body!, outline: body!.spec.outline });
    return { id, at, state, leaving };
  };
  return session.run.goals().map(({ spec: { goal: kind, area, needed }, members, done }) => ({
    kind,
    members: members.flatMap(({ id, status }) => shownMember(id, badgeState(kind, status))),
    area,
    done,
    needed,
  }));
}

function badgeRadius(canvas: Canvas): number {
  const { a, b } = canvas.getTransform();
  return Math.max(BADGE_RADIUS, (LEAST_RADIUS * devicePixelRatio) / Math.hypot(a, b));
}

/** The areas behind every object and the badges in front. It is in the world's frame, and no effect acts on it. */
export function goalsDrawable(goals: ShownGoal[]): Drawable {
  return {
    id: '',
    pose: { position: [0, 0], rotation: 0 },
    solid: () => [],
    filled: false,
    extent: () => boundsOf([]),
    draw: (canvas) => drawGoalBadges(canvas, goals, badgeRadius(canvas)),
    drawBehind: (canvas) => drawGoalAreas(canvas, goals),
  };
}
