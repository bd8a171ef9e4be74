import { SIDES, spaced, type Structure } from '../site.ts';
import { hut } from './houses.ts';
import { stack } from './towers.ts';

export const dominoes: Structure = {
  nouns: ['dominoes', 'chain reaction', 'knock-on'],
  hint: 'One nudge at the near end is enough.',
  build(site) {
    const count = 3 + site.size;
    let x = 0;
    for (let index = 0; index < count; index++) {
      const height = 130 + (index * 130) / (count - 1);
      site.post(x, 0, height, index % 2 === 0 ? 'frame' : 'deck', 20 + index * 2);
      x += Math.round(height * 0.42);
    }
    const deck = site.storey(x + 40, 0, 100, 190, 30, 'weak');
    hut(site, x + 40, deck, 116);
    site.spot(x + 40, 0, 'small');
  },
};

export const boulder: Structure = {
  nouns: ['boulder run', 'landslide', 'long roll'],
  hint: 'Set the boulder rolling.',
  build(site) {
    const hill = 150 + site.size * 40;
    site.profile = [
      [-170, 0],
      [-110, hill * 0.7],
      [-70, hill],
      [30, hill],
      [120, hill * 0.62],
      [220, hill * 0.24],
      [300, hill * 0.05],
      [350, 0],
    ];
    const cradle = site.storey(-10, hill, 76, 50, 8, 'weak');
    site.shape('ball', -10, cradle, [100, 100], 'heavy');
    const floors = stack(site, 440, 0, site.size === 1 ? 2 : 3, 124);
    site.crown(440, floors.pop()!, 124);
    for (const floor of floors.reverse()) site.spot(440, floor);
  },
};

export const deadfall: Structure = {
  nouns: ['deadfall', 'booby trap', 'rockfall'],
  hint: 'Look at what holds the rocks up.',
  build(site) {
    const shelf = site.arcade(0, 0, site.size === 1 ? 1 : 2, site.size === 1 ? 220 : 170, 290, 'weak');
    const rocks = spaced(0, site.size + 2, 66);
    for (const x of rocks) site.shape('octagon', x, shelf, [64, 64], 'heavy');
    const upper = site.beam(0, shelf + 64, rocks.length * 66 - 40);
    for (const x of spaced(0, site.size, 70)) site.shape('octagon', x, upper, [60, 60], 'heavy');
    for (const x of site.size === 1 ? [0] : [85, -85]) {
      site.spot(x, site.storey(x, 0, 108, 110));
    }
  },
};

export const ship: Structure = {
  nouns: ['galleon', 'dry dock', 'ark'],
  hint: 'She stands on two blocks. Launch her.',
  build(site) {
    const half = 130 + site.size * 24;
    for (const side of SIDES) site.post(side * (half - 70), 0, 70, 'weak', 36);
    const keel = site.beam(0, 70, 2 * half, 'frame', 26);
    for (const x of [-half + 14, 0, half - 14]) site.post(x, keel, 70, 'frame', 28);
    const deck = site.beam(0, keel + 70, 2 * half + 130);
    site.ramp(-half - 15, deck, [100, 50], -999);
    const poop = site.storey(half, deck, 116, 70);
    site.flag(half + 30, poop);
    const yard = site.beam(-30, site.post(-30, deck, 70, 'frame', 36), 190);
    site.shape('roof', -30, yard, [186, 120 + site.size * 30], 'weak');
    site.spot(half, deck);
    for (const side of SIDES) site.spot((side * half) / 2, keel);
    if (site.hasTnt) site.powder(0, 0);
  },
};

export const train: Structure = {
  nouns: ['wagon train', 'caravan', 'express'],
  hint: 'Wheels make poor foundations.',
  build(site) {
    for (const [index, x] of spaced(0, Math.min(3, site.size + 1), 214).entries()) {
      for (const side of SIDES) site.shape('octagon', x + side * 58, 0, [56, 56], 'heavy');
      const bed = site.beam(x, 56, 196, 'frame');
      if (index === 0) {
        site.post(x - 62, site.beam(x - 52, bed, 88, 'heavy', 56), 64, 'trim', 30);
        site.storey(x + 48, bed, 96, 96, 10);
        site.spot(x + 48, bed + 116, 'medium');
      } else if (index === 1) {
        const roof = site.storey(x, bed, 180, 84, 6);
        if (site.size === 3) hut(site, x, roof, 116);
        else site.roof(x, roof, 190, 34);
        site.spot(x, bed, 'large');
      } else {
        site.powder(x - 56, bed);
        site.stores(x + 62, bed, 'medium');
        site.spot(x + 4, bed, 'small');
      }
    }
  },
};
