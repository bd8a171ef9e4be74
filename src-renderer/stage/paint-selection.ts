import { toWorld } from '../../src-shared/math/pose.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { atPose, dot, line, paint, type Canvas } from '../art/pen.ts';
import { THEME } from '../art/theme.ts';
import { pixels } from '../state/camera.ts';
import { useEditor, useFeedback } from '../state/editor.ts';
import { placedFigure } from '../state/figures.ts';
import { previewWobbles, wobbled } from '../state/wobble-preview.ts';
import { selectedObjects } from '../state/workspace.ts';
import { FRAME_MARGIN, handlesOf } from '../tools/handles.ts';
import { canReshape, frameOf, type Frame } from '../tools/transform.ts';
import { drawOutline } from './marks.ts';

const { selection: BLUE } = THEME.stage;

function drawHandles(canvas: Canvas, frame: Frame): void {
  const [width, height] = [
    frame.size[0] + pixels(FRAME_MARGIN * 2),
    frame.size[1] + pixels(FRAME_MARGIN * 2),
  ];
  atPose(canvas, frame, () => {
    canvas.beginPath();
    canvas.rect(-width / 2, -height / 2, width, height);
    paint(canvas, undefined, `${BLUE}99`, pixels(1));
  });
  for (const handle of handlesOf(frame).toReversed()) {
    if (handle.kind === 'rotate') {
      line(canvas, [toWorld(frame, [0, -height / 2]), handle.point], `${BLUE}99`, pixels(1));
      dot(canvas, handle.point, pixels(4.5), '#ffffff', BLUE, pixels(1.5));
      continue;
    }
    atPose(canvas, { position: handle.point, rotation: frame.rotation }, () => {
      canvas.beginPath();
      canvas.roundRect(pixels(-3), pixels(-3), pixels(6), pixels(6), pixels(1));
      paint(canvas, '#ffffff', BLUE, pixels(1.25));
    });
  }
}

/** Outlines follow the artwork through a wobble. The handles stay with the body. */
export function paintSelection(canvas: Canvas, { scene, assets }: Level): void {
  const { hovered, marquee } = useFeedback.getState();
  const under =
    hovered === null ? undefined : scene.objects.find((object) => object.stage_object_id === hovered);
  const selected = selectedObjects();
  if (under && !selected.includes(under)) drawOutline(canvas, placedFigure(under, assets), `${BLUE}88`, 1.5);
  for (const object of selected) {
    const figure = placedFigure(object, assets);
    drawOutline(
      canvas,
      { ...figure, ...wobbled(figure, previewWobbles.sample(object.stage_object_id)) },
      BLUE,
      2,
    );
  }
  if (!marquee && useEditor.getState().tool === 'select' && selected.some(canReshape))
    drawHandles(canvas, frameOf(selected, assets));
}
