import type { Bounds } from '../../src-shared/math/bounds.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import type { Look } from '../../src-shared/model/scene.ts';
import { backdropImage, currentLook } from './artwork.ts';
import { paintDusk } from './looks/dusk.ts';
import { paintFrost } from './looks/frost.ts';
import { paintMeadow } from './looks/meadow.ts';
import type { Painter } from './looks/scenery.ts';
import type { Canvas } from './pen.ts';
import { drawImageBackdrop } from './sprites.ts';

const PAINTERS: Record<Look, Painter> = { meadow: paintMeadow, frost: paintFrost, dusk: paintDusk };

/** Draws the sky and distant scenery in view. The procedural look shows through a transparent image. */
export function drawBackdrop(canvas: Canvas, view: Bounds, worldSize: Vec): void {
  PAINTERS[currentLook()](canvas, view, worldSize);
  const image = backdropImage();
  if (image) drawImageBackdrop(canvas, image, view, worldSize);
}
