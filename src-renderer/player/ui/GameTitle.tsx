import { useSyncExternalStore, type CSSProperties, type ReactElement } from 'react';
import { addressIn } from '../../../src-shared/model/pack-artwork.ts';
import { imageFor, isBroken, onImageLoaded } from '../../drawing/images.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { drawContained } from '../../drawing/sprites.ts';
import { useGame } from '../context.ts';
import { Picture } from './Picture.tsx';

function drawLogo(canvas: Canvas, address: string): void {
  const { width, height } = canvas.canvas;
  const image = imageFor(address, width);
  canvas.translate(width / 2, height / 2);
  if (image) drawContained(canvas, image, [width, height]);
}

/** The game's logo, or else its name. */
export function GameTitle(): ReactElement {
  const { name, artwork } = useGame().pack;
  const logo = addressIn(artwork, 'images', { group: 'logo' });
  const hasFailed = useSyncExternalStore(onImageLoaded, () => logo !== undefined && isBroken(logo));
  if (logo === undefined || hasFailed) {
    return (
      <h1 className="outlined" style={{ '--letters': name.length } as CSSProperties}>
        {name}
      </h1>
    );
  }
  return (
    <h1 className="with-logo" aria-label={name}>
      <Picture className="logo" draw={(canvas) => drawLogo(canvas, logo)} />
    </h1>
  );
}
