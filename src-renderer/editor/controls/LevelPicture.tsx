import { useCallback, type ReactElement } from 'react';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Artwork } from '../../../src-shared/model/pack-artwork.ts';
import type { Backdrop, Level } from '../../../src-shared/model/scene.ts';
import { withArtwork } from '../../drawing/artwork.ts';
import { drawLevelPicture } from '../../drawing/level-picture.ts';
import { paintOrder } from '../../drawing/objects/index.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { Drawing } from '../../ui/Drawing.tsx';

interface Props {
  level: Level;
  backdrop: Backdrop | undefined;
  /** Canvas pixels. */
  size: Vec;
  /** For a level of another project than the open one. */
  artwork?: Artwork;
}

export function LevelPicture({ level, backdrop, size, artwork }: Props): ReactElement {
  const draw = useCallback(
    (canvas: Canvas) => {
      const picture = (): void => drawLevelPicture(canvas, level, paintOrder(level.scene.objects), backdrop);
      if (artwork) withArtwork(artwork, picture);
      else picture();
    },
    [level, backdrop, artwork],
  );
  return <Drawing size={size} draw={draw} />;
}
