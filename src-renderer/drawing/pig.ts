import { edgesOf } from '../../src-shared/math/polygon.ts';
import { mix, type Vec } from '../../src-shared/math/vec.ts';
import { octagon } from '../../src-shared/model/objects/pig.ts';
import type { PigEntry } from '../../src-shared/model/tuning.ts';
import { spriteImage } from './artwork.ts';
import { dot, isolated, line, paint, shape, traceEllipse, type Canvas } from './pen.ts';
import { drawSprite } from './sprites.ts';
import { THEME } from './theme.ts';

/** The pig is drawn this wide, then scaled. */
const DRAWN_WIDTH = 60;

const PLASTERS = ['M-8 -25L4 -19M-6 -18L2 -26', 'M9 10L21 14M12 17L18 7'];

function traceBody(canvas: Canvas): void {
  const edges = edgesOf(octagon(DRAWN_WIDTH - 2));
  canvas.beginPath();
  canvas.moveTo(...mix(...edges.at(-1)!, 0.5));
  for (const [corner, next] of edges) canvas.arcTo(...corner, ...mix(corner, next, 0.5), 20);
  canvas.closePath();
}

function drawFace(canvas: Canvas, hurt: number): void {
  const { fill, detail, edge } = THEME.pig;
  const { ink } = THEME.stage;
  traceBody(canvas);
  paint(canvas, fill, edge, 2.4);
  shape(canvas, 'M-22 16Q0 32 22 16Q14 27.5 0 27.500Q-14 27.5 -22 16Z', `${detail}70`);
  for (const side of [-1, 1]) {
    isolated(canvas, () => {
      canvas.scale(side, 1);
      shape(canvas, 'M10 -27Q22 -33 29 -27Q30 -18 24 -12Q14 -17 10 -27Z', detail, edge, 2);
      dot(canvas, [19, 7], 4.5, `${detail}90`);
      if (hurt === 2 && side === 1) dot(canvas, [11, -7], 7.5, '#8d6bb0');
      dot(canvas, [11, -7], 3.6, ink);
      dot(canvas, [11 - side, -8.2], 1.2, '#ffffff');
      if (hurt > 0)
        line(
          canvas,
          [
            [6, -16],
            [15, -13],
          ],
          edge,
          1.8,
        );
    });
  }
  traceEllipse(canvas, [0, 5], 11, 8);
  paint(canvas, detail, edge, 2);
  for (const x of [-4, 4]) {
    traceEllipse(canvas, [x, 5], 1.9, 3);
    paint(canvas, edge);
  }
  shape(canvas, hurt > 0 ? 'M-5 21Q0 17 5 21' : 'M-6 18Q0 23 6 18', undefined, edge, 1.8);
}

/** `hurt` is 0, 1 or 2, as for cracks. A PNG has no hurt faces, so it gets one plaster for each stage. */
export function drawPig(canvas: Canvas, pig: PigEntry, scale: Vec, hurt: number): void {
  const image = spriteImage({ group: 'pigs', name: pig.id });
  isolated(canvas, () => {
    const zoom = pig.width / DRAWN_WIDTH;
    canvas.scale(zoom * scale[0], zoom * scale[1]);
    if (image) drawSprite(canvas, image, DRAWN_WIDTH);
    else drawFace(canvas, hurt);
    for (const plaster of PLASTERS.slice(0, image ? hurt : Math.min(1, hurt)))
      shape(canvas, plaster, undefined, '#fff3d6', 5);
  });
}
