import { Check, CircleDashed, Clock, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { IDLE_TITLES } from '../../../src-shared/analysis/idle-text.ts';
import type { GameStatus } from '../../../src-shared/analysis/review.ts';

export interface BadgeLook {
  text: string;
  tone: 'good' | 'warning' | 'bad' | 'muted';
  icon: LucideIcon;
}

export const CHECKING: BadgeLook = { text: 'Checking…', tone: 'muted', icon: CircleDashed };

/** A run would be made with stand-ins. */
export const NOT_CHECKED: BadgeLook = { text: 'Cannot be checked', tone: 'bad', icon: TriangleAlert };

export const AT_REST: BadgeLook = { text: 'At rest', tone: 'good', icon: Check };
export const NOT_AT_REST: BadgeLook = { text: 'Not at rest', tone: 'warning', icon: TriangleAlert };

export const PROOF_BADGES: Record<GameStatus, BadgeLook> = {
  valid: { text: 'Winnable', tone: 'good', icon: Check },
  stale: { text: 'Proof is stale', tone: 'warning', icon: Clock },
  failed: { text: 'Proof fails', tone: 'bad', icon: TriangleAlert },
  none: { text: 'Not proved', tone: 'muted', icon: CircleDashed },
  wins_by_itself: { text: IDLE_TITLES.won, tone: 'bad', icon: TriangleAlert },
  loses_by_itself: { text: IDLE_TITLES.lost, tone: 'bad', icon: TriangleAlert },
};

export function Badge({ text, tone, icon: Icon }: BadgeLook): ReactElement {
  return (
    <span className={`badge ${tone}`}>
      <Icon aria-hidden />
      {text}
    </span>
  );
}
