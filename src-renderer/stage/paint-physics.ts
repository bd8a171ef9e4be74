import type { Canvas } from '../art/pen.ts';

/** What the physics sees and foresees, over the level in EDIT and in PLAY. */
export function paintPhysics(_canvas: Canvas): void {}
