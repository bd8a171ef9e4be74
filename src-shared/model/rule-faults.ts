import { movedBy, responseModeOf } from './forces.ts';
import { familyOf, withMembers, type Family } from './groups.ts';
import type { JsonPath } from './json.ts';
import {
  EFFECT_KEYS,
  effectRole,
  hasSubject,
  TRIGGER_KEYS,
  triggerRole,
  USABLE,
  type Role,
} from './rules.ts';
import {
  objectsOfType,
  slingshotOf,
  type Action,
  type ActorKind,
  type CollisionLayer,
  type Effect,
  type EffectKind,
  type Rule,
  type Scene,
  type SceneObject,
  type Trigger,
} from './scene.ts';
import { findSpot } from './use-spots.ts';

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

/** What can set a rule off or be acted on. The slingshot stands for its birds. */
type Actor = Extract<SceneObject, { type: 'stickman' | 'slingshot' | 'pig' | 'prop' | 'terrain' }>;

const LAYERS: Record<Actor['type'], CollisionLayer> = {
  stickman: 'stickmen',
  slingshot: 'birds',
  pig: 'props',
  prop: 'props',
  terrain: 'terrain',
};

function isActor(object: SceneObject): object is Actor {
  return object.type in LAYERS;
}

/** The actors that a rule means by an id, or else by a kind. With neither, all of them. */
function actorsMeant(scene: Scene, id: string | undefined, kind?: ActorKind): Actor[] {
  const family = familyOf(scene.objects);
  if (id !== undefined) {
    const named = [...withMembers(family, [id])].flatMap((member) => family.byId.get(member) ?? []);
    return named.filter(isActor).filter(({ type }) => type !== 'slingshot');
  }
  const hasBirds = Boolean(slingshotOf(scene)?.birds.length);
  const type = kind === 'bird' ? 'slingshot' : kind;
  return scene.objects
    .filter(isActor)
    .filter(
      (actor) => (type === undefined || actor.type === type) && (actor.type !== 'slingshot' || hasBirds),
    );
}

function canBePushed(actor: Actor): boolean {
  if (actor.type !== 'prop') return actor.type !== 'terrain';
  return actor.roles.motion === 'kinematic' ? responseModeOf(actor) !== null : actor.roles.motion !== 'fixed';
}

function moversAmong(actors: Actor[], scene: Scene): Actor[] {
  const responding = objectsOfType(scene, 'prop').filter(responseModeOf);
  const towed = new Set(responding.flatMap((prop) => movedBy(prop, familyOf(scene.objects))));
  return actors.filter((actor) => canBePushed(actor) || towed.has(actor));
}

function canTouch(a: Actor, b: Actor): boolean {
  const permits = (one: Actor, other: Actor): boolean =>
    one.type !== 'prop' || one.roles.collides_with.includes(LAYERS[other.type]);
  return a !== b && permits(a, b) && permits(b, a);
}

function canCollide(first: Actor[], second: Actor[], scene: Scene): boolean {
  const runsInto = (movers: Actor[], others: Actor[]): boolean =>
    moversAmong(movers, scene).some((mover) => others.some((other) => canTouch(mover, other)));
  return runsInto(first, second) || runsInto(second, first);
}

/** Whether any rule has an effect of this kind that may fall on the actor. */
function isGiven(actor: Actor, scene: Scene, isWanted: (effect: Effect) => boolean): boolean {
  return scene.rules
    .flatMap((rule) => rule.then)
    .filter(isWanted)
    .some(({ object }) => object === undefined || actorsMeant(scene, object).includes(actor));
}

/** What breaks can also move, but for a kinematic prop. A spent bird does not count as destroyed. */
function canBeDestroyed(actors: Actor[], scene: Scene): boolean {
  const objects = actors.filter(({ type }) => type !== 'slingshot');
  return (
    moversAmong(objects, scene).length > 0 ||
    objects.some(
      (actor) =>
        (actor.type === 'prop' && actor.roles.motion === 'kinematic') ||
        isGiven(actor, scene, (effect) => effect.do === 'remove'),
    )
  );
}

function canFinish(actor: Actor, { action: wanted }: Trigger, scene: Scene): boolean {
  const fits = (action: Action | undefined): boolean =>
    action !== undefined && (!wanted || action.do === wanted);
  return (
    actor.type === 'stickman' &&
    (actor.actions.some(fits) ||
      isGiven(actor, scene, (effect) => effect.do === 'queue_action' && fits(effect.action)))
  );
}

/** Why nothing in the level can set a rule off, or null. */
function whyNeverFires(when: Trigger, scene: Scene): string | null {
  switch (when.on) {
    case 'start':
    case 'timer':
      return null;
    case 'collision':
      return canCollide(actorsMeant(scene, when.object), actorsMeant(scene, when.other, when.any), scene)
        ? null
        : 'waits for a collision that cannot happen in this level';
    case 'enter':
      return moversAmong(actorsMeant(scene, when.other, when.any), scene).length > 0
        ? null
        : 'waits for something to enter that is fixed, or not in the level';
    case 'destroyed':
      return canBeDestroyed(actorsMeant(scene, when.object, when.any), scene)
        ? null
        : 'waits for something to be destroyed that never is';
    case 'action_done':
      return actorsMeant(scene, when.object).some((actor) => canFinish(actor, when, scene))
        ? null
        : 'waits for an action that no stickman is given';
  }
}

/** Those that an effect with no object can fall on: what set the rule off, and for a collision the other side too. */
function subjectsOf(when: Trigger, scene: Scene): Actor[] {
  if (when.on === 'action_done') return actorsMeant(scene, when.object, 'stickman');
  const others = actorsMeant(scene, when.other, when.any);
  return when.on === 'collision'
    ? [...others, ...actorsMeant(scene, when.object)]
    : moversAmong(others, scene);
}

const ACTS_ON: Partial<Record<EffectKind, { applies: (actor: Actor) => boolean; otherwise: string }>> = {
  queue_action: {
    applies: ({ type }) => type === 'stickman',
    otherwise: 'gives an action to something that is not a stickman',
  },
  release: {
    applies: (actor) => actor.type === 'prop' && actor.roles.motion === 'start_still',
    otherwise: 'releases something that is not a prop that starts still',
  },
  push: { applies: canBePushed, otherwise: 'pushes something that is fixed, or kinematic with no response' },
  remove: { applies: () => true, otherwise: 'removes a group that holds nothing solid' },
};

/** Whether the effect's object is gone by then: it set the rule off by being destroyed, or an earlier effect removed it. */
function comesTooLate({ object }: Effect, earlier: Effect[], when: Trigger, family: Family): boolean {
  const removals = earlier.filter((effect) => effect.do === 'remove');
  if (object === undefined)
    return (
      when.on === 'destroyed' || (when.on !== 'collision' && removals.some((one) => one.object === undefined))
    );
  const wasDestroyed =
    when.on === 'destroyed' && when.object === object && family.byId.get(object)?.type !== 'group';
  return wasDestroyed || removals.some((removal) => removal.object === object);
}

const endsGame = (effect: Effect): boolean => effect.do === 'win' || effect.do === 'lose';

/** Why an effect whose references are sound changes nothing, or null. */
function whyNoEffect(effect: Effect, earlier: Effect[], when: Trigger, scene: Scene): string | null {
  if (effect.do === 'feel') return effect.recipe ? null : 'plays no recipe';
  if (endsGame(effect))
    return earlier.some(endsGame) ? 'ends the game twice, and only the first counts' : null;
  if (effect.do === 'push' && !effect.velocity?.some((speed) => speed !== 0)) return 'pushes with no speed';
  if (comesTooLate(effect, earlier, when, familyOf(scene.objects)))
    return 'acts on something that is already gone';
  const targets = effect.object === undefined ? subjectsOf(when, scene) : actorsMeant(scene, effect.object);
  // A trigger that nothing can set off has its own fault.
  if (effect.object === undefined && targets.length === 0) return null;
  const { applies, otherwise } = ACTS_ON[effect.do]!;
  return targets.some(applies) ? null : otherwise;
}

function orElse(faults: Fault[], at: JsonPath, why: () => string | null): Fault[] {
  const message = faults.length === 0 && why();
  return message ? [{ at, message }] : faults;
}

function triggerFaults(when: Trigger, scene: Scene): Fault[] {
  const references = (['object', 'other'] as const)
    .filter((key) => TRIGGER_KEYS[when.on].includes(key))
    .flatMap((key) => {
      const required = when.on === 'enter' && key === 'object';
      return referenceFaults(
        when[key],
        triggerRole(when.on, key),
        required,
        ['when', key],
        familyOf(scene.objects),
      );
    });
  return orElse(references, ['when'], () => whyNeverFires(when, scene));
}

function effectReferenceFaults(effect: Effect, when: Trigger, at: JsonPath, family: Family): Fault[] {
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
}

/** What a rule names that is not there or does not fit, and each part of it that can do nothing in this scene. */
export function ruleFaults({ when, then: effects }: Rule, scene: Scene): Fault[] {
  const ofEffects = effects.flatMap((effect, index) => {
    const at = ['then', index];
    const references = effectReferenceFaults(effect, when, at, familyOf(scene.objects));
    return orElse(references, at, () => whyNoEffect(effect, effects.slice(0, index), when, scene));
  });
  const empty = effects.length === 0 ? [{ at: ['then'], message: 'has nothing to do' }] : [];
  return [...triggerFaults(when, scene), ...ofEffects, ...empty];
}
