import { SIDES, spaced, type Site, type Structure } from '../site.ts';
import { stack } from './towers.ts';

export function hut(site: Site, x: number, y: number, width = 130): void {
  site.roof(x, site.storey(x, y, width, 90), width + 36);
  site.spot(x, y);
}

export const house: Structure = {
  nouns: ['farmhouse', 'cottage', 'manor'],
  hint: 'Bring the roof down on them.',
  build(site) {
    if (site.size === 1) {
      const loft = site.storey(0, 0, 170, 100, 12);
      hut(site, 0, loft);
      return site.spot(0, 0, 'large');
    }
    const upstairs = site.arcade(0, 0, site.size, 130, 100);
    const [wing, ...main] = spaced(0, site.size, 130);
    const middle = (main[0]! + main.at(-1)!) / 2;
    const attic = site.arcade(middle, upstairs, main.length, 130, 90);
    site.roof(middle, attic, main.length * 130 + 60);
    site.ramp(wing! - 13, upstairs, [124, 70], middle);
    for (const x of main) site.spot(x, upstairs);
    for (const x of [wing!, ...main]) site.spot(x, 0, 'large');
  },
};

export const barn: Structure = {
  nouns: ['barn', 'granary', 'hayloft'],
  hint: 'The loft is heavier than it looks.',
  build(site) {
    const loft = site.arcade(0, 0, 2, 160, 120);
    const ridge = site.storey(0, loft, 170, 90);
    site.roof(0, ridge, 170, 46);
    for (const side of SIDES) site.ramp(side * 128, loft, [84, 110], 0);
    site.spot(0, loft, 'large');
    site.spot(80, 0, 'large');
    if (site.uses('wood')) site.prop('hay-bale', -80, site.prop('hay-bale', -80, 0));
    else site.stores(-80, 0, 'large');
    if (site.size === 1) return;
    const floors = stack(site, 260, 0, site.size, 104);
    site.shape('octagon', 260, floors.pop()!, [96, 76], 'heavy');
    site.spot(260, floors.at(-1)!, 'small');
  },
};

export const pyramid: Structure = {
  nouns: ['pyramid', 'ziggurat', 'tomb'],
  hint: 'Take out a lower post, and the steps above follow.',
  build(site) {
    const floors = [0];
    for (let bays = site.size + 1; bays > 0; bays--) {
      const y = floors.at(-1)!;
      floors.push(site.arcade(0, y, bays, 112, 72));
      for (const side of SIDES) site.ramp(side * (bays * 56 + 40), y, [54, 88], 0);
    }
    site.roof(0, floors.pop()!, 134, 104);
    for (const [tier, y] of floors.reverse().entries())
      site.spot(site.pick(...spaced(0, tier + 1, 112)), y, 'medium');
    if (site.hasTnt && site.size > 1) site.powder(site.spots.pop()!.foot[0], 0);
  },
};

export const temple: Structure = {
  nouns: ['temple', 'colonnade', 'forum'],
  hint: 'Few columns, and a great deal of roof.',
  build(site) {
    const bays = site.size === 3 ? 3 : 2;
    const width = bays * 134;
    const floor = site.beam(0, site.beam(0, 0, width + 140, 'heavy'), width + 90, 'heavy');
    for (const x of spaced(0, bays + 1, 134)) {
      if (site.palette.frame === 'stone') site.prop('column', x, floor);
      else site.post(x, floor, 160, 'frame', 30);
    }
    let top = site.beam(0, floor + 160, width + 70, 'deck', 24);
    if (site.size > 1) {
      for (const x of spaced(0, bays - 1, 134)) site.spot(x, top);
      top = site.arcade(0, top, bays - 1, 134, 76);
    }
    site.roof(0, top, site.size > 1 ? width - 40 : width + 90, 80);
    for (const x of spaced(0, bays, 134)) site.spot(x, floor, 'large');
  },
};

export const castle: Structure = {
  nouns: ['castle', 'gatehouse', 'keep'],
  hint: 'A turret that falls inwards takes the gate with it.',
  build(site) {
    const walk = site.storey(0, 0, 170, 130, 0, 'weak');
    if (site.uses('wood')) site.prop('gate', 0, 0, 0.88);
    else site.powder(0, 0);
    if (site.size > 1) {
      const floors = stack(site, 0, walk, site.size - 1, 130);
      site.flag(0, floors.pop()!);
      site.spot(0, floors.at(-1)!);
    } else site.spot(0, walk, 'large');
    for (const side of [1, -1]) {
      const x = side * 156;
      const base = site.uses('stone') ? site.prop('wall', x, 0) : site.storey(x, 0, 120, 60);
      site.crown(x, site.storey(x, base, 112, 110, 4), 120);
      site.spot(x, base);
    }
  },
};

export const depot: Structure = {
  nouns: ['depot', 'storeroom', 'pantry'],
  hint: 'The shelves are overloaded.',
  build(site) {
    const bays = spaced(0, Math.min(3, site.size + 1), 140);
    const shelves = [0, site.arcade(0, 0, bays.length, 140, 84)];
    shelves.push(site.arcade(0, shelves[1]!, bays.length, 140, 84));
    const hidden = site.pick(0, bays.length - 1);
    site.spot(bays[hidden]!, shelves[1]!);
    site.spot(bays.at(-1 - hidden)!, shelves[2]!);
    site.spot(bays.at(-1 - hidden)!, 0);
    site.powder(bays.at(-1 - hidden)!, shelves[1]!);
    site.stores(bays[hidden]!, 0, 'large');
    for (const side of SIDES) site.box(bays[hidden]! + side * 30, shelves[2]!, 56, 'heavy');
    site.powder(bays[hidden]!, shelves[2]! + 56);
    if (bays.length < 3) return;
    site.stores(0, shelves[1]!, 'large');
    site.powder(0, 0);
    if (site.size === 3) hut(site, 0, shelves[2]!, 116);
  },
};

export const henge: Structure = {
  nouns: ['henge', 'dolmen', 'old stones'],
  hint: 'Each lintel is a hammer.',
  build(site) {
    const gate = (x: number, y: number, height: number): number => {
      for (const side of SIDES) site.post(x + side * 56, y, height, 'frame', 34);
      return site.beam(x, y + height, 176, 'heavy', 36);
    };
    const places = spaced(0, Math.min(3, site.size + 1), 186);
    const tops = places.map((x) => gate(x, 0, 120));
    const upper = site.size === 2 ? [places[0]! + 93] : spaced(0, places.length - 1, 186);
    for (const x of upper) {
      const top = gate(x, tops[0]!, 96);
      site.shape('octagon', x, top, [56, 56], 'trim');
      site.spot(x, tops[0]!);
    }
    for (const x of places.toReversed()) site.spot(x, 0);
  },
};

export const rampart: Structure = {
  nouns: ['rampart', 'great wall', 'stockade'],
  hint: 'Go over the wall, or push it onto them.',
  build(site) {
    let y = 0;
    for (let course = 0; course < 3 + site.size; course++) {
      if (course % 2 === 0) for (const side of SIDES) site.post(side * 24, y, 70, 'frame', 36);
      y = course % 2 === 0 ? y + 70 : site.beam(0, y, 100, 'frame', 36);
    }
    if (site.size % 2 === 0) y = site.beam(0, y, 100, 'frame', 24);
    site.crown(0, y, 100);
    const loft = site.storey(170, 0, 140, 90, 6, 'weak');
    if (site.size > 1) hut(site, 170, loft, 116);
    else site.roof(170, loft, 160);
    site.spot(170, 0, 'large');
  },
};
