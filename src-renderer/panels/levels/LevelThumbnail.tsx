import { useEffect, useRef, type ReactElement } from 'react';
import { findAsset, objectsOfType, type Level } from '../../../src-shared/model/scene.ts';
import { onImageLoaded } from '../../art/images.ts';
import { drawLevelPicture } from '../../art/level-picture.ts';
import { BLANK_PICTURE, snapshot } from '../../art/snapshot.ts';
import { editionOf, loadEdition, type Edition } from '../../state/editions.ts';
import { paintOrder } from '../../state/figures.ts';
import { follow } from '../../state/follow.ts';
import { quietMsFor } from '../../state/health.ts';
import { useWorkspace } from '../../state/workspace.ts';

/** Canvas pixels; over twice the size shown, to be sharp on any screen. */
const [WIDTH, HEIGHT] = [144, 90];

/** A row that scrolls past in less than this is not drawn. */
const GLIMPSE_MS = 40;

/** Draws the level while its picture is on screen, and again only when it has changed. Returns a way to stop. */
function keepDrawn(element: HTMLImageElement, file: string): () => void {
  let drawn: Edition | undefined;
  let withImages: Level | undefined;
  let stopFollowing: (() => void) | undefined;

  const draw = (level: Level): void => {
    element.src = snapshot(WIDTH, HEIGHT, (canvas) =>
      drawLevelPicture(canvas, level, paintOrder(level.scene.objects)),
    );
  };
  const work = async (edition: Edition, signal: AbortSignal): Promise<void> => {
    if (edition === drawn) return;
    const level = await loadEdition(edition, signal);
    draw(level);
    drawn = edition;
    withImages = objectsOfType(level.scene, 'prop').some(
      ({ asset_id: id }) => findAsset(level.assets, id)?.image,
    )
      ? level
      : undefined;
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
  const element = useRef<HTMLImageElement>(null);
  useEffect(() => keepDrawn(element.current!, file), [file]);
  return <img ref={element} src={BLANK_PICTURE} alt="" draggable={false} />;
}
