import type { ReactElement } from 'react';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { BuiltInMaterial } from '../../../src-shared/model/built-in-cast.ts';
import { pigEntryOf } from '../../../src-shared/model/objects/pig.ts';
import { SLING_HEIGHT } from '../../../src-shared/model/objects/slingshot.ts';
import type { Backdrop, PigSize } from '../../../src-shared/model/scene.ts';
import { withBackdrop } from '../../drawing/artwork.ts';
import { drawBackdrop } from '../../drawing/backdrop.ts';
import { drawMaterial } from '../../drawing/materials.ts';
import { atPose, type Canvas } from '../../drawing/pen.ts';
import { drawSlingshot } from '../../drawing/slingshot.ts';
import { drawTerrain } from '../../drawing/terrain.ts';
import { materialsIn, pigsIn } from '../progress/cast.ts';
import { birdsIn, type Stop } from '../progress/course.ts';
import { drawFigure } from './draw-figure.ts';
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

/** The pigs in the tower: the kind that each room was made for, its middle and its size. */
const ROOMS: [PigSize, position: Vec, size: Vec][] = [
  ['medium', [0, -40], [60, 80]],
  ['small', [0, -150], [40, 60]],
];

/** A material or a pig that the game does not use gives way to one that it does. */
function drawTower(canvas: Canvas, stops: Stop[]): void {
  const [materials, pigs] = [materialsIn(stops), pigsIn(stops)];
  const parts = [...new Set(TOWER.map(([material]) => material))];
  if (materials.length > 0) {
    TOWER.forEach(([wanted, position, size], seed) => {
      const material =
        materials.find(({ id }) => id === wanted) ?? materials[parts.indexOf(wanted) % materials.length]!;
      atPose(canvas, { position, rotation: 0 }, () =>
        drawMaterial(canvas, { type: 'box', size }, material, seed),
      );
    });
  }
  const kinds = new Map(pigs.map((pig) => [pigEntryOf(pig.object, pig.level.tuning).id, pig]));
  ROOMS.slice(0, materials.length > 0 ? undefined : 1).forEach(([wanted, position, size], room) => {
    const pig = kinds.get(wanted) ?? [...kinds.values()][room % kinds.size];
    if (pig) atPose(canvas, { position, rotation: 0 }, () => drawFigure(canvas, pig, size, 'floor'));
  });
}

function drawCast(canvas: Canvas, width: number, stops: Stop[]): void {
  const [loaded, ...waiting] = birdsIn(stops).slice(0, 3);
  if (!loaded) return;
  const at = (position: Vec, draw: () => void): void => atPose(canvas, { position, rotation: 0 }, draw);
  at([width * 0.04 + 150, GROUND - SLING_HEIGHT], () =>
    drawSlingshot(canvas, { loaded, waiting, room: Infinity, pull: [-52, 24] }),
  );
  at([width * 0.96 - 100, GROUND], () => drawTower(canvas, stops));
}

/** The landscape behind a menu. With `stops`, the birds of those levels face a tower across it. */
export function Scenery({
  backdrop,
  stops = [],
}: {
  backdrop: Backdrop | undefined;
  stops?: Stop[];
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
      drawCast(canvas, width, stops);
    });
  };
  return <Picture className="scenery" draw={draw} />;
}
