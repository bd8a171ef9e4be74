import { memo, useEffect, useRef, type ReactElement } from 'react';
import { centreOf, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { boundedShapeOf, viewOfAssets } from '../../../src-shared/model/geometry.ts';
import type { Catalogue, SceneObject } from '../../../src-shared/model/scene.ts';
import type { Bird } from '../../../src-shared/model/tuning.ts';
import { drawBird } from '../../drawing/bird.ts';
import { lacksImages, onImageLoaded } from '../../drawing/images.ts';
import { drawPlaced, painterOf, thumbnailBounds } from '../../drawing/objects/index.ts';
import { atPose, type Canvas } from '../../drawing/pen.ts';
import { BLANK_PICTURE, snapshot } from '../../drawing/snapshot.ts';
import { onceNearView } from '../../ui/near-view.ts';

/** Canvas pixels a side; twice the size shown, to be sharp on any screen. */
const RESOLUTION = 96;

/** The least width shown, in units. Smaller objects are not enlarged, so that sizes can be compared. */
const SMALLEST_VIEW = 62;

interface PictureProps {
  /** A function, if they depend on an image that may not have loaded. */
  bounds: Bounds | (() => Bounds);
  draw: (canvas: Canvas) => void;
}

/** It redraws after every render once it is in view, so wrap it in `memo`. */
export function Picture({ bounds: given, draw }: PictureProps): ReactElement {
  const element = useRef<HTMLImageElement>(null);
  useEffect(() => {
    let frame = 0;
    let isWaiting = false;
    const redraw = (): void => {
      const bounds = typeof given === 'function' ? given() : given;
      const zoom = (RESOLUTION * 0.9) / Math.max(SMALLEST_VIEW, ...sizeOf(bounds));
      const [x, y] = centreOf(bounds);
      element.current!.src = snapshot(RESOLUTION, RESOLUTION, (canvas) => {
        canvas.setTransform(zoom, 0, 0, zoom, RESOLUTION / 2 - x * zoom, RESOLUTION / 2 - y * zoom);
        isWaiting = lacksImages(() => draw(canvas));
      });
    };
    let stopListening: (() => void) | undefined;
    const stopWaiting = onceNearView(element.current!, () => {
      redraw();
      stopListening = onImageLoaded((news) => {
        if (news === 'loaded' && !isWaiting) return;
        cancelAnimationFrame(frame);
        frame = requestAnimationFrame(() => element.current && redraw());
      });
    });
    return () => {
      cancelAnimationFrame(frame);
      stopWaiting();
      stopListening?.();
    };
  });
  return <img ref={element} className="thumbnail" src={BLANK_PICTURE} alt="" draggable={false} />;
}

export const ObjectThumbnail = memo(function ObjectThumbnail({
  object,
  assets,
  tuning,
}: Catalogue & { object: SceneObject }): ReactElement {
  const painter = painterOf(object);
  const shown = painter.inThumbnail?.(object) ?? object;
  const alone = viewOfAssets(assets, tuning);
  const shape = boundedShapeOf(object, alone);
  return (
    <Picture
      bounds={() => thumbnailBounds(object, alone)}
      draw={(canvas) =>
        painter.drawAlone
          ? atPose(canvas, shape, () => painter.drawAlone?.(canvas, shown))
          : drawPlaced(canvas, shown, shape, alone)
      }
    />
  );
});

export const BirdThumbnail = memo(function BirdThumbnail({ bird }: { bird: Bird }): ReactElement {
  return (
    <Picture bounds={{ min: [-32, -32], max: [28, 24] }} draw={(canvas) => drawBird(canvas, bird, 20)} />
  );
});
