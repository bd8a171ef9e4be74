import { useEffect, useRef, type ReactElement } from 'react';
import { sameData } from '../../../src-shared/model/json.ts';
import { lacksImages, onImageLoaded } from '../../drawing/images.ts';
import { drawLevelPicture } from '../../drawing/level-picture.ts';
import { paintOrder } from '../../drawing/objects/index.ts';
import { BLANK_PICTURE, snapshot } from '../../drawing/snapshot.ts';
import { follow } from '../../editor/background/follow.ts';
import { backdropOfLevel } from '../../editor/documents/project-artwork.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { loadVersion, quietMsFor, versionOf, type LevelVersion } from '../health/index.ts';

/** Canvas pixels; over twice the size shown, to be sharp on any screen. */
const [WIDTH, HEIGHT] = [144, 90];

/** A row that scrolls past in less than this is not drawn. */
const GLIMPSE_MS = 40;

/** Draws the level while its picture is on screen, and again only when it has changed. */
function keepDrawn(element: HTMLImageElement, file: string): () => void {
  let drawn: LevelVersion | undefined;
  let isOnScreen = false;
  /** Redraws the picture. It is set while an image that the picture needs is still loading. */
  let complete: (() => void) | undefined;
  let stopFollowing: (() => void) | undefined;

  const work = async (version: LevelVersion, signal: AbortSignal): Promise<void> => {
    if (version === drawn) return;
    const level = await loadVersion(version, signal);
    const draw = (): void => {
      element.src = snapshot(WIDTH, HEIGHT, (canvas) => {
        const objects = paintOrder(level.scene.objects);
        const isWaiting = lacksImages(() => drawLevelPicture(canvas, level, objects, backdropOfLevel(file)));
        complete = isWaiting ? draw : undefined;
      });
    };
    draw();
    drawn = version;
  };
  const quietMs = (version: LevelVersion): number =>
    drawn && 'scene' in version ? quietMsFor(version) : GLIMPSE_MS;
  const followAgain = (): void => {
    stopFollowing?.();
    stopFollowing = isOnScreen
      ? follow({ stores: [useWorkspace], subject: () => versionOf(file), quietMs, work })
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
