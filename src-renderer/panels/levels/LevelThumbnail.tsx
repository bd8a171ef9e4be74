import { useEffect, useRef, type ReactElement } from 'react';
import { sameData } from '../../../src-shared/model/json.ts';
import { lacksImages, onImageLoaded } from '../../art/images.ts';
import { drawLevelPicture } from '../../art/level-picture.ts';
import { BLANK_PICTURE, snapshot } from '../../art/snapshot.ts';
import { backdropOfLevel } from '../../state/artwork.ts';
import { editionOf, loadEdition, type Edition } from '../../analysis/editions.ts';
import { paintOrder } from '../../art/figures.ts';
import { follow } from '../../analysis/follow.ts';
import { quietMsFor } from '../../analysis/health.ts';
import { useWorkspace } from '../../state/workspace.ts';

/** Canvas pixels; over twice the size shown, to be sharp on any screen. */
const [WIDTH, HEIGHT] = [144, 90];

/** A row that scrolls past in less than this is not drawn. */
const GLIMPSE_MS = 40;

/** Draws the level while its picture is on screen, and again only when it has changed. Returns a way to stop. */
function keepDrawn(element: HTMLImageElement, file: string): () => void {
  let drawn: Edition | undefined;
  let isOnScreen = false;
  /** Draws it again, while the picture lacks an image that is on its way. */
  let complete: (() => void) | undefined;
  let stopFollowing: (() => void) | undefined;

  const work = async (edition: Edition, signal: AbortSignal): Promise<void> => {
    if (edition === drawn) return;
    const level = await loadEdition(edition, signal);
    const draw = (): void => {
      element.src = snapshot(WIDTH, HEIGHT, (canvas) => {
        const objects = paintOrder(level.scene.objects);
        const isWaiting = lacksImages(() => drawLevelPicture(canvas, level, objects, backdropOfLevel(file)));
        complete = isWaiting ? draw : undefined;
      });
    };
    draw();
    drawn = edition;
  };
  const quietMs = (edition: Edition): number =>
    drawn && 'scene' in edition ? quietMsFor(edition) : GLIMPSE_MS;
  const followAgain = (): void => {
    stopFollowing?.();
    stopFollowing = isOnScreen
      ? follow({ stores: [useWorkspace], subject: () => editionOf(file), quietMs, work })
      : undefined;
  };
  const onArtworkChanged = (): void => {
    drawn = undefined;
    followAgain();
  };

  const watching = new IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)!.isIntersecting;
    followAgain();
  });
  watching.observe(element);
  const stopListening = onImageLoaded((news) => (news === 'artwork' ? onArtworkChanged() : complete?.()));
  const unsubscribe = useWorkspace.subscribe(({ project }, { project: before }) => {
    if (project !== before && !sameData(backdropOfLevel(file, project), backdropOfLevel(file, before)))
      onArtworkChanged();
  });
  return () => {
    watching.disconnect();
    stopFollowing?.();
    stopListening();
    unsubscribe();
  };
}

export function LevelThumbnail({ file }: { file: string }): ReactElement {
  const element = useRef<HTMLImageElement>(null);
  useEffect(() => keepDrawn(element.current!, file), [file]);
  return <img ref={element} src={BLANK_PICTURE} alt="" draggable={false} />;
}
