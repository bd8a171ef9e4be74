import { memo, useEffect, useRef, type ReactElement } from 'react';
import type { Vec } from '../../src-shared/math/vec.ts';
import { onImageLoaded } from '../drawing/images.ts';
import type { Canvas } from '../drawing/pen.ts';
import { BLANK_PICTURE, snapshot } from '../drawing/snapshot.ts';

interface Props {
  /** Canvas pixels. It is shown as wide as its container. */
  size: Vec;
  /** It is drawn again when this or the artwork changes. */
  draw: (canvas: Canvas) => void;
}

export const Drawing = memo(function Drawing({ size: [width, height], draw }: Props): ReactElement {
  const element = useRef<HTMLImageElement>(null);
  useEffect(() => {
    let frame = 0;
    const redraw = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() =>
        element.current?.setAttribute('src', snapshot(width, height, draw)),
      );
    };
    redraw();
    const stopListening = onImageLoaded(redraw);
    return () => {
      cancelAnimationFrame(frame);
      stopListening();
    };
  }, [width, height, draw]);
  return (
    <img
      ref={element}
      className="drawing"
      src={BLANK_PICTURE}
      style={{ aspectRatio: width / height }}
      alt=""
      draggable={false}
    />
  );
});
