import type {
  ActionKind,
  ActorKind,
  Effect,
  EffectKind,
  Rule,
  Scene,
  SceneObject,
  Trigger,
  TriggerKind,
} from './scene.ts';

export const ACTOR_KINDS: ActorKind[] = ['stickman', 'bird', 'pig', 'prop', 'terrain'];

/** The keys that each trigger and each effect reads. Any others are kept, and do nothing. */
export const TRIGGER_KEYS: Record<TriggerKind, (keyof Trigger)[]> = {
  start: [],
  timer: ['seconds'],
  collision: ['object', 'other', 'any'],
  enter: ['object', 'other', 'any'],
  destroyed: ['object', 'any'],
  action_done: ['object', 'action'],
};
export const EFFECT_KEYS: Record<EffectKind, (keyof Effect)[]> = {
  queue_action: ['object', 'action', 'place'],
  release: ['object'],
  push: ['object', 'velocity'],
  remove: ['object'],
  feel: ['object', 'recipe'],
  win: [],
  lose: [],
};

/** The actions that go somewhere, and so read `x`. */
export const TRAVELLING_ACTIONS: ActionKind[] = ['walk_to', 'run_to', 'jump'];

/** What a reference may name. */
export interface Role {
  /** To follow "needs". */
  wanted: string;
  fits: (object: SceneObject) => boolean;
}

function role(wanted: string, ...types: SceneObject['type'][]): Role {
  return { wanted, fits: ({ type }) => types.includes(type) };
}

const SOLID = role('something solid', 'prop', 'pig', 'terrain', 'stickman', 'group');
const MOVER = role('something that can move', 'prop', 'pig', 'stickman', 'group');
const STICKMAN = role('a stickman', 'stickman', 'group');
const START_STILL: Role = {
  wanted: 'a prop that starts still',
  fits: (object) =>
    object.type === 'group' || (object.type === 'prop' && object.roles.motion === 'start_still'),
};
export const USABLE: Role = {
  wanted: 'a prop with a use spot',
  fits: (object) => object.type === 'prop' && object.use_spots.length > 0,
};

export function triggerRole(on: TriggerKind, key: 'object' | 'other'): Role {
  if (on === 'enter') return key === 'object' ? role('an area', 'area') : MOVER;
  return on === 'action_done' ? STICKMAN : SOLID;
}

export function effectRole(kind: EffectKind): Role {
  if (kind === 'queue_action') return STICKMAN;
  return kind === 'release' ? START_STILL : kind === 'push' ? MOVER : SOLID;
}

/** Whether something sets the rule off, on which an effect that names no object can act. */
export function hasSubject({ on }: Trigger): boolean {
  return on !== 'start' && on !== 'timer';
}

/** The objects that a rule names. */
export function idsInRule({ when, then: effects }: Rule): string[] {
  const keys = TRIGGER_KEYS[when.on];
  const named = [
    keys.includes('object') ? when.object : undefined,
    keys.includes('other') ? when.other : undefined,
    ...effects.flatMap(({ do: kind, object, action }) => [
      EFFECT_KEYS[kind].includes('object') ? object : undefined,
      kind === 'queue_action' && action?.do === 'use' ? action.object : undefined,
    ]),
  ];
  return [...new Set(named.filter((id) => id !== undefined))];
}

export function ruleLabel({ name }: Rule, index: number): string {
  return name || `Rule ${index + 1}`;
}

export function hasWinRule({ rules }: Scene): boolean {
  return rules.some((rule) => rule.then.some((effect) => effect.do === 'win'));
}
