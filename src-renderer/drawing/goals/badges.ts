import type { Vec } from '../../../src-shared/math/vec.ts';
import type { GoalKind } from '../../../src-shared/model/scene.ts';
import { isolated, shape, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';

export type BadgeState = 'open' | 'counted' | 'lost';

/** SVG paths about the origin, which fit the view box `-12 -12 24 24`. The plate is filled, and the symbol is a line. */
export interface BadgeArt {
  plate: string;
  symbol: string;
  colour: string;
}

/** Each kind has a plate and a symbol of its own, so that none is told apart by colour alone. */
const KINDS: Record<GoalKind, Omit<BadgeArt, 'colour'>> = {
  destroy: {
    plate: 'M-10 0a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z',
    symbol: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0M0 -6.5V-3M0 6.5V3M-6.5 0H-3M6.5 0H3',
  },
  deliver: {
    plate:
      'M-6.5 -9.5H6.5Q9.5 -9.5 9.5 -6.5V6.5Q9.5 9.5 6.5 9.5H-6.5Q-9.5 9.5 -9.5 6.5V-6.5Q-9.5 -9.5 -6.5 -9.5Z',
    symbol: 'M0 -5.5V1.5M-3.2 -1.5L0 1.7L3.2 -1.5M-5 5.2H5',
  },
  collect: {
    plate: 'M0 -11L11 0L0 11L-11 0Z',
    symbol: 'M0 -5Q0.4 -0.4 5 0Q0.4 0.4 0 5Q-0.4 0.4 -5 0Q-0.4 -0.4 0 -5Z',
  },
  protect: {
    plate: 'M0 -10.5Q4 -8 9.5 -7.5V0Q9.5 7 0 11Q-9.5 7 -9.5 0V-7.5Q-4 -8 0 -10.5Z',
    symbol: 'M0 4.6L-3.9 0.4A2.5 2.5 0 0 1 0 -2.6A2.5 2.5 0 0 1 3.9 0.4Z',
  },
};

const SYMBOLS = { counted: 'M-4.3 0.3L-1.3 3.4L4.3 -3.2', lost: 'M-3.5 -3.5L3.5 3.5M3.5 -3.5L-3.5 3.5' };

/** In the view box's units. */
export const BADGE_LINE = 2;

const VIEW_RADIUS = 12;

/** A badge that counts or is lost keeps its plate, and shows a tick or a cross. */
export function badgeArt(kind: GoalKind, state: BadgeState = 'open'): BadgeArt {
  if (state === 'open') return { ...KINDS[kind], colour: THEME.goals[kind] };
  return { plate: KINDS[kind].plate, symbol: SYMBOLS[state], colour: THEME.goals[state] };
}

export function drawGoalBadge(
  canvas: Canvas,
  kind: GoalKind,
  state: BadgeState,
  at: Vec,
  radius: number,
): void {
  const { plate, symbol, colour } = badgeArt(kind, state);
  isolated(canvas, () => {
    canvas.translate(...at);
    canvas.scale(radius / VIEW_RADIUS, radius / VIEW_RADIUS);
    shape(canvas, plate, colour, THEME.goals.symbol, BADGE_LINE);
    shape(canvas, symbol, undefined, THEME.goals.symbol, BADGE_LINE);
  });
}
