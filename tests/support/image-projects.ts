import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { put, putProject } from './files.ts';
import { ground, GROUND_Y, levelOf, prop } from './levels.ts';

export const pictureId = (index: number) => `res://props/picture-${index}.prop`;

/** A prop for each image, and levels that each stand the props with the given indices on the ground. */
export function putImageProject(images: Iterable<Uint8Array>, levels: number[][]): string {
  const levelWith = (indices: number[]) =>
    levelOf([
      ground(),
      ...indices.map((index, place) => ({
        ...prop(`picture${place}`, 'box', [300 + place * 200, GROUND_Y - 80]),
        asset_id: pictureId(index),
      })),
    ]);
  const root = putProject(Object.fromEntries(levels.map((indices, at) => [`l${at}`, levelWith(indices)])));
  let index = 0;
  for (const png of images) {
    put(join(root, `props/picture-${index}.png`), png);
    const asset = {
      name: `Picture ${index}`,
      shape: { type: 'box', size: [160, 160] },
      material: 'wood',
      image: `res://props/picture-${index}.png`,
    };
    put(join(root, `props/picture-${index++}.prop`), JSON.stringify(asset));
  }
  return root;
}

function chunk(type: string, data: Uint8Array): Buffer {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** Grainy chequered squares that differ only in their palettes, so that many are quick to make. 4,096 a side is 6 MB. */
export function* grainyPngs(count: number, side: number): Generator<Buffer> {
  const rows = Buffer.alloc(side * (side + 1));
  let noise = 1;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      noise = (Math.imul(noise, 1664525) + 1013904223) >>> 0;
      const isLight = (Math.floor((x * 4) / side) + Math.floor((y * 4) / side)) % 2;
      rows[y * (side + 1) + 1 + x] = isLight * 4 + (noise >>> 30);
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(side);
  header.writeUInt32BE(side, 4);
  const pixels = chunk('IDAT', deflateSync(rows, { level: 1 }));
  for (let index = 0; index < count; index++) {
    const shades = [0, 4, 8, 12, 70, 74, 78, 82];
    const palette = shades.flatMap((shade) =>
      [53, 97, 151].map((step) => (((index + 1) * step) % 173) + shade),
    );
    yield Buffer.concat([
      Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
      chunk('IHDR', header),
      chunk('PLTE', Buffer.from(palette)),
      pixels,
      chunk('IEND', Buffer.alloc(0)),
    ]);
  }
}
