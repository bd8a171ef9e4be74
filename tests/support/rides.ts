// Levels in which a stickman meets a contraption.
import type { Vec } from '../../src-shared/math/vec.ts';
import type { Action, MoverPath, SceneObject } from '../../src-shared/model/scene.ts';
import { land, man, runTo, wait, walkTo } from './behaviours.ts';
import { chain, mover, pin, zone } from './contraptions.ts';
import { block, ground, levelOf, motion, prop } from './levels.ts';

const JUMP: Action = { do: 'jump' };
const jumpTo = (x: number): Action => ({ do: 'jump', x });

const bank = (id: string, from: number, to: number, y: number) =>
  land(
    [
      [from, y],
      [to, y],
    ],
    id,
  );

const deck = (at: Vec, to: Vec, path: Partial<MoverPath> = {}, size: Vec = [400, 20]) =>
  mover('deck', at, size, { path: { points: [to], ...path } });

/** Its top is at y = 790. */
const ferry = (speed = 120) => deck([600, 800], [1400, 0], { speed, mode: 'once' }, [800, 20]);

const bridge = [
  bank('near', 0, 795, 594),
  bank('far', 1525, 2400, 594),
  ...chain([800, 600], [1520, 600], 12, [null, null]),
];

const plank = block('plank', [1200, 950], [500, 16], 'wood', { rotation: -9.5 });
const seeSaw = [ground(), plank, pin('pivot', plank, null, plank.position)];

const pond = [
  bank('near', 0, 800, 760),
  bank('far', 1400, 2400, 760),
  bank('bed', 800, 1400, 1060),
  zone('pond', [1100, 920], [600, 280], { water: {} }),
];
const raft = block('raft', [1100, 785], [520, 50]);

const ram = (speed: number) => deck([600, 900], [900, 0], { speed, mode: 'once' }, [100, 200]);
const wall = block('wall', [1000, 900], [40, 200], 'metal', motion('fixed'));

const RIDES = {
  'runs over a bridge': [...bridge, man([600, 594], [wait(1), runTo(1700)])],
  'jumps on a bridge': [...bridge, man([700, 594], [walkTo(1000), JUMP, jumpTo(1250), walkTo(1700)])],
  'jumps on and off a see-saw': [...seeSaw, man(850, [jumpTo(1050), walkTo(1380), jumpTo(1560)])],
  'rides a lift': [
    ground(),
    bank('ledge', 1005, 1600, 600),
    deck([900, 990], [0, -380], { pause: 1.5, ease: true }, [200, 20]),
    man([900, 980], [walkTo(1300)]),
  ],
  'jumps in a fast lift': [
    ground(),
    deck([900, 900], [0, -800], { speed: 400 }),
    man([900, 890], [JUMP, JUMP]),
  ],
  'jumps on a ferry': [ferry(), man([600, 790], [wait(0.5), JUMP, JUMP])],
  'walks up and down a ferry': [ferry(), man([400, 790], [walkTo(1000), walkTo(950), runTo(1400)])],
  'jumps on and off a ferry': [
    bank('near', 0, 500, 790),
    bank('far', 1300, 2400, 790),
    deck([760, 800], [330, 0], { mode: 'once' }),
    man([480, 790], [jumpTo(720), wait(2.5), walkTo(1200), jumpTo(1400)]),
  ],
  'sits on a ferry': [
    ferry(),
    prop('bench', 'bench', [700, 770]),
    man([450, 790], [{ do: 'use', object: 'bench', seconds: 2 }]),
  ],
  'gets up on a ferry': [ferry(170), man([500, 790], [wait(0.2), { do: 'ragdoll' }, { do: 'get_up' }])],
  'is tipped off a spinner': [
    ground(),
    mover('deck', [1000, 700], [400, 20], { spin: 20 }),
    man([1080, 690]),
  ],
  'crosses a raft': [...pond, raft, man([760, 760], [wait(1), jumpTo(960), walkTo(1230), jumpTo(1460)])],
  'falls in a pond': [...pond, man([1100, 100])],
  'is lifted by a wind': [ground(), zone('fan', [1000, 850], [200, 300], { force: [0, -2400] }), man(1000)],
  'is pushed by a slow mover': [ground(), ram(120), man(800, [], { facing: 'left' })],
  'is hit by a fast mover': [ground(), ram(500), man(800, [], { facing: 'left' })],
  'is pressed against a wall': [
    ground(),
    wall,
    deck([700, 840], [220, 0], { mode: 'once' }, [100, 60]),
    man(850),
  ],
  'is pressed from above': [ground(), deck([800, 760], [0, 170], { speed: 60, mode: 'once' }), man(800)],
  'waits for a gate': [
    ground(),
    deck([900, 900], [0, -220], { speed: 40, mode: 'once' }, [40, 200]),
    man(800, [walkTo(1100)]),
  ],
} satisfies Record<string, SceneObject[]>;

export type Ride = keyof typeof RIDES;

export const RIDE_NAMES = Object.keys(RIDES) as Ride[];

export const ride = (name: Ride) => levelOf(RIDES[name]);
