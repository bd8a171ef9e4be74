import type { ReactElement } from 'react';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { BuiltInMaterial } from '../../../src-shared/model/built-in-cast.ts';
import { SLING_HEIGHT } from '../../../src-shared/model/objects/slingshot.ts';
import type { Backdrop } from '../../../src-shared/model/scene.ts';
import { DEFAULT_TUNING, type Bird } from '../../../src-shared/model/tuning.ts';
import { withBackdrop } from '../../drawing/artwork.ts';
import { drawBackdrop } from '../../drawing/backdrop.ts';
import { drawMaterial } from '../../drawing/materials.ts';
import { atPose, type Canvas } from '../../drawing/pen.ts';
import { drawPig } from '../../drawing/pig.ts';
import { drawSlingshot } from '../../drawing/slingshot.ts';
import { drawTerrain } from '../../drawing/terrain.ts';
import { Picture } from './Picture.tsx';

const FLOOR = 1080;
const GROUND = 1030;

/** Units in view, at the least. */
const VIEW: Vec = [700, 880];

/** From the middle of its foot. */
const TOWER: [BuiltInMaterial, position: Vec, size: Vec][] = [
  ['stone', [-55, -50], [22, 100]],
  ['stone', [55, -50], [22, 100]],
  ['wood', [0, -110], [160, 20]],
  ['wood', [-42, -160], [18, 80]],
  ['wood', [42, -160], [18, 80]],
  ['wood', [0, -210], [120, 20]],
  ['ice', [0, -240], [40, 40]],
];

function drawCast(canvas: Canvas, width: number, [loaded, ...waiting]: Bird[]): void {
  const at = (position: Vec, draw: () => void): void => atPose(canvas, { position, rotation: 0 }, draw);
  at([width * 0.04 + 150, GROUND - SLING_HEIGHT], () =>
    drawSlingshot(canvas, { loaded, waiting, room: Infinity, pull: [-52, 24] }),
  );
  at([width * 0.96 - 100, GROUND], () => {
    TOWER.forEach(([material, position, size], seed) =>
      at(position, () =>
        drawMaterial(canvas, { type: 'box', size }, DEFAULT_TUNING.materials[material], seed),
      ),
    );
    at([0, -30], () => drawPig(canvas, DEFAULT_TUNING.pigs.medium, [1, 1], 0));
    at([0, -140], () => drawPig(canvas, DEFAULT_TUNING.pigs.small, [1, 1], 0));
  });
}

/** The landscape behind a menu. With `birds`, they face a tower across it. */
export function Scenery({
  backdrop,
  birds = [],
}: {
  backdrop: Backdrop | undefined;
  birds?: Bird[];
}): ReactElement {
  const draw = (canvas: Canvas): void => {
    const zoom = Math.min(canvas.canvas.width / VIEW[0], canvas.canvas.height / VIEW[1]);
    const [width, top] = [canvas.canvas.width / zoom, FLOOR - canvas.canvas.height / zoom];
    canvas.scale(zoom, zoom);
    canvas.translate(0, -top);
    withBackdrop(backdrop, () => {
      drawBackdrop(canvas, { min: [0, top], max: [width, FLOOR] }, [width, FLOOR]);
      const [left, right, bottom] = [-20, width + 20, FLOOR + 20];
      drawTerrain(canvas, [
        [left, GROUND],
        [right, GROUND],
        [right, bottom],
        [left, bottom],
      ]);
      if (birds.length > 0) drawCast(canvas, width, birds.slice(0, 3));
    });
  };
  return <Picture className="scenery" draw={draw} />;
}
