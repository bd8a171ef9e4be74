import { SIDES, spaced, type Site, type Structure } from '../site.ts';

/** Storeys that narrow as they rise. Returns the height of each floor, the roof's last. */
export function stack(site: Site, x: number, y: number, storeys: number, width: number, taper = 0): number[] {
  const floors = [y];
  for (let storey = 0; storey < storeys; storey++)
    floors.push(site.storey(x, floors.at(-1)!, width - storey * taper, 100, storey === storeys - 1 ? 8 : 0));
  return floors;
}

export const tower: Structure = {
  nouns: ['tower', 'lookout', 'turret'],
  hint: 'A tall tower is only as strong as its lowest post.',
  build(site) {
    const storeys = site.size + 1;
    const taper = site.pick(0, 16);
    const width = 124 + taper * storeys;
    const floors = stack(site, 0, 0, storeys, width, taper);
    site.crown(0, floors.pop()!, width - taper * (storeys - 1));
    for (const floor of floors.reverse()) site.spot(0, floor, floor === 0 ? 'large' : 'medium');
    for (const side of SIDES) site.ramp(side * (width / 2 + 22), 0, [40, 60], 0);
  },
};

export const twins: Structure = {
  nouns: ['skywalk', 'twin towers', 'high road'],
  hint: 'The walkway needs both of its towers.',
  build(site) {
    const [left, right] = SIDES.map((side) => stack(site, side * 160, 0, Math.max(2, site.size), 116));
    const walkway = site.beam(0, left!.at(-1)!, 300);
    site.spot(0, walkway, 'large');
    site.spot(160, right!.at(-2)!);
    site.spot(-160, left!.at(-2)!);
    for (const side of SIDES) site.flag(side * 190, left!.at(-1)!);
    if (site.size > 1) site.roof(0, site.storey(0, walkway, 170, 100), 200);
    site.powder(0, 0);
  },
};

export const pagoda: Structure = {
  nouns: ['pagoda', 'tea house'],
  hint: 'Wide eaves make a long lever.',
  build(site) {
    const floors = [0];
    for (let tier = site.size + 1; tier > 0; tier--) {
      const [width, eaves] = [100 + tier * 22, 34 + tier * 6];
      const top = site.storey(0, floors.at(-1)!, width, 84, eaves);
      for (const side of SIDES) site.ramp(side * (width / 2 + eaves - 16), top, [32, 26], side * 999);
      floors.push(top);
    }
    site.roof(0, floors.pop()!, 110, 84);
    for (const floor of floors.reverse()) site.spot(0, floor);
  },
};

export const stilts: Structure = {
  nouns: ['stilt house', 'roost', 'watch post'],
  hint: 'Long legs break easily.',
  build(site) {
    const legs = site.storey(0, 0, 190, 150 + site.size * 10, 10, 'weak');
    const deck = site.size === 1 ? legs : site.storey(0, legs, 170, 40 + site.size * 40, 60, 'weak');
    site.roof(0, site.storey(0, deck, 130, 84), 180);
    site.spot(0, deck);
    if (site.size === 1) return site.spot(0, 0, 'large');
    site.spot(0, legs);
    for (const side of SIDES) site.stores(side * 116, deck, 'small');
    site.powder(0, 0);
  },
};

export const scales: Structure = {
  nouns: ['scales', 'seesaw', 'balance'],
  hint: 'Everything here rests on one pillar.',
  build(site) {
    const plinth = site.beam(0, 0, 130, 'heavy', 30);
    const reach = 110 + site.size * 26;
    const arm = site.beam(0, site.post(0, plinth, 110 + site.size * 40, 'frame', 56), 2 * reach + 100);
    for (const side of SIDES) {
      site.spot(side * reach, arm, 'small');
      if (site.size > 1) site.roof(side * reach, site.storey(side * reach, arm, 96, 56), 110);
    }
    site.flag(0, site.box(0, arm, 56, 'heavy'));
  },
};

export const funnel: Structure = {
  nouns: ['folly', 'spinning top', 'chalice'],
  hint: 'It is widest where it should be narrowest.',
  build(site) {
    const stem = site.storey(0, 0, 110, 100, 50);
    const bowl = site.storey(0, stem, 200, 90, 60);
    const rim = site.size === 1 ? bowl : site.arcade(0, bowl, 2, 140, 80);
    if (site.size > 1) for (const x of spaced(0, 2, 140)) site.spot(x, bowl);
    site.spot(0, stem, 'large');
    site.spot(0, rim, 'small');
    for (const side of SIDES) site.ramp(side * 124, rim, [56, 50], side * 999);
    if (site.size === 3) for (const side of SIDES) site.box(side * 60, rim, 44, 'heavy');
    site.powder(0, 0);
  },
};

export const giant: Structure = {
  nouns: ['giant', 'colossus', 'scarecrow'],
  hint: 'Go for the knees.',
  build(site) {
    for (const side of SIDES)
      site.post(side * 52, site.beam(side * 60, 0, 76, 'heavy', 24), 90 + site.size * 24, 'weak', 28);
    const hips = site.beam(0, 114 + site.size * 24, 170, 'deck', 32);
    for (const side of SIDES) site.post(side * 64, hips, 110, 'frame', 30);
    const shoulders = site.beam(0, hips + 110, 330, 'deck', 24);
    for (const side of SIDES)
      site.shape('octagon', side * 146, site.post(side * 146, shoulders, 70, 'frame', 28), [48, 48], 'trim');
    site.spot(0, shoulders, 'large');
    site.spot(0, hips, 'large');
    site.spot(0, 0, 'small');
    if (site.size > 1) site.crown(0, site.storey(0, shoulders, 130, 88), 130);
  },
};

export const perches: Structure = {
  nouns: ['perches', 'totems', 'flagpoles'],
  hint: 'They have a long way to fall.',
  build(site) {
    const rising = site.pick(true, false);
    for (const [index, x] of spaced(0, site.size + 1, 130).entries()) {
      const height = 110 + 70 * (rising ? index : site.size - index);
      const pole = site.post(x, site.beam(x, 0, 64, 'trim', 24), height, 'frame', 26);
      const top = site.beam(x, pole, 90);
      site.spot(x, top, 'small');
      for (const side of SIDES) site.ramp(x + side * 34, top, [22, 22], x + side * 99);
    }
  },
};
