import { centreOf, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { nearestOnOutline } from '../../../src-shared/math/outline.ts';
import { toLocal, toWorld } from '../../../src-shared/math/pose.ts';
import { add, distance, mix, type Vec } from '../../../src-shared/math/vec.ts';
import { worldBounds } from '../../../src-shared/model/geometry.ts';
import type { PlacedShape } from '../../../src-shared/model/objects/definition.ts';
import type { GoalKind } from '../../../src-shared/model/scene.ts';
import { dot, isolated, line, paint, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';
import { drawGoalBadge, type BadgeState } from './badges.ts';

export interface ShownMember {
  id: string;
  /** Where its badge goes. */
  at: Vec;
  state: BadgeState;
  /** From 0 to 1, while the badge of a member that has gone rises and fades. */
  leaving?: number;
}

/** What is drawn of one goal. */
export interface ShownGoal {
  kind: GoalKind;
  members: ShownMember[];
  /** Where to deliver. */
  area: Bounds | null;
  done: number;
  needed: number;
}

/** A badge's radius in units, where the view is close enough for that to be seen. */
export const BADGE_RADIUS = 15;

/** Units by which a badge stands off a round shape, so that it does not hide a small one. */
const STAND_OFF = 9;

/** With more to deliver than this, an area's sign has a bar in place of a dot for each. */
const MOST_DOTS = 8;

/** Units. */
const AREA = { rounding: 10, line: 3, dashes: [14, 10] };

/** Beside the point of a shape that is nearest to the top right of its box. It moves smoothly as the shape turns. */
export function badgePlace(shape: PlacedShape): Vec {
  const { min, max } = worldBounds(shape);
  const corner: Vec = [max[0], min[1]];
  const nearest = toWorld(shape, nearestOnOutline(shape.outline, toLocal(shape, corner)));
  return mix(nearest, corner, STAND_OFF / Math.max(STAND_OFF, distance(nearest, corner)));
}

type Delivery = Pick<ShownGoal, 'done' | 'needed'> & { area: Bounds };

/** Goals that share an area are counted together in it. */
function deliveries(goals: ShownGoal[]): Delivery[] {
  const byPlace = new Map<string, Delivery>();
  for (const { area, done, needed } of goals) {
    if (!area) continue;
    const key = JSON.stringify(area);
    const before = byPlace.get(key) ?? { done: 0, needed: 0 };
    byPlace.set(key, { area, done: before.done + Math.min(done, needed), needed: before.needed + needed });
  }
  return [...byPlace.values()];
}

const isFull = ({ done, needed }: Delivery): boolean => needed > 0 && done >= needed;

function drawArea(canvas: Canvas, delivery: Delivery): void {
  const { area, done, needed } = delivery;
  const [width, height] = sizeOf(area);
  const colour = isFull(delivery) ? THEME.goals.counted : THEME.goals.deliver;
  const trace = (): void => {
    canvas.beginPath();
    canvas.roundRect(...area.min, width, height, Math.min(AREA.rounding, width / 2, height / 2));
  };
  isolated(canvas, () => {
    trace();
    paint(canvas, '#ffffff38');
    paint(canvas, `${colour}1a`);
    isolated(canvas, () => {
      canvas.clip();
      const filled = (height * done) / Math.max(1, needed);
      canvas.fillStyle = `${THEME.goals.counted}47`;
      canvas.fillRect(area.min[0], area.max[1] - filled, width, filled);
    });
    if (!isFull(delivery)) canvas.setLineDash(AREA.dashes);
    paint(canvas, undefined, '#ffffffb3', AREA.line * 2);
    paint(canvas, undefined, colour, AREA.line);
  });
}

/** On the area's top edge: the badge that its members carry, and how many of them are in it. */
function drawSign(canvas: Canvas, delivery: Delivery, radius: number): void {
  const { area, done, needed } = delivery;
  const step = radius * 0.95;
  const length = Math.min(Math.max(1, needed), MOST_DOTS) * step;
  const width = radius * 2.8 + length;
  const [left, y] = [centreOf(area)[0] - width / 2, area.min[1]];
  const first = left + radius * 2.35;
  canvas.beginPath();
  canvas.roundRect(left + radius, y - radius * 0.7, width - radius, radius * 1.4, radius * 0.7);
  paint(canvas, `${THEME.stage.ink}cc`);
  const [empty, filled] = ['#ffffff4d', THEME.contraptions.running];
  if (needed > MOST_DOTS) {
    const bar = (share: number, colour: string): void =>
      line(
        canvas,
        [0, share].map((part): Vec => [first + step / 2 + part * (length - step), y]),
        colour,
        step * 0.6,
      );
    bar(1, empty);
    if (done > 0) bar(done / needed, filled);
  } else {
    for (let place = 0; place < needed; place++)
      dot(
        canvas,
        [first + (place + 0.5) * step, y],
        step * (place < done ? 0.38 : 0.26),
        place < done ? filled : empty,
      );
  }
  drawGoalBadge(canvas, 'deliver', isFull(delivery) ? 'counted' : 'open', [left + radius, y], radius * 1.15);
}

/** Call it before drawing the objects, which stand in front of the areas. */
export function drawGoalAreas(canvas: Canvas, goals: ShownGoal[]): void {
  for (const delivery of deliveries(goals)) drawArea(canvas, delivery);
}

/** The areas' signs and the members' badges. A member of several goals has its badges side by side. */
export function drawGoalBadges(canvas: Canvas, goals: ShownGoal[], radius = BADGE_RADIUS): void {
  for (const delivery of deliveries(goals)) drawSign(canvas, delivery, radius);
  const carried = new Map<string, number>();
  for (const { kind, members } of goals) {
    for (const { id, at, state, leaving = 0 } of members) {
      const place = carried.get(id) ?? 0;
      carried.set(id, place + 1);
      isolated(canvas, () => {
        canvas.globalAlpha *= Math.min(1, 3 * (1 - leaving));
        drawGoalBadge(canvas, kind, state, add(at, [place * 1.7 * radius, -leaving * 2 * radius]), radius);
      });
    }
  }
}
