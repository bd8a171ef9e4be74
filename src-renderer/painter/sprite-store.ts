import { createCanvas, type Canvas as Surface } from '@napi-rs/canvas';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { MaxRectsPacker } from 'maxrects-packer';
import { sizeOf, type Bounds } from '../../src-shared/math/bounds.ts';
import { roundPair } from '../../src-shared/math/scalar.ts';
import { add, times, type Vec } from '../../src-shared/math/vec.ts';
import { SPRITES_FOLDER, type Sprite } from '../../src-shared/sprites.ts';
import type { Canvas } from '../drawing/pen.ts';
import { paintSurface } from './canvas.ts';

/** Pixels along a side. Every graphics card in use takes a texture of 4,096. */
const LIMITS = { image: 4096, atlas: 2048, inAtlas: 1024 };

/** Clear pixels around a sprite, so that smoothing takes nothing from its neighbour. */
const PADDING = 2;

export interface Drawing {
  /** The first word of the sprite's name. */
  kind: string;
  /** Units. It holds all that is drawn. */
  bounds: Bounds;
  draw(canvas: Canvas): void;
  /** Too large to share an atlas or to be worth trimming. */
  isScenery?: boolean;
}

interface Stored extends Pick<Sprite, 'centre' | 'size'> {
  pixels: Vec;
  png: Uint8Array;
  /** Kept only for a sprite that may go in an atlas. */
  surface: Surface | null;
}

/** The part that is not clear, and a pixel more, since a turned sprite's edge is smoothed into that. */
function paintedRegion(surface: Surface): Sprite['region'] {
  const { width, height } = surface;
  const { data } = surface.getContext('2d').getImageData(0, 0, width, height);
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      if (x < left) left = x;
      if (x > right) right = x;
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? [0, 0, 0, 0] : [left - 1, top - 1, right - left + 3, bottom - top + 3];
}

function cropped(surface: Surface, [x, y, width, height]: Sprite['region']): Surface {
  const part = createCanvas(width, height);
  part.getContext('2d').drawImage(surface, -x, -y);
  return part;
}

function frameOf({ region: [x, y, w, h], centre, size }: Sprite): object {
  return {
    frame: { x, y, w, h },
    rotated: false,
    trimmed: false,
    spriteSourceSize: { x: 0, y: 0, w, h },
    sourceSize: { w, h },
    pivot: { x: 0.5 - centre[0] / size[0], y: 0.5 - centre[1] / size[1] },
  };
}

/** Holds each distinct sprite once, at a pixel to a unit. A name comes from the pixels, so it is the same in every export. */
export class SpriteStore {
  private readonly stored = new Map<string, Stored>();
  private readonly names = new Map<string, Promise<string | null>>();

  /** Draws only the first time that it is given this key. */
  addOnce(key: unknown, drawing: () => Drawing): Promise<string | null> {
    const text = bytesToHex(sha256(utf8ToBytes(JSON.stringify(key))));
    if (!this.names.has(text)) this.names.set(text, this.add(drawing()));
    return this.names.get(text)!;
  }

  /** Returns the sprite's name, or null if nothing was drawn. */
  async add(drawing: Drawing): Promise<string | null> {
    const { kind, bounds, isScenery } = drawing;
    const zoom = Math.min(1, LIMITS.image / Math.max(...sizeOf(bounds)));
    const corner = times(bounds.min, zoom).map(Math.floor) as Vec;
    const pixels = times(bounds.max, zoom).map((edge, axis) => Math.max(1, Math.ceil(edge) - corner[axis]!));
    const whole = await paintSurface(pixels as Vec, (canvas) => {
      canvas.setTransform(zoom, 0, 0, zoom, -corner[0], -corner[1]);
      drawing.draw(canvas);
    });
    const region: Sprite['region'] = isScenery ? [0, 0, whole.width, whole.height] : paintedRegion(whole);
    const [x, y, width, height] = region;
    if (width === 0) return null;
    const surface = isScenery ? whole : cropped(whole, region);
    const centre = roundPair(times(add(corner, [x + width / 2, y + height / 2]), 1 / zoom));
    const png = await surface.encode('png');
    const digest = sha256.create().update(png).update(utf8ToBytes(centre.join())).digest();
    const name = `${kind}-${bytesToHex(digest).slice(0, 12)}`;
    const fitsAtlas = !isScenery && zoom === 1 && Math.max(width, height) <= LIMITS.inAtlas;
    const size = roundPair(times([width, height], 1 / zoom));
    this.stored.set(name, {
      centre,
      size,
      pixels: [width, height],
      png,
      surface: fitsAtlas ? surface : null,
    });
    return name;
  }

  async sheets(
    hasAtlas: boolean,
  ): Promise<{ sprites: Record<string, Sprite>; files: Map<string, Uint8Array | string> }> {
    const sprites: Record<string, Sprite> = {};
    const files = new Map<string, Uint8Array | string>();
    const toPack: { x: number; y: number; width: number; height: number; name: string }[] = [];
    for (const name of [...this.stored.keys()].sort()) {
      const { centre, size, pixels, png, surface } = this.stored.get(name)!;
      const image = `${SPRITES_FOLDER}/${name}.png`;
      sprites[name] = { image, atlas: null, region: [0, 0, ...pixels], centre, size };
      if (hasAtlas && surface) toPack.push({ x: 0, y: 0, width: pixels[0], height: pixels[1], name });
      else files.set(image, png);
    }

    const packer = new MaxRectsPacker<(typeof toPack)[number]>(LIMITS.atlas, LIMITS.atlas, PADDING, {
      smart: true,
      pot: true,
    });
    packer.addArray(toPack);
    for (const [index, { width: w, height: h, rects }] of packer.bins.entries()) {
      const stem = `atlas-${index + 1}`;
      const [image, atlas] = [`${SPRITES_FOLDER}/${stem}.png`, `${SPRITES_FOLDER}/${stem}.json`];
      const page = createCanvas(w, h);
      const frames = rects.map(({ x, y, width, height, name }) => {
        page.getContext('2d').drawImage(this.stored.get(name)!.surface!, x, y);
        sprites[name] = { ...sprites[name]!, image, atlas, region: [x, y, width, height] };
        return [name, frameOf(sprites[name])] as const;
      });
      const meta = { app: 'Topple', image: `${stem}.png`, format: 'RGBA8888', size: { w, h }, scale: '1' };
      files.set(image, await page.encode('png'));
      files.set(atlas, `${JSON.stringify({ frames: Object.fromEntries(frames), meta })}\n`);
    }
    return { sprites, files };
  }
}
