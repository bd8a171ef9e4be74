import { between } from '../../../math/random.ts';
import type { Vec } from '../../../math/vec.ts';
import { SIDES, spaced, type Site, type Structure } from '../site.ts';
import { hut } from './houses.ts';
import { stack } from './towers.ts';

export function pit(half: number, depth: number, slope: number): Vec[] {
  return [
    [-half - 70, 0],
    [-half, 0],
    [-half + slope, -depth],
    [half - slope, -depth],
    [half, 0],
    [half + 70, 0],
  ];
}

/** A rock that hangs in the air, flat on top. */
function floating(site: Site, x: number, top: number, half: number): void {
  const depth = (share: number): number => top - Math.round(half * share * between(site.random, 0.85, 1.15));
  site.rocks.push([
    [x - half, top],
    [x + half, top],
    [x + half - 14, top - 36],
    [x + Math.round(half * 0.55), depth(0.55)],
    [x + Math.round(half * 0.05), depth(0.85)],
    [x - Math.round(half * 0.5), depth(0.6)],
    [x - half + 18, top - 40],
  ]);
}

export const bridge: Structure = {
  nouns: ['bridge', 'crossing', 'toll bridge'],
  hint: 'A bridge is only as good as its piers.',
  build(site) {
    const spans = spaced(0, site.size + 1, 160);
    const depth = 130 + site.size * 20;
    site.profile = pit(spans.length * 80 - 30, depth, 40);
    for (const x of spaced(0, site.size, 160)) site.post(x, -depth, depth, 'weak', 32);
    for (const x of spans) site.beam(x, 0, 160);
    const toll = site.size === 2 ? 0 : spans[site.size === 1 ? 1 : 2]!;
    const floors = stack(site, toll, 20, site.size === 3 ? 2 : 1, 124);
    site.roof(toll, floors.pop()!, 160);
    for (const floor of floors.reverse()) site.spot(toll, floor);
    for (const x of spans.filter((at) => at !== toll)) {
      site.spot(x, 20, 'small');
      site.beam(x, Math.max(...SIDES.map((side) => site.post(x + side * 52, 20, 50, 'frame'))), 132, 'trim');
    }
    if (site.hasTnt) site.powder(spans[1]! - 26, -depth);
  },
};

export const aqueduct: Structure = {
  nouns: ['aqueduct', 'viaduct', 'arches'],
  hint: 'The upper arches stand on the shoulders of the lower.',
  build(site) {
    const count = site.size + 1;
    const lower = spaced(0, count, 150);
    for (const x of spaced(0, count + 1, 150)) site.post(x, 0, 70, 'weak', 50);
    for (const x of lower) site.shape('arch', x, 70, [150, 100], 'frame');
    const road = site.beam(0, 170, count * 150 + 20);
    const upper = spaced(0, count, 124);
    for (const x of upper) site.shape('arch', x, road, [122, 90], 'trim');
    site.spot(upper.at(-1)!, road + 90);
    site.spot(upper[0]!, road, 'small');
    site.spot(lower[1]!, 0, 'large');
    site.box(upper[0]!, road + 90, 44, 'heavy');
    if (site.hasTnt) site.powder(lower[0]!, 0);
  },
};

export const bunker: Structure = {
  nouns: ['bunker', 'dugout', 'cellar'],
  hint: 'The roof is thick. What props it up is not.',
  build(site) {
    const bays = site.size === 3 ? 3 : 2;
    const half = bays * 65 + 26;
    site.profile = pit(half + 10, 60, 8);
    const slab = site.arcade(0, -60, bays, 130, 116, 'weak');
    for (const side of SIDES) site.ramp(side * (half + 48), 0, [64, 70], 0, 'heavy');
    const armour = site.beam(0, slab, bays * 130 - 20, 'heavy', 30);
    const rooms = spaced(0, bays, 130);
    for (const x of rooms.filter((_, bay) => bays < 3 || bay !== 1)) site.spot(x, -60, 'large');
    if (bays === 3) site.powder(0, -60);
    if (site.size === 1) return site.flag(0, armour);
    site.flag(0, site.beam(0, site.storey(0, armour, 124, 66, 14), 100, 'heavy', 24));
    site.spot(0, armour);
  },
};

export const well: Structure = {
  nouns: ['well', 'mine shaft', 'burrow'],
  hint: 'The only way in is from above.',
  build(site) {
    const [half, depth] = [70 + site.size * 16, 110 + site.size * 16];
    site.profile = pit(half, depth, 10);
    site.spot(site.hasTnt ? 30 : 0, -depth);
    if (site.hasTnt) site.powder(-36, -depth);
    if (site.size === 1) {
      const floors = stack(site, -half - 70, 0, 2, 104);
      site.crown(-half - 70, floors.pop()!, 104);
      return site.spot(-half - 70, floors.pop()!);
    }
    for (const side of SIDES) site.box(side * (half + 30), 0, 52, 'heavy');
    const bar = site.storey(0, 52, 2 * half + 80, 100, 14, 'weak');

    for (const side of SIDES) site.ramp(side * (half + 4), bar, [96, 64], 0);
    site.spot(0, bar);
  },
};

/** A ledge of rock with a shelter under it, open to the left (-1) or to the right (1). */
function ledge(site: Site, opens: number): void {
  const [height, reach] = [250 + site.size * 20, 100 + site.size * 50];
  const outline: Vec[] = [
    [-150, 0],
    [-126, height * 0.6],
    [-90, height + 50],
    [reach - 20, height + 50],
    [reach, height + 24],
    [reach - 50, height],
    [40, height - 24],
    [0, height - 90],
    [-10, 0],
  ];
  site.profile = outline.map(([x, y]) => [x * opens, Math.round(y)]);
  if (opens < 0) site.profile.reverse();
  const floors = stack(site, 170 * opens, 0, 1, 150);
  site.roof(170 * opens, site.storey(170 * opens, floors[1]!, 116, 66), 130, 30);
  site.spot(170 * opens, floors[1]!);
  if (site.size > 1) hut(site, 90 * opens, height + 50);
  else site.flag(60 * opens, height + 50);
  site.spot(170 * opens, 0, 'large');
  if (site.hasTnt) site.powder(52 * opens, 0);
}

export const overhang: Structure = {
  nouns: ['overhang', 'ledge', 'rock shelter'],
  hint: 'Nothing gets in from above. Shoot low.',
  build: (site) => ledge(site, -1),
};

export const grotto: Structure = {
  nouns: ['grotto', 'back door', 'hideaway'],
  hint: 'The way in is on the far side.',
  build: (site) => ledge(site, 1),
};

export const island: Structure = {
  nouns: ['sky island', 'cloud fort', 'eyrie'],
  hint: 'Whatever leaves the island has a long way down.',
  build(site) {
    const [top, half] = [site.pick(250, 290, 330), 100 + site.size * 36];
    floating(site, 0, top, half);
    if (site.size === 1) {
      hut(site, 0, top);
      return void site.stores(-104, top, 'small');
    }
    const upstairs = site.arcade(0, top, 2, 96 + site.size * 14, 84);
    site.crown(0, site.storey(0, upstairs, 124, 84), 124);
    site.spot(0, upstairs);
    site.spot(62, top);
    site.powder(-62, top);
  },
};

export const archipelago: Structure = {
  nouns: ['sky bridge', 'stepping stones', 'high wire'],
  hint: 'Only one plank lies between them and the ground.',
  build(site) {
    const top = 220 + site.size * 30;
    for (const side of SIDES) floating(site, side * 210, top, 90);
    const plank = site.beam(0, top, 290, 'weak');
    hut(site, 0, plank);
    const floors = stack(site, 226, top, site.size === 3 ? 2 : 1, 112);
    site.crown(226, floors.pop()!, 112);
    site.spot(226, floors.at(-1)!);
    site.flag(-226, site.powder(-226, top));
  },
};

export const terraces: Structure = {
  nouns: ['terraces', 'hill town', 'stairway'],
  hint: 'What falls from one step lands on the next.',
  build(site) {
    const steps = spaced(0, site.size + 1, 200);
    const rising = site.pick(true, true, false);
    for (const [index, x] of steps.entries()) {
      const y = 80 * (rising ? index : site.size - index);
      site.profile.push([x - 92, y], [x + 92, y]);
      hut(site, x, site.storey(x, y, 124, index % 2 === 0 ? 110 : 80, 10, 'weak'), 116);
    }
  },
};
