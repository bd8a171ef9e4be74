// Runs in the browser: draws every level of a pack with the editor's own art.
import { drawLevelPicture } from '../../src-renderer/drawing/level-picture.ts';
import type { Backdrop, Level } from '../../src-shared/model/scene.ts';

export interface Contact {
  caption: string;
  level: Level;
  backdrop: Backdrop | undefined;
}

const [COLUMNS, WIDTH, HEIGHT, CAPTION, GAP] = [7, 280, 175, 22, 4];

function draw(contacts: Contact[]) {
  const element = document.body.appendChild(document.createElement('canvas'));
  element.width = COLUMNS * (WIDTH + GAP) + GAP;
  element.height = Math.ceil(contacts.length / COLUMNS) * (HEIGHT + CAPTION + GAP) + GAP;
  const sheet = element.getContext('2d')!;
  sheet.fillStyle = '#1b1e26';
  sheet.fillRect(0, 0, element.width, element.height);
  sheet.font = '600 13px sans-serif';
  sheet.fillStyle = '#ffffff';
  contacts.forEach(({ caption, level, backdrop }, index) => {
    const cell = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
    drawLevelPicture(cell.getContext('2d')!, level, level.scene.objects, backdrop);
    const x = GAP + (index % COLUMNS) * (WIDTH + GAP);
    const y = GAP + Math.floor(index / COLUMNS) * (HEIGHT + CAPTION + GAP);
    sheet.drawImage(cell, x, y);
    sheet.fillText(caption, x + 2, y + HEIGHT + 15);
  });
}

Object.assign(globalThis, { draw });
