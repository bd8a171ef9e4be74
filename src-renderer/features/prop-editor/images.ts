import { grow, sizeOf, unite } from '../../../src-shared/math/bounds.ts';
import { polygonFault } from '../../../src-shared/math/polygon.ts';
import { clamp, roundPair } from '../../../src-shared/math/scalar.ts';
import { times, type Vec } from '../../../src-shared/math/vec.ts';
import { PNG_URL } from '../../../src-shared/model/artwork.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { decodeImage } from '../../drawing/images.ts';
import { drawLayers } from '../../drawing/layers.ts';
import { api } from '../../editor/host/api.ts';
import { nameWithoutExtension, readAsPng } from '../../editor/host/image-files.ts';
import type { Draft } from './draft.ts';
import { handlesOf, pieceBounds, shifted, stretchedBy, withCorners, type Piece } from './pieces.ts';
import { traceMask } from './trace.ts';

/** The range, in units, of an imported image's longer side. Within it, one pixel is one unit. */
const IMPORTED_SIDE = { least: 40, most: 240 };

/** Pixels along the longer side of what is traced. */
const MASK_SIDE = 256;

/** An outline at least this many units long has its corners rounded to whole units. */
const WHOLE_UNITS_FROM = 80;

/** Units around layers, for the lines that straddle their edges. */
const LINE_MARGIN = 4;

/** Reads a file as a draft's image, centred on the origin. Throws, naming the file, unless it is a valid image. */
export async function readImage(file: File): Promise<NonNullable<Draft['image']>> {
  const { base64, originalSize } = await readAsPng(file);
  await api.checkImage(file.name, base64);
  const source = PNG_URL + base64;
  const image = await decodeImage(source).catch(() => {
    throw new Error(`${file.name} is damaged: its pixels cannot be read. Export it again.`);
  });
  const pixels: Vec = originalSize ?? [image.width, image.height];
  image.close();
  const longer = Math.max(...pixels);
  const size = roundPair(times(pixels, clamp(longer, IMPORTED_SIDE.least, IMPORTED_SIDE.most) / longer));
  return { source, frame: { shape: { type: 'box', size } } };
}

/**
 * Traces a collision shape from the image, given as an address or a data: URL, or else from the layers. Returns null if
 * they show nothing.
 */
export async function traceArtwork(
  { image, layers }: Pick<Draft, 'image' | 'layers'>,
  url: string | undefined,
): Promise<Piece | null> {
  const element = image && url !== undefined ? await decodeImage(url) : null;
  if (!element && layers.length === 0) return null;
  const bounds =
    element && image ? pieceBounds(image.frame) : grow(unite(layers.map(pieceBounds)), LINE_MARGIN);
  const size = sizeOf(bounds);
  const zoom = MASK_SIDE / Math.max(...size);
  const [width, height] = size.map((side) => Math.max(1, Math.round(side * zoom))) as Vec;

  const canvas = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  })!;
  canvas.imageSmoothingQuality = 'high';
  if (element) canvas.drawImage(element, 0, 0, width, height);
  else {
    canvas.scale(width / size[0], height / size[1]);
    canvas.translate(...times(bounds.min, -1));
    drawLayers(canvas, layers);
  }
  element?.close();
  const { data } = canvas.getImageData(0, 0, width, height);
  const traced = traceMask({
    width,
    height,
    alpha: Array.from({ length: width * height }, (_, pixel) => data[pixel * 4 + 3]!),
  });
  if (!traced) return null;
  const placed = shifted(stretchedBy(traced, [size[0] / width, size[1] / height]), bounds.min);
  if (placed.shape.type !== 'polygon') return placed;
  const corners = handlesOf(placed);
  const tidy = corners.map((corner) => corner.map(Math.round) as Vec);
  // Whole units are easier to edit, so round the corners if the outline is large enough and stays valid.
  return withCorners(
    { shape: placed.shape },
    Math.max(...size) < WHOLE_UNITS_FROM || polygonFault(tidy) ? corners : tidy,
  );
}

/** The image and the collision of a prop made from an image file. */
export async function partsFromImage(file: File): Promise<Pick<Draft, 'image' | 'collision'>> {
  const image = await readImage(file);
  const collision = await traceArtwork({ image, layers: [] }, image.source);
  if (!collision)
    throw new Error(`${file.name} has nothing to collide with: no part of it is at least half opaque.`);
  return { image, collision };
}

/** `old_tree-2.png` reads "Old tree 2". */
export function nameOfImage(file: File): string {
  const words = nameWithoutExtension(file)
    .replace(/[\s_-]+/g, ' ')
    .trim();
  return words === '' ? 'Image' : titleOf(words);
}
