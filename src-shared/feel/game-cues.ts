import { reachOf } from '../math/outline.ts';
import { clamp } from '../math/scalar.ts';
import { add, length, times, withLength, type Vec } from '../math/vec.ts';
import type { FeelSettings } from '../model/scene.ts';
import type { BodySpec } from '../sim/body-spec.ts';
import type { RunEvent } from '../sim/events.ts';
import { recipeOfEvent, type FeelEvent } from './book.ts';
import type { Cue } from './effect.ts';
import type { ShownEvent } from './splashes.ts';

/** What feel needs to know of something in a run. */
export interface Subject {
  kind: BodySpec['kind'] | 'stickman' | 'other';
  /** False for a body that a hit cannot move. Such a body plays no hit effect of its own either. */
  yields: boolean;
  position: Vec;
  velocity: Vec;
  radius: number;
  colour: string | null;
}

export interface Call {
  recipe: string;
  cue: Cue;
}

const DOWN: Vec = [0, 1];

/**
 * A cap in units, so that a long beam's debris starts near its middle, and a large terrain makes no huge dust cloud.
 */
const LARGEST_RADIUS = 70;
const HIT_RADIUS = 24;

/** Units. A rule's points start lower than those of what was destroyed at the same place, so that both can be read. */
const POINTS_BELOW = 32;

/** Fall speeds in units per second: below `softest` a landing plays nothing, and from `full` it has full strength. */
const LANDING = { softest: 200, full: 700 };

export function subjectOf(spec: BodySpec, position: Vec, velocity: Vec, colour: string | null): Subject {
  const yields = spec.motion !== 'fixed' && spec.motion !== 'kinematic';
  return { kind: spec.kind, yields, position, velocity, radius: reachOf(spec.outline), colour };
}

/** A cue at a place, on no object. */
export function cueAt(point: Vec): Cue {
  return {
    objects: [],
    point,
    direction: DOWN,
    strength: 1,
    radius: LARGEST_RADIUS,
    colour: null,
    points: 0,
  };
}

/** A cue on one object, at its centre and in the direction of its velocity. */
export function cueOn(
  id: string,
  { position, velocity, radius, colour }: Omit<Subject, 'kind' | 'yields'>,
): Cue {
  const direction = length(velocity) > 0 ? withLength(velocity, 1) : DOWN;
  return {
    ...cueAt(position),
    objects: [{ id, direction }],
    direction,
    radius: Math.min(radius, LARGEST_RADIUS),
    colour,
  };
}

type Meaning = [event: FeelEvent, changes?: Partial<Cue>];

/** The run events that map directly to a feel event, with no extra data. */
const PLAIN_EVENTS: Partial<Record<RunEvent['type'], FeelEvent>> = {
  launched: 'launch',
  ability: 'ability',
  flinch: 'flinch',
  ragdoll: 'ragdoll',
  won: 'win',
  lost: 'lose',
};

function meaningOfHit(
  { id, other, normal, point, momentum }: Extract<RunEvent, { type: 'hit' }>,
  find: (id: string) => Subject | undefined,
  { limits }: FeelSettings,
): Meaning | null {
  if (momentum < limits.light_hit) return null;
  const heavy = momentum >= limits.heavy_hit;
  const pushed = [
    { id, direction: times(normal, -1) },
    { id: other, direction: normal },
  ];
  // The hit goes from a bird into what it struck, and from anything into the ground.
  const backwards = find(other)?.kind === 'bird' || find(id)?.yields === false;
  return [
    heavy ? 'heavy_hit' : 'hit',
    {
      objects: pushed.filter((object) => find(object.id)?.yields),
      point,
      direction: backwards ? times(normal, -1) : normal,
      radius: HIT_RADIUS,
      colour: null,
      strength: clamp(Math.sqrt(momentum / limits.heavy_hit), 0.4, 1.25),
    },
  ];
}

function meaningOf(
  event: ShownEvent,
  find: (id: string) => Subject | undefined,
  settings: FeelSettings,
): Meaning | null {
  if (event.type === 'hit') return meaningOfHit(event, find, settings);
  if (event.type === 'exploded')
    return ['blast', { point: event.point, radius: event.radius, direction: DOWN, colour: null }];
  if (event.type === 'destroyed' || event.type === 'vanished') {
    const kind = find(event.id)?.kind;
    const at = { point: event.point, points: event.type === 'destroyed' ? event.points : 0 };
    if (event.by === 'collected') return ['collect', at];
    if (kind === 'pig') return ['pig_pop', at];
    return event.by === 'left_world' ? null : [kind === 'prop' ? 'break' : 'vanish', at];
  }
  if (event.type === 'landed') {
    const strength = Math.min(1.25, event.speed / LANDING.full);
    const at = { point: event.point, direction: DOWN, radius: HIT_RADIUS, strength };
    return event.speed < LANDING.softest ? null : ['landing', at];
  }
  // A joint that goes with one of its ends plays nothing, since that end's own recipe is playing.
  if (event.type === 'joint_broken') return event.by === 'end' ? null : ['snap', { point: event.point }];
  if (event.type === 'splash')
    return ['splash', { point: event.point, strength: event.strength, colour: null }];
  if (event.type === 'points') {
    const { points, point } = event;
    return ['points', { points, ...(point && { point: add(point, [0, POINTS_BELOW]) }) }];
  }
  const plain = PLAIN_EVENTS[event.type];
  return plain ? [plain] : null;
}

/** The recipe that a run's event plays, if any. An event with no place, such as a win, happens at `middle`. */
export function callFor(
  event: ShownEvent,
  find: (id: string) => Subject | undefined,
  settings: FeelSettings,
  middle: Vec,
): Call | null {
  const [name, changes] = meaningOf(event, find, settings) ?? [];
  const recipe = event.type === 'feel' ? event.recipe : name && recipeOfEvent(settings, name);
  if (!recipe) return null;
  const subject = name === 'win' || name === 'lose' ? undefined : find(event.id);
  return { recipe, cue: { ...(subject ? cueOn(event.id, subject) : cueAt(middle)), ...changes } };
}
