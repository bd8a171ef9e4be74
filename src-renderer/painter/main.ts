import { expose, type Endpoint } from 'comlink';
import { workerData } from 'node:worker_threads';
import type { Painter } from '../../src-shared/painter.ts';
import type { PackSprites } from '../../src-shared/sprites.ts';
import { setArtwork } from '../drawing/artwork.ts';
import { drawLevelPicture, drawWholeLevel } from '../drawing/level-picture.ts';
import { setMediaSource } from '../drawing/media.ts';
import { paintOrder } from '../drawing/objects/index.ts';
import { installCanvas, paintSurface } from './canvas.ts';
import { LevelPainter } from './level-sprites.ts';
import { SpriteStore } from './sprite-store.ts';

const store = new SpriteStore();
const projectiles = new Map<string, PackSprites['projectiles'][string]>();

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
  async addSprites({ level, backdrop, backdropSize, cracks }) {
    const ofLevel = new LevelPainter(store, level, backdrop);
    for (const [id, sprites] of await ofLevel.projectiles()) projectiles.set(id, sprites);
    return ofLevel.sprites(backdropSize, cracks);
  },
  spriteSheets: async (atlas) => ({
    ...(await store.sheets(atlas)),
    projectiles: Object.fromEntries(projectiles),
  }),
};

installCanvas();
expose(painter, workerData as Endpoint);
