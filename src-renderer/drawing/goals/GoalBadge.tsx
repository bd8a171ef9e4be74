import type { ReactElement } from 'react';
import type { GoalKind } from '../../../src-shared/model/scene.ts';
import { THEME } from '../theme.ts';
import { BADGE_LINE, badgeArt, type BadgeState } from './badges.ts';

/** The badge that a goal's members carry, for use beside text. It is as large as a line of that text. */
export function GoalBadge({ kind, state }: { kind: GoalKind; state?: BadgeState }): ReactElement {
  const { plate, symbol, colour } = badgeArt(kind, state);
  return (
    <svg className="goal-badge" viewBox="-12 -12 24 24" width="1.5em" height="1.5em" aria-hidden>
      <g stroke={THEME.goals.symbol} strokeLinecap="round" strokeLinejoin="round">
        <path d={plate} fill={colour} strokeWidth={BADGE_LINE / 2} />
        <path d={symbol} fill="none" strokeWidth={BADGE_LINE} />
      </g>
    </svg>
  );
}
