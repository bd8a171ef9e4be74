import { toLocal, toWorld } from '../../../src-shared/math/pose.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { LevelView } from '../../../src-shared/model/objects/definition.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { THEME } from '../../drawing/theme.ts';
import { memoLast } from '../memo.ts';
import { pixels } from '../stage/camera.ts';
import { nearestHandle, type Handle, type HandleLook } from './handle.ts';
import { canResize, canRotate, frameOf, type Frame } from './transform.ts';

/** A resize handle's `side` is -1, 0 or 1 on each of the frame's axes. */
export type FrameHandle = Handle & ({ kind: 'resize'; side: Vec } | { kind: 'rotate' });

/** The frame's margin in pixels, so that a thin post can still be grabbed between its handles. */
export const FRAME_MARGIN = 6;
const GRAB_RADIUS = 8;
const ROTATE_REACH = 28;

const BLUE = THEME.stage.selection;
export const SQUARE_HANDLE: HandleLook = {
  shape: 'square',
  radius: 3,
  cornerRadius: 1,
  fill: '#ffffff',
  stroke: BLUE,
  strokeWidth: 1.25,
};
const ROTATE_HANDLE: HandleLook = {
  shape: 'circle',
  radius: 4.5,
  fill: '#ffffff',
  stroke: BLUE,
  strokeWidth: 1.5,
  stem: { length: ROTATE_REACH, colour: `${BLUE}99`, width: 1 },
};

const SIDES: Vec[] = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];

/** A frame, and which handles it has. */
export interface Grip extends Frame {
  resizes: boolean;
  rotates: boolean;
}

/** The selection's frame and handles, or null if it has nothing with a shape. */
export const gripOf = memoLast((objects: SceneObject[], level: LevelView): Grip | null => {
  const shapes = objects.filter((object) => !isGroup(object));
  if (shapes.length === 0) return null;
  return { ...frameOf(shapes, level), resizes: shapes.some(canResize), rotates: shapes.some(canRotate) };
});

export function handlesOf(frame: Grip): FrameHandle[] {
  const [reachX, reachY] = frame.size.map((length) => length / 2 + pixels(FRAME_MARGIN)) as Vec;
  const at = (local: Vec, look: HandleLook): Handle => ({
    point: toWorld(frame, local),
    rotation: frame.rotation,
    look,
    reach: GRAB_RADIUS,
  });
  return [
    ...(frame.rotates
      ? [{ kind: 'rotate', ...at([0, -reachY - pixels(ROTATE_REACH)], ROTATE_HANDLE) } as const]
      : []),
    ...(frame.resizes ? SIDES : []).map((side): FrameHandle => ({
      kind: 'resize',
      side,
      ...at([side[0] * reachX, side[1] * reachY], SQUARE_HANDLE),
    })),
  ];
}

export function handleAt(frame: Grip, point: Vec): FrameHandle | undefined {
  const [x, y] = toLocal(frame, point);
  if (Math.abs(x) <= frame.size[0] / 2 && Math.abs(y) <= frame.size[1] / 2) return undefined;
  return nearestHandle(handlesOf(frame), point);
}

const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

export function cursorFor(handle: FrameHandle, frame: Frame): string {
  if (handle.kind === 'rotate') return 'grab';
  const degrees = (Math.atan2(handle.side[1], handle.side[0]) * 180) / Math.PI + frame.rotation;
  return RESIZE_CURSORS.at(Math.round(degrees / 45) % RESIZE_CURSORS.length)!;
}
