import { useCallback, type ReactElement } from 'react';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Backdrop, Level } from '../../../src-shared/model/scene.ts';
import { withoutArtwork } from '../../drawing/artwork.ts';
import { drawLevelPicture } from '../../drawing/level-picture.ts';
import { paintOrder } from '../../drawing/objects/index.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { Drawing } from '../../ui/Drawing.tsx';

interface Props {
  level: Level;
  backdrop: Backdrop | undefined;
  /** Canvas pixels. */
  size: Vec;
  /** It is from another project, so the open one's artwork is not used. */
  foreign?: boolean;
}

export function LevelPicture({ level, backdrop, size, foreign }: Props): ReactElement {
  const draw = useCallback(
    (canvas: Canvas) => {
      const picture = (): void => drawLevelPicture(canvas, level, paintOrder(level.scene.objects), backdrop);
      if (foreign) withoutArtwork(picture);
      else picture();
    },
    [level, backdrop, foreign],
  );
  return <Drawing size={size} draw={draw} />;
}
