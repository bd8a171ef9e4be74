import { heading, rotate } from '../../../math/angle.ts';
import { add, distance, mix, subtract, withLength, type Vec } from '../../../math/vec.ts';
import { COLLISION_LAYERS, type Prop } from '../../../model/scene.ts';
import { SCENERY, SIDES, spaced, type Fixing, type Site, type Structure } from '../site.ts';
import { pit } from './earthworks.ts';
import { stack } from './towers.ts';

const FIXED: Partial<Prop> = { roles: { motion: 'fixed', collides_with: COLLISION_LAYERS } };

/** A working part has these hit points in any material, so that it outlasts the hit that sets it off. */
const STURDY: Partial<Prop> = { hit_points: 60 };

/** A rock that kills a pig of any size by falling on it, whatever it is made of. */
function rock(site: Site, centre: Vec, side: number, keys: Partial<Prop> = {}): void {
  site.part('octagon', centre, [side, side], { material: site.palette.heavy, mass: 5, ...STURDY, ...keys });
}

export const crane: Structure = {
  nouns: ['wrecking ball', 'demolition', 'building site'],
  hint: 'Cut the ball loose.',
  build(site) {
    const [pivot, mound, mast]: [Vec, number, number] = [[0, 520], 170, -530];
    site.profile = [
      [mast - 60, mound],
      [-400, mound],
      [-300, mound * 0.4],
      [-220, 0],
    ];
    site.part('girder', [mast, (mound + 560) / 2], [560 - mound, 40], { ...SCENERY, rotation: 90 });
    const jib = site.part('girder', [-290, 540], [640, 40], SCENERY);
    const hauled = (length: number): Vec => add(pivot, rotate([0, -length], -60));
    const [centre, hook]: [Vec, Vec] = [hauled(440), [mast + 30, pivot[1]]];
    const ball = site.part('iron-ball', centre, [90, 90], { rotation: 60, mass: 90 });
    site.tie('rope', { piece: ball, point: hauled(390) }, { piece: jib, point: pivot }, { name: 'Cable' });
    const tether = site.tie(
      'rope',
      { piece: ball, point: add(centre, withLength(subtract(hook, centre), 44)) },
      { piece: jib, point: hook },
      { name: 'Tether', cuttable: true },
    );
    site.releases.push({ name: 'Let the ball go', cause: ball, cuts: [tether] });

    const bays = site.size === 1 ? 1 : 2;
    const floors = stack(site, 0, site.arcade(0, 0, bays, 124, 120, 'heavy'), site.size === 3 ? 2 : 1, 124);
    site.crown(0, floors.pop()!, 124);
    site.spot(bays === 1 ? 0 : -62, 0);
    if (bays > 1) site.powder(62, 0);
    for (const floor of floors) site.spot(0, floor);
  },
};

export const balloon: Structure = {
  nouns: ['balloon', 'air drop', 'air mail'],
  hint: 'Only hot air holds that anvil up.',
  build(site) {
    const depth = 70 + site.size * 60;
    site.profile = pit(136, depth, 30);
    let floor = -depth;
    // The rooms are wider than the anvil and their ceilings are weak, so that it goes through them all.
    for (let storey = 0; storey < site.size; storey++) {
      site.spot(0, floor);
      for (const side of SIDES) site.post(side * 78, floor, 90);
      floor = site.beam(0, floor + 90, 180, 'weak');
    }
    const height = Math.max(floor, 0) + site.pick(240, 290);

    // Its horn is light, so it hangs level only if it is set a little off centre.
    const anvil = site.part('anvil', [-4, height + 24], [90, 48], { mass: 80 });
    const bag = site.part('balloon', [0, height + 195], [140, 170], { mass: 60, gravity_scale: -1.6 });
    for (const side of SIDES) {
      const mouth: Fixing = { piece: bag, point: [side * 15, height + 114] };
      const stake = site.part('post', [side * 180, 18], [16, 36], SCENERY);
      site.tie('rope', { piece: anvil, point: [side * 26, height + 46] }, mouth, { name: 'Sling' });
      site.tie('rope', mouth, { piece: stake, point: [side * 180, 30] }, { name: 'Mooring' });
    }
  },
};

export const trapdoor: Structure = {
  nouns: ['trapdoor', 'hopper', 'oubliette'],
  hint: 'The target draws the bolts.',
  build(site) {
    const [half, height] = [60 + site.size * 30, site.pick(300, 340)];
    const bolts = SIDES.map((side) => {
      const wall = { ...FIXED, material: site.palette.heavy };
      const pier = site.part('post', [side * (half + 22), height / 2 + 15], [40, height + 30], wall);
      const leaf = { ...STURDY, material: site.palette.deck, mass: 4 };
      const door = site.part('plank', [(side * half) / 2, height - 8], [half - 2, 16], leaf);
      const limits: Vec = side < 0 ? [0, 90] : [-90, 0];
      site.pin('hinge', door, pier, [side * (half - 8), height - 8], { limits });
      return site.pin('weld', door, pier, [side * 16, height - 8], { name: 'Bolt' });
    });
    for (const x of spaced(0, site.size + 2, 56)) for (const y of [26, 78]) rock(site, [x, height + y], 52);
    for (const x of spaced(0, site.size, 70)) site.spot(x, 0);

    const [x, y] = [site.pick(-half - 150, half + 130), site.pick(140, 260, 420)];
    // A target behind the walls must show above them.
    const top = x > 0 ? height + y / 2 : y;
    site.part('post', [x, top / 2], [14, top], SCENERY);
    const target = site.part('target', [x, top], [72, 72], { ...FIXED, wobble_on_impact: true });
    site.releases.push({ name: 'Open the trapdoor', cause: target, cuts: bolts });
  },
};

/** The units that each plank spans. */
const PLANK = 70;

export const footbridge: Structure = {
  nouns: ['rope bridge', 'footbridge', 'ravine'],
  hint: 'That bridge carries more than its ropes should.',
  build(site) {
    const [count, depth] = [site.size === 1 ? 4 : 6, 220 + site.size * 20];
    const half = (count * PLANK) / 2;
    site.profile = pit(half + 10, depth, 50);
    // Every plank carries the same load, so the deck hangs in a parabola.
    const joints = spaced(0, count + 1, PLANK).map((x): Vec => [x, 12 - 0.07 * (half - (x * x) / half)]);
    const posts = SIDES.map((side) => site.part('post', [side * (half + 12), 65], [24, 150], SCENERY));
    const planks = joints.slice(1).map((to, index) => {
      const [from, middle] = [joints[index]!, mix(joints[index]!, to, 0.5)];
      const slope = heading(subtract(to, from));
      rock(site, add(middle, rotate([0, 8 + 26], slope)), 52, { rotation: -slope, mass: 2 });
      const keys = { ...STURDY, mass: 5, rotation: -slope };
      return site.part('plank', middle, [distance(from, to), 16], keys);
    });
    const row = [posts[0]!, ...planks, posts[1]!];
    const hinges = joints.map((point, index) => site.pin('hinge', row[index + 1]!, row[index]!, point));

    const middle = joints[count / 2]!;
    const loose = { roles: { motion: 'moving', collides_with: [] }, mass: 0.05 } satisfies Partial<Prop>;
    const rail = site.part('post', add(middle, [0, 50]), [9, 100], loose);
    site.pin('weld', rail, planks[count / 2]!, middle);
    const ropes = SIDES.map((side, index) => {
      const [from, to]: [Vec, Vec] = [add(middle, [0, 94]), [side * (half + 12), 130]];
      const keys = { name: 'Hand rope', cuttable: true, length: Math.round(distance(from, to)) + 6 };
      return site.tie('rope', { piece: rail, point: from }, { piece: posts[index]!, point: to }, keys);
    });
    site.releases.push({
      name: 'Drop the bridge',
      cause: ropes,
      cuts: [hinges[0]!, hinges.at(-1)!, ...ropes],
    });
    for (const x of spaced(0, site.size, 100)) site.spot(x, -depth);
  },
};
