import type { Family } from './groups.ts';
import type { JsonPath } from './json.ts';
import type {
  Action,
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
import { findSpot } from './use-spots.ts';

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

/** Something that keeps a rule or an action from working. `message` follows its name. */
export interface Fault {
  at: JsonPath;
  message: string;
}

function referenceFaults(
  id: string | undefined,
  { wanted, fits }: Role,
  required: boolean,
  at: JsonPath,
  { byId }: Family,
): Fault[] {
  if (id === undefined) return required ? [{ at, message: `needs ${wanted}` }] : [];
  const object = byId.get(id);
  if (!object) return [{ at, message: `uses ${JSON.stringify(id)}, which is not in the level` }];
  return fits(object) ? [] : [{ at, message: `needs ${wanted}, which ${JSON.stringify(id)} is not` }];
}

export function actionFaults(action: Action, family: Family, at: JsonPath = []): Fault[] {
  if (action.do !== 'use') return [];
  const faults = referenceFaults(action.object, USABLE, true, [...at, 'object'], family);
  const prop = family.byId.get(action.object ?? '');
  if (faults.length > 0 || prop?.type !== 'prop' || findSpot(prop, action.spot)) return faults;
  return [
    {
      at: [...at, 'spot'],
      message: `uses the spot ${JSON.stringify(action.spot)}, which its prop does not have`,
    },
  ];
}

/** Whether something sets the rule off, on which an effect that names no object can act. */
export function hasSubject({ on }: Trigger): boolean {
  return on !== 'start' && on !== 'timer';
}

export function ruleFaults({ when, then: effects }: Rule, family: Family): Fault[] {
  const ofTrigger = (['object', 'other'] as const)
    .filter((key) => TRIGGER_KEYS[when.on].includes(key))
    .flatMap((key) =>
      referenceFaults(
        when[key],
        triggerRole(when.on, key),
        when.on === 'enter' && key === 'object',
        ['when', key],
        family,
      ),
    );
  const ofEffects = effects.flatMap((effect, index): Fault[] => {
    const at = ['then', index];
    if (!EFFECT_KEYS[effect.do].includes('object')) return [];
    const required = !hasSubject(when) && effect.do !== 'feel';
    const faults = referenceFaults(effect.object, effectRole(effect.do), required, [...at, 'object'], family);
    if (effect.do !== 'queue_action') return faults;
    return [
      ...faults,
      ...(effect.action
        ? actionFaults(effect.action, family, [...at, 'action'])
        : [{ at, message: 'needs an action' }]),
    ];
  });
  return [...ofTrigger, ...ofEffects];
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
