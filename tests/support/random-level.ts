import { between, pick, type Random } from '../../src-shared/math/random.ts';
import { add, type Vec } from '../../src-shared/math/vec.ts';
import type { CastGroup } from '../../src-shared/model/built-in-cast.ts';
import { GOAL_KINDS } from '../../src-shared/model/goals.ts';
import { isJointEnd, JOINT_KINDS, spansTwoPoints } from '../../src-shared/model/joints.ts';
import { BUILT_IN_PROPS, createProp } from '../../src-shared/model/objects/prop.ts';
import {
  COLLISION_LAYERS,
  type Action,
  type ActionKind,
  type Area,
  type Condition,
  type ConditionKind,
  type Effect,
  type EffectKind,
  type Goal,
  type Joint,
  type Level,
  type Motion,
  type Prop,
  type Rule,
  type SceneObject,
  type Shot,
  type Trigger,
  type TriggerKind,
  type TuningOverrides,
} from '../../src-shared/model/scene.ts';
import { TARGETS } from '../../src-shared/model/targets.ts';
import { entriesIn } from '../../src-shared/model/tuning.ts';
import { ASSETS, block, GROUND_Y, levelOf, motion, pig, sling } from './levels.ts';
import { area, land, man } from './behaviours.ts';
import { join, zone } from './contraptions.ts';

const WIDTH = 1600;

/** A cast of the project's own, with sizes and numbers far from the built-in ones. */
const CAST: TuningOverrides = {
  materials: { jelly: { like: 'rubber', restitution: 1, breaks: true, hit_points: 1 } },
  pigs: { ogre: { like: 'large', prop: `${BUILT_IN_PROPS}arch.prop` } },
  birds: {
    boulder: { like: 'terence', radius: 100, restitution: 0.9 },
    buckshot: { like: 'blue', radius: 6, splits: 7, spread: 4 },
    mortar: { like: 'matilda', blast_radius: 600, blast_push: 40 },
  },
};

const idsIn = (group: CastGroup) => entriesIn(CAST, group).map(({ id }) => id);

const MOTIONS: Motion[] = ['moving', 'moving', 'moving', 'fixed', 'start_still', 'start_still', 'kinematic'];

/** What the makers of a level's parts share. `objects` are those made so far. */
interface Draw {
  random: Random;
  objects: SceneObject[];
}

const chance = ({ random }: Draw, share: number) => random() < share;
const number = ({ random }: Draw, low: number, high: number) => Math.round(between(random, low, high));
const anyId = ({ random, objects }: Draw) => pick(random, objects).stage_object_id;
const spot = (draw: Draw): Vec => [number(draw, 450, WIDTH - 200), number(draw, 650, 960)];
const anyOf = <Made>({ random }: Draw, makers: Record<string, Made>) => pick(random, Object.values(makers));

const counted = (draw: Draw) => ({ counter: pick(draw.random, ['a', 'b']), value: number(draw, -1, 2) });

// These tables are typed by the format's own lists, so that a new kind does not compile until it joins the soak.
const ACTIONS: Record<ActionKind, (draw: Draw) => Action> = {
  walk_to: (draw) => ({ do: 'walk_to', x: number(draw, 0, WIDTH) }),
  run_to: (draw) => ({ do: 'run_to', x: number(draw, 0, WIDTH) }),
  jump: (draw) => ({ do: 'jump', x: number(draw, 0, WIDTH) }),
  wait: () => ({ do: 'wait', seconds: 0.3 }),
  say: () => ({ do: 'say', text: 'Oh', seconds: 0.3 }),
  use: (draw) => ({ do: 'use', object: anyId(draw) }),
  ragdoll: () => ({ do: 'ragdoll' }),
  get_up: () => ({ do: 'get_up' }),
};

const TRIGGERS: Record<TriggerKind, (draw: Draw) => Trigger> = {
  start: () => ({ on: 'start' }),
  timer: (draw) => ({ on: 'timer', seconds: number(draw, 2, 30) / 10 }),
  collision: (draw) => ({ on: 'collision', object: anyId(draw) }),
  enter: () => ({ on: 'enter', object: 'area0' }),
  destroyed: (draw) => ({ on: 'destroyed', object: anyId(draw) }),
  action_done: () => ({ on: 'action_done' }),
  joint_broken: () => ({ on: 'joint_broken' }),
  counter: (draw) => ({ on: 'counter', ...counted(draw) }),
};

const CONDITIONS: Record<ConditionKind, (draw: Draw) => Condition> = {
  counter: (draw) => ({ test: 'counter', ...counted(draw) }),
  present: (draw) => ({ test: 'present', object: anyId(draw) }),
  gone: (draw) => ({ test: 'gone', object: anyId(draw), match: 'none' }),
  inside: (draw) => ({ test: 'inside', object: anyId(draw), area: 'area0', match: 'none' }),
  broken: () => ({ test: 'broken', object: 'joint0' }),
  shots_left: (draw) => ({ test: 'shots_left', value: number(draw, 0, 4) }),
  goal: () => ({ test: 'goal', goal: 'destroy', status: 'open' }),
};

const EFFECTS: Record<EffectKind, (draw: Draw) => Effect> = {
  queue_action: (draw) => ({ do: 'queue_action', object: 'stickman0', action: anyOf(draw, ACTIONS)(draw) }),
  release: (draw) => ({ do: 'release', object: anyId(draw) }),
  push: (draw) => ({
    do: 'push',
    object: anyId(draw),
    velocity: [number(draw, -3000, 3000), number(draw, -1500, 1500)],
  }),
  remove: (draw) => ({ do: 'remove', object: anyId(draw) }),
  cut: () => ({ do: 'cut', object: 'joint0' }),
  start: (draw) => ({ do: 'start', object: anyId(draw) }),
  stop: (draw) => ({ do: 'stop', object: anyId(draw) }),
  toggle: (draw) => ({ do: 'toggle', object: anyId(draw) }),
  reverse: (draw) => ({ do: 'reverse', object: anyId(draw) }),
  add: (draw) => ({ do: 'add', ...counted(draw) }),
  set: (draw) => ({ do: 'set', ...counted(draw) }),
  points: (draw) => ({ do: 'points', points: number(draw, -5000, 5000) }),
  message: () => ({ do: 'message', text: '{a} and {b}' }),
  feel: () => ({ do: 'feel', recipe: 'impact' }),
  // A decided game takes no more shots, so these two are kept rare.
  win: (draw) => (chance(draw, 0.2) ? { do: 'win' } : EFFECTS.push(draw)),
  lose: (draw) => (chance(draw, 0.2) ? { do: 'lose' } : EFFECTS.remove(draw)),
};

function randomRule(draw: Draw): Rule {
  const when = anyOf(draw, TRIGGERS)(draw);
  const any = pick(draw.random, ['pig', 'prop', 'stickman'] as const);
  return {
    when: chance(draw, 0.2) ? { ...when, any, all: true } : when,
    if: chance(draw, 0.3) ? [anyOf(draw, CONDITIONS)(draw)] : [],
    then: several(number(draw, 1, 2), '', () => anyOf(draw, EFFECTS)(draw)),
    repeat: chance(draw, 0.3) ? 'every_time' : 'once',
  };
}

/** A goal may name anything, what does not suit it included. */
function randomGoal(draw: Draw): Goal {
  const goal = pick(draw.random, GOAL_KINDS);
  const movers = draw.objects.filter(TARGETS.mover.fits);
  const member = () => (chance(draw, 0.1) ? anyId(draw) : pick(draw.random, movers).stage_object_id);
  return {
    goal,
    objects: several(number(draw, 1, 3), '', member),
    ...(goal === 'deliver' && { area: 'area0' }),
    ...(chance(draw, 0.3) && { count: 1 }),
  };
}

function randomProp(draw: Draw, id: string): Prop {
  const { random } = draw;
  const assetId = pick(random, Object.keys(ASSETS).sort());
  const roles = {
    motion: pick(random, MOTIONS),
    collides_with: COLLISION_LAYERS.filter(() => !chance(draw, 0.03)),
  };
  const response = {
    mode: pick(random, ['slide', 'push'] as const),
    friction: pick(random, [0, 0.5]),
    ...(chance(draw, 0.15) && { movement_target: anyId(draw) }),
  };
  const stretch = (): number => pick(random, [0.3, 0.5, 1, 1, 1, 2]);
  return {
    ...createProp(id, assetId, ASSETS[assetId]!, spot(draw)),
    rotation: chance(draw, 0.5) ? 0 : number(draw, -180, 180),
    scale: [stretch() * pick(random, [1, -1]), stretch()],
    material: pick(random, idsIn('materials')),
    wobble_on_impact: chance(draw, 0.3),
    roles,
    ...(roles.motion === 'kinematic' && (chance(draw, 0.6) ? { response } : randomDrive(draw))),
    ...(chance(draw, 0.1) && { gravity_scale: pick(random, [-1, 0, 0.5, 2]) }),
    ...(chance(draw, 0.1) && { mass: pick(random, [0.05, 1, 50]), hit_points: pick(random, [0.5, 100]) }),
  };
}

function randomDrive(draw: Draw): Partial<Prop> {
  const { random } = draw;
  const path = {
    points: several(number(draw, 0, 3), '', (): Vec => [number(draw, -400, 400), number(draw, -300, 100)]),
    speed: number(draw, 20, 600),
    mode: pick(random, ['ping_pong', 'loop', 'once'] as const),
    ease: chance(draw, 0.5),
    pause: pick(random, [0, 0.3]),
    starts_off: chance(draw, 0.2),
  };
  return { path, spin: pick(random, [0, 0, 45, -400]) };
}

/** Between any two props or pigs, or one and the world. It may start torn apart, or join an object to itself. */
function randomJoint(draw: Draw, id: string): Joint {
  const { random } = draw;
  const ends = draw.objects.filter(isJointEnd);
  const [a, b] = [pick(random, ends), chance(draw, 0.3) ? null : pick(random, ends)];
  const kind = pick(random, JOINT_KINDS);
  const from = add(a.position, [number(draw, -30, 30), number(draw, -30, 30)]);
  const to = spansTwoPoints(kind) || chance(draw, 0.05) ? (b?.position ?? spot(draw)) : from;
  return join(id, kind, a, from, b, to, {
    axis: number(draw, -180, 180),
    cuttable: chance(draw, 0.7),
    collide: chance(draw, 0.3),
    ...(chance(draw, 0.3) && { length: number(draw, 0, 400) }),
    ...(chance(draw, 0.4) && { limits: [number(draw, -90, 10), number(draw, -10, 90)] }),
    ...(chance(draw, 0.4) && { motor: { speed: number(draw, -400, 400), starts_off: chance(draw, 0.2) } }),
    ...(chance(draw, 0.4) && { breaks_at: number(draw, 5, 500) }),
  });
}

function randomZone(draw: Draw, id: string): Area {
  return zone(id, spot(draw), [number(draw, 50, 600), number(draw, 50, 400)], {
    ...(chance(draw, 0.6) && { force: [number(draw, -2000, 2000), number(draw, -2500, 1000)] }),
    ...(chance(draw, 0.6) && {
      water: { density: pick(draw.random, [1, 5, 30]), drag: pick(draw.random, [0, 3, 50]) },
    }),
    starts_off: chance(draw, 0.2),
  });
}

/** Bent ground in two pieces that join flush. */
function randomGround(draw: Draw, id: string): SceneObject[] {
  const [start, bend, join] = [number(draw, 400, 600), number(draw, 650, 800), number(draw, 850, 1200)];
  const top = GROUND_Y - pick(draw.random, [0, 0, 10, 60]);
  const left: Vec[] = [
    [0, GROUND_Y],
    [start, GROUND_Y],
    [bend, top],
    [join, top],
  ];
  const right: Vec[] = [
    [join, top],
    [WIDTH, pick(draw.random, [top, GROUND_Y])],
  ];
  return [land(left, `${id}_left`), land(right, `${id}_right`)];
}

/** What has gone wrong before: a light post just before a thin wall, and a bridge of start-still planks. */
function trouble(draw: Draw, id: string): Prop[] {
  const [x, y] = spot(draw);
  const thickness = pick(draw.random, [4, 10, 40]);
  const bridge = Array.from({ length: number(draw, 0, 3) }, (_, at) =>
    block(`${id}_plank${at}`, [x - 300 + at * 80, y - 100], [80, 20], 'wood', motion('start_still')),
  );
  return [
    block(`${id}_wall`, [x + 100, 700], [thickness, 640], 'stone', motion('fixed')),
    block(`${id}_post`, [x + number(draw, 20, 65), 880], [20, 120], pick(draw.random, ['none', 'cardboard'])),
    ...bridge,
  ];
}

const several = <Made>(count: number, id: string, make: (id: string) => Made): Made[] =>
  Array.from({ length: count }, (_, at) => make(`${id}${at}`));

const OBJECTS: Record<SceneObject['type'], (draw: Draw, id: string) => SceneObject[]> = {
  terrain: randomGround,
  slingshot: (draw) => [
    sling(
      several(4, '', () => pick(draw.random, idsIn('birds'))),
      [200, number(draw, 700, 940)],
    ),
  ],
  pig: (draw, id) =>
    several(number(draw, 0, 3), id, (own) => pig(own, spot(draw), pick(draw.random, idsIn('pigs')))),
  prop: (draw, id) => [
    ...trouble(draw, id),
    ...several(number(draw, 1, 7), id, (own) => randomProp(draw, own)),
  ],
  area: (draw, id) => [
    area(`${id}0`, spot(draw), [200, 300]),
    ...several(pick(draw.random, [0, 0, 1, 2]), 'zone', (own) => randomZone(draw, own)),
  ],
  joint: (draw, id) => several(pick(draw.random, [0, 0, 1, 3, 8]), id, (own) => randomJoint(draw, own)),
  stickman: (draw, id) =>
    several(pick(draw.random, [0, 0, 1, 2]), id, (own) =>
      man(
        [number(draw, 300, WIDTH - 200), 900],
        several(number(draw, 0, 3), '', () => anyOf(draw, ACTIONS)(draw)),
        { stage_object_id: own },
      ),
    ),
  group: (draw, id) => [
    {
      type: 'group',
      stage_object_id: id,
      gravity: { enabled: chance(draw, 0.7), vector: [number(draw, -1500, 1500), number(draw, -600, 2500)] },
    },
  ],
  placeholder: (_, id) => [{ type: 'placeholder', stage_object_id: id, entry: { type: 'cloud' } }],
};

/** A small, disorderly level of every type of object, motion, response, field, joint, zone, rule and goal. Things may overlap. */
export function randomLevel(random: Random): Level {
  const draw: Draw = { random, objects: [] };
  const objects = Object.entries(OBJECTS).flatMap(([type, make]) => {
    const made = make(draw, type);
    draw.objects.push(...made);
    return made;
  });
  const grouped = objects.map((object) =>
    ['prop', 'pig', 'stickman'].includes(object.type) && chance(draw, 0.15)
      ? { ...object, parent: 'group' }
      : object,
  );
  const rules = several(number(draw, 0, 4), '', () => randomRule(draw));
  const goals = several(pick(random, [0, 0, 1, 2]), '', () => randomGoal(draw));
  return { ...levelOf(grouped, { size: [WIDTH, 1080], rules, goals }), tuning: CAST };
}

/** Mostly low and hard, so that it hits something. */
export function randomShot(random: Random): Shot {
  return {
    angle: between(random, -10, random() < 0.7 ? 20 : 70),
    power: between(random, 0.6, 1),
    ability_at: random() < 0.7 ? between(random, 0.05, 0.8) : null,
  };
}
