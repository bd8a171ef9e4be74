// Runs in the browser: draws frames of a run side by side with the editor's own art.
import { drawBird } from '../../src-renderer/drawing/bird.ts';
import { drawObject } from '../../src-renderer/drawing/objects/index.ts';
import { atPose, isolated } from '../../src-renderer/drawing/pen.ts';
import { appearanceOf } from '../../src-renderer/drawing/runs/stickman-appearance.ts';
import { drawStickman } from '../../src-renderer/drawing/stickman.ts';
import { THEME } from '../../src-renderer/drawing/theme.ts';
import type { Pose } from '../../src-shared/math/pose.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import { shapeOf, viewOfAssets } from '../../src-shared/model/geometry.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { DEFAULT_TUNING } from '../../src-shared/model/tuning.ts';
import type { StickmanView } from '../../src-shared/sim/stickman/view.ts';

export interface Strip {
  title: string;
  level: Level;
  frames: { tick: number; centre: Vec; stickman: StickmanView; poses: Record<string, Pose> }[];
}

const [CELL_WIDTH, CELL_HEIGHT, TITLE_HEIGHT, ZOOM] = [130, 165, 24, 0.68];

function draw(strips: Strip[]) {
  const element = document.body.appendChild(document.createElement('canvas'));
  element.width = CELL_WIDTH * Math.max(...strips.map(({ frames }) => frames.length));
  element.height = (CELL_HEIGHT + TITLE_HEIGHT) * strips.length;
  const canvas = element.getContext('2d')!;
  canvas.fillStyle = '#ffffff';
  canvas.fillRect(0, 0, element.width, element.height);
  strips.forEach(({ title, level: { scene, assets }, frames }, row) => {
    const top = row * (CELL_HEIGHT + TITLE_HEIGHT) + TITLE_HEIGHT;
    canvas.fillStyle = THEME.stage.ink;
    canvas.font = '600 13px sans-serif';
    canvas.fillText(title, 4, top - 7);
    frames.forEach(({ tick, centre, stickman, poses }, column) =>
      isolated(canvas, () => {
        canvas.beginPath();
        canvas.rect(column * CELL_WIDTH, top, CELL_WIDTH - 2, CELL_HEIGHT);
        canvas.clip();
        canvas.fillStyle = THEME.stage.sky_bottom;
        canvas.fill();
        canvas.translate((column + 0.5) * CELL_WIDTH, top + CELL_HEIGHT / 2);
        canvas.scale(ZOOM, ZOOM);
        canvas.translate(-centre[0], -centre[1]);
        for (const object of scene.objects) {
          const pose = poses[object.stage_object_id];
          if (pose)
            atPose(canvas, pose, () =>
              drawObject(canvas, object, shapeOf(object, viewOfAssets(assets)).outline, {
                scene,
                assets,
                tuning: {},
              }),
            );
        }
        drawStickman(canvas, appearanceOf(stickman, tick));
        if (poses['bird#1'])
          atPose(canvas, poses['bird#1'], () => drawBird(canvas, DEFAULT_TUNING.birds.red, 20));
      }),
    );
  });
}

Object.assign(globalThis, { draw });
