import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { pixels } from '../stage/camera.ts';
import type { Pointer } from './pointer.ts';

/** Lengths are in pixels, so that a handle is the same size at any zoom. */
export interface HandleLook {
  shape: 'circle' | 'square';
  /** Of a square, half its side. */
  radius: number;
  cornerRadius?: number;
  fill: string;
  stroke: string;
  strokeWidth: number;
  /** A line down from its middle. */
  stem?: { length: number; colour: string; width: number };
  text?: string;
}

/** A point that a designer can grab. The stage makes a Konva node of it, and tools find it with no canvas. */
export interface Handle {
  point: Vec;
  /** Degrees. */
  rotation?: number;
  look: HandleLook;
  /** Pixels from its point within which it is grabbed. */
  reach: number;
}

export interface ObjectHandle extends Handle {
  /** The undo step's label, and what changes when the handle is moved by so much. Without it, it is only shown. */
  drag?: { label: string; moved(shift: Vec, pointer: Pointer): SceneObject | SceneObject[] };
  /** What a press that does not move does. Only for a handle that can be dragged. */
  click?(pointer: Pointer): void;
}

export function isWithinReach({ point, reach }: Handle, pointer: Vec): boolean {
  return distance(point, pointer) <= pixels(reach);
}

/** Of those within reach. */
export function nearestHandle<Kind extends Handle>(handles: Kind[], pointer: Vec): Kind | undefined {
  return handles
    .filter((handle) => isWithinReach(handle, pointer))
    .sort((a, b) => distance(a.point, pointer) - distance(b.point, pointer))[0];
}
