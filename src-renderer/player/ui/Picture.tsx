import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import type { Bird, PigEntry } from '../../../src-shared/model/tuning.ts';
import { drawBird } from '../../drawing/bird.ts';
import { onImageLoaded } from '../../drawing/images.ts';
import { drawLevelPicture } from '../../drawing/level-picture.ts';
import { paintOrder } from '../../drawing/objects/index.ts';
import { isolated, type Canvas } from '../../drawing/pen.ts';
import { drawPig } from '../../drawing/pig.ts';
import { onPixelRatioChanged } from '../../drawing/pixel-ratio.ts';
import type { Stop } from '../progress/course.ts';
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

/** Units across a pig of any size in its portrait. */
const PORTRAIT_PIG = 54;

export function Portrait({ of }: { of: Bird | PigEntry }): ReactElement {
  const draw = (canvas: Canvas): void => {
    const zoom = canvas.canvas.width / PORTRAIT;
    canvas.scale(zoom, zoom);
    canvas.translate(PORTRAIT / 2, PORTRAIT / 2);
    if ('width' in of) {
      const scale = PORTRAIT_PIG / of.width;
      return drawPig(canvas, of, [scale, scale], 0);
    }
    canvas.translate(2, 4);
    drawBird(canvas, of, 21);
  };
  return <Picture key={of.id} className="portrait" draw={draw} />;
}
