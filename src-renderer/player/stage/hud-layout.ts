import { shiftBounds, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import type { Insets } from './framing.ts';
import type { Match } from './match.ts';

/** Pixels between the HUD and the level, which cover the buttons' shadows. */
const GAP = 6;

const partOf = (stage: HTMLElement, selector: string): HTMLElement | null => stage.querySelector(selector);

/** What the HUD always covers. Tips and buttons that come and go are left out, so that the view does not move with them. */
export function insetsOf(stage: HTMLElement): Insets {
  const [hud, orders] = [partOf(stage, '.hud'), partOf(stage, '.order-bar')];
  const { top, bottom } = stage.getBoundingClientRect();
  return {
    top: hud ? Math.round(hud.getBoundingClientRect().bottom - top) + GAP : 0,
    bottom: orders ? Math.round(bottom - orders.getBoundingClientRect().top) + GAP : 0,
  };
}

function onScreen(point: Vec, view: Bounds, screen: Vec): Vec {
  return times(subtract(point, view.min), screen[0] / sizeOf(view)[0]);
}

function overlapArea(a: Bounds, b: Bounds): number {
  const along = (axis: 0 | 1): number =>
    Math.max(0, Math.min(a.max[axis], b.max[axis]) - Math.max(a.min[axis], b.min[axis]));
  return along(0) * along(1);
}

/** The first corner in which the tips cover least of the launcher, in the view for aiming. */
function cornerForTips(tips: HTMLElement, launcher: Bounds, { top, bottom }: Insets, screen: Vec): string {
  const width = Math.max(0, ...[...tips.children].map((tip) => (tip as HTMLElement).offsetWidth));
  const size: Vec = [width + tips.offsetLeft, tips.offsetHeight + 2 * GAP];
  const [right, low] = [screen[0] - size[0], screen[1] - bottom - size[1]];
  const corners: [string, Vec][] = [
    ['top left', [0, top]],
    ['bottom left', [0, low]],
    ['top right', [right, top]],
    ['bottom right', [right, low]],
  ];
  const covered = (at: Vec): number => overlapArea(shiftBounds({ min: [0, 0], max: size }, at), launcher);
  return corners.reduce((best, corner) => (covered(corner[1]) < covered(best[1]) ? corner : best))[0];
}

/** Tells the style sheet where the launcher is, so that page elements can point at it and keep off it. */
export function markLauncher(stage: HTMLElement, { session, view, camera }: Match, screen: Vec): void {
  const { launcher, overview, insets } = camera;
  stage.style.setProperty('--hud-bottom', `${insets.bottom}px`);
  if (!launcher) return;
  const tips = partOf(stage, '.tips');
  const shown = {
    min: onScreen(launcher.min, overview, screen),
    max: onScreen(launcher.max, overview, screen),
  };
  const corner = tips ? cornerForTips(tips, shown, insets, screen) : '';
  if (stage.dataset['tips'] !== corner) stage.dataset['tips'] = corner;
  const [x, y] = onScreen(session.run.blueprint.sling!.position, view, screen);
  stage.style.setProperty('--sling-x', `${Math.round(x)}px`);
  stage.style.setProperty('--sling-y', `${Math.round(y)}px`);
}
