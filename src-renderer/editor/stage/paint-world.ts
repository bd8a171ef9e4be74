import type { Level } from '../../../src-shared/model/scene.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { contributions, type Overlay, type StageAnimation } from '../features.ts';
import { paintStill } from './still-picture.ts';

export function currentAnimation(): StageAnimation | undefined {
  return contributions('animation')
    .map((animation) => animation())
    .find(Boolean);
}

export function paintOverlays(canvas: Canvas, level: Level, layer: Overlay['layer']): void {
  for (const overlay of contributions('overlays').flat())
    if (overlay.layer === layer) overlay.paint(canvas, level);
}

export function paintWorld(canvas: Canvas, level: Level): void {
  paintOverlays(canvas, level, 'under_level');
  (currentAnimation()?.paint ?? paintStill)(canvas, level);
}
