// Runs in the browser: draws a sheet of levels with the editor's own art.
import { setArtwork } from '../../src-renderer/drawing/artwork.ts';
import { lacksImages, onImageLoaded, pngFromBase64 } from '../../src-renderer/drawing/images.ts';
import { drawLevelPicture } from '../../src-renderer/drawing/level-picture.ts';
import { setMediaSource } from '../../src-renderer/drawing/media.ts';
import { paintOrder } from '../../src-renderer/drawing/objects/index.ts';
import type { Bounds } from '../../src-shared/math/bounds.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import type { Artwork } from '../../src-shared/model/pack-artwork.ts';
import type { Backdrop, Level } from '../../src-shared/model/scene.ts';

export interface Contact {
  caption: string;
  level: Level;
  backdrop?: Backdrop | undefined;
  focus?: Bounds;
}

export interface Sheet {
  contacts: Contact[];
  columns: number;
  /** Of each picture, in pixels. */
  size: Vec;
  /** The project's own, with each image that it and the props use as base64, by address. */
  own?: { artwork: Artwork; images: Record<string, string> };
}

const [CAPTION, GAP] = [22, 4];

function drawSheet(element: HTMLCanvasElement, { contacts, columns, size: [width, height] }: Sheet) {
  element.width = columns * (width + GAP) + GAP;
  element.height = Math.ceil(contacts.length / columns) * (height + CAPTION + GAP) + GAP;
  const sheet = element.getContext('2d')!;
  sheet.fillStyle = '#1b1e26';
  sheet.fillRect(0, 0, element.width, element.height);
  sheet.font = '600 13px sans-serif';
  sheet.fillStyle = '#ffffff';
  contacts.forEach(({ caption, level, backdrop, focus }, index) => {
    const cell = Object.assign(document.createElement('canvas'), { width, height });
    drawLevelPicture(cell.getContext('2d')!, level, paintOrder(level.scene.objects), backdrop, focus);
    const x = GAP + (index % columns) * (width + GAP);
    const y = GAP + Math.floor(index / columns) * (height + CAPTION + GAP);
    sheet.drawImage(cell, x, y);
    sheet.fillText(caption, x + 2, y + height + 15);
  });
}

async function draw(sheet: Sheet) {
  const element = document.body.appendChild(document.createElement('canvas'));
  const { own } = sheet;
  if (own) {
    setMediaSource(async (address) => pngFromBase64(own.images[address]!));
    setArtwork(own.artwork);
  }
  while (lacksImages(() => drawSheet(element, sheet))) await new Promise(onImageLoaded);
}

Object.assign(globalThis, { draw });
