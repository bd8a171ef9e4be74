import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import type { Bird } from '../../../src-shared/model/tuning.ts';
import { drawBird } from '../../drawing/bird.ts';
import { onImageLoaded } from '../../drawing/images.ts';
import { drawLevelPicture } from '../../drawing/level-picture.ts';
import { paintOrder } from '../../drawing/objects/index.ts';
import { atPose, isolated, type Canvas } from '../../drawing/pen.ts';
import { onPixelRatioChanged } from '../../drawing/pixel-ratio.ts';
import type { Figure } from '../progress/cast.ts';
import type { Stop } from '../progress/course.ts';
import { drawFigure } from './draw-figure.ts';
import { fitCanvas } from './fit-canvas.ts';

/** A canvas that draws while it is visible, at its on-screen size. Give it a `key` if its content can change. */
export function Picture({
  className,
  draw,
}: {
  className: string;
  draw: (canvas: Canvas) => void;
}): ReactElement {
  const element = useRef<HTMLCanvasElement>(null);
  const redraw = useEffectEvent((target: HTMLCanvasElement) => {
    const canvas = target.getContext('2d')!;
    if (!fitCanvas(target, [target.clientWidth, target.clientHeight]))
      canvas.clearRect(0, 0, target.width, target.height);
    if (target.width > 0 && target.height > 0) isolated(canvas, () => draw(canvas));
  });
  useEffect(() => {
    const target = element.current!;
    const resizing = new ResizeObserver(() => redraw(target));
    let inSight = false;
    const watching = new IntersectionObserver((entries) => {
      inSight = entries.at(-1)!.isIntersecting;
      if (inSight) resizing.observe(target);
      else resizing.unobserve(target);
    });
    watching.observe(target);
    const stops = [onImageLoaded, onPixelRatioChanged].map((listen) =>
      listen(() => inSight && redraw(target)),
    );
    return () => {
      watching.disconnect();
      resizing.disconnect();
      stops.forEach((stop) => stop());
    };
  }, []);
  return <canvas ref={element} className={className} aria-hidden />;
}

export function LevelPicture({ stop: { level, episode } }: { stop: Stop }): ReactElement {
  const draw = (canvas: Canvas): void =>
    drawLevelPicture(canvas, level, paintOrder(level.scene.objects), episode.backdrop);
  return <Picture key={level.key} className="level-picture" draw={draw} />;
}

/** Units across a portrait, with room for a tail and a crest. */
const PORTRAIT = 72;

/** Units across an object of any size in its portrait. */
const PORTRAIT_FIGURE = 54;

/** `draw` works about the origin. */
function Framed({ draw }: { draw: (canvas: Canvas) => void }): ReactElement {
  const drawCentred = (canvas: Canvas): void => {
    const zoom = canvas.canvas.width / PORTRAIT;
    canvas.scale(zoom, zoom);
    canvas.translate(PORTRAIT / 2, PORTRAIT / 2);
    draw(canvas);
  };
  return <Picture className="portrait" draw={drawCentred} />;
}

export function Portrait({ of }: { of: Bird }): ReactElement {
  const draw = (canvas: Canvas): void => {
    canvas.translate(2, 4);
    drawBird(canvas, of, 21);
  };
  return <Framed key={of.id} draw={draw} />;
}

/** Several figures are each drawn smaller, on a diagonal. */
export function FigurePortrait({ of }: { of: Figure[] }): ReactElement {
  const size = of.length > 1 ? PORTRAIT_FIGURE * 0.7 : PORTRAIT_FIGURE;
  const step = of.length > 1 ? (PORTRAIT - size - 8) / (of.length - 1) : 0;
  const draw = (canvas: Canvas): void =>
    of.forEach((figure, place) => {
      const offset = (place - (of.length - 1) / 2) * step;
      atPose(canvas, { position: [-offset, offset], rotation: 0 }, () =>
        drawFigure(canvas, figure, [size, size], 'middle'),
      );
    });
  return <Framed key={of.map(({ object }) => object.stage_object_id).join()} draw={draw} />;
}
