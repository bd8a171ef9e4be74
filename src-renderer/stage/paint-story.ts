import type { Canvas } from '../art/pen.ts';

/** Routes, use spots and rules, over the level in EDIT and in PLAY. */
export function paintStory(_canvas: Canvas): void {}
