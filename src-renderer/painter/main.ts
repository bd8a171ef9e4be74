import { expose, type Endpoint } from 'comlink';
import { workerData } from 'node:worker_threads';
import type { Painter } from '../../src-shared/painter.ts';
import { setArtwork } from '../drawing/artwork.ts';
import { drawLevelPicture, drawWholeLevel } from '../drawing/level-picture.ts';
import { setMediaSource } from '../drawing/media.ts';
import { paintOrder } from '../drawing/objects/index.ts';
import { installCanvas, paintSurface } from './canvas.ts';

const painter: Painter = {
  async open(artwork, readImage) {
    setMediaSource(async (address) => new Blob([(await readImage(address)).slice()]));
    setArtwork(artwork);
  },
  async level({ level, backdrop, size, close }) {
    const surface = await paintSurface(size, (canvas) =>
      close
        ? drawLevelPicture(canvas, level, paintOrder(level.scene.objects), backdrop)
        : drawWholeLevel(canvas, level, backdrop),
    );
    return surface.encode('png');
  },
};

installCanvas();
expose(painter, workerData as Endpoint);
