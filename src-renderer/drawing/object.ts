import type { Outline } from '../../src-shared/math/outline.ts';
import { seedFromText } from '../../src-shared/math/random.ts';
import type { Figure } from '../../src-shared/model/geometry.ts';
import { findAsset, type Assets, type SceneObject } from '../../src-shared/model/scene.ts';
import { cracksAt } from '../../src-shared/sim/impact/damage.ts';
import { drawArea } from './area.ts';
import { drawCracks } from './materials.ts';
import { atPose, type Canvas } from './pen.ts';
import { drawPig } from './pig.ts';
import { drawPlaceholder, drawProp } from './prop.ts';
import { drawSlingshot } from './slingshot.ts';
import { drawStandingStickman } from './stickman.ts';
import { drawTerrain } from './terrain.ts';

/** Draws any object in its own frame. `outline` is its figure's; `health` runs from 1 down to 0. */
export function drawObject(
  canvas: Canvas,
  object: SceneObject,
  outline: Outline,
  assets: Assets,
  health = 1,
): void {
  switch (object.type) {
    case 'terrain':
      return drawTerrain(canvas, outline.type === 'polygon' ? outline.points : []);
    case 'prop': {
      const asset = findAsset(assets, object.asset_id);
      if (!asset) return drawPlaceholder(canvas, outline);
      const seed = seedFromText(object.stage_object_id);
      drawProp(canvas, object, asset, outline, seed);
      return drawCracks(canvas, outline, cracksAt(health), seed);
    }
    case 'pig':
      return drawPig(canvas, object, cracksAt(health));
    case 'slingshot': {
      const [loaded, ...waiting] = object.birds;
      return drawSlingshot(canvas, { loaded, waiting, room: object.position[0], pull: [0, 0] });
    }
    case 'stickman':
      return drawStandingStickman(canvas, object);
    case 'area':
      return drawArea(canvas, outline);
    case 'group':
      return;
    case 'placeholder':
      return drawPlaceholder(canvas, outline);
  }
}

/** Draws it where its figure is. */
export function drawPlaced(canvas: Canvas, object: SceneObject, figure: Figure, assets: Assets): void {
  atPose(canvas, figure, () => drawObject(canvas, object, figure.outline, assets));
}
