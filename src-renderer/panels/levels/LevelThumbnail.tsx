import { useEffect, useRef, type ReactElement } from 'react';
import type { Level } from '../../../src-shared/model/scene.ts';
import { onImageLoaded } from '../../art/images.ts';
import { drawLevelPicture } from '../../art/level-picture.ts';
import { editionOf, loadEdition, type Edition } from '../../state/editions.ts';
import { paintOrder } from '../../state/figures.ts';
import { follow } from '../../state/follow.ts';
import { quietMsFor } from '../../state/health.ts';
import { useWorkspace } from '../../state/workspace.ts';

/** Canvas pixels; over twice the size shown, to be sharp on any screen. */
const [WIDTH, HEIGHT] = [144, 90];

/** A row that scrolls past in less than this is not drawn. */
const GLIMPSE_MS = 40;

/** Draws the level while the canvas is on screen, and again only when it has changed. Returns a way to stop. */
function keepDrawn(element: HTMLCanvasElement, file: string): () => void {
  let drawn: Edition | undefined;
  let withImages: Level | undefined;
  let stopFollowing: (() => void) | undefined;

  const draw = (level: Level): void =>
    drawLevelPicture(element.getContext('2d')!, level, paintOrder(level.scene.objects));
  const work = async (edition: Edition, signal: AbortSignal): Promise<void> => {
    if (edition === drawn) return;
    const level = await loadEdition(edition, signal);
    draw(level);
    drawn = edition;
    withImages = Object.values(level.assets).some(({ image }) => image) ? level : undefined;
  };
  const quietMs = (edition: Edition): number =>
    drawn && 'scene' in edition ? quietMsFor(edition) : GLIMPSE_MS;

  const watching = new IntersectionObserver((entries) => {
    stopFollowing?.();
    stopFollowing = entries.at(-1)!.isIntersecting
      ? follow({ stores: [useWorkspace], subject: () => editionOf(file), quietMs, work })
      : undefined;
  });
  watching.observe(element);
  const stopListening = onImageLoaded(() => withImages && draw(withImages));
  return () => {
    watching.disconnect();
    stopFollowing?.();
    stopListening();
  };
}

export function LevelThumbnail({ file }: { file: string }): ReactElement {
  const element = useRef<HTMLCanvasElement>(null);
  useEffect(() => keepDrawn(element.current!, file), [file]);
  return <canvas ref={element} width={WIDTH} height={HEIGHT} aria-hidden />;
}
