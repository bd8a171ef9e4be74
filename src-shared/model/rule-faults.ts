import { movedBy } from './forces.ts';
import { hierarchyOf, withMembers, type GroupHierarchy } from './groups.ts';
import type { JsonPath } from './json.ts';
import { namesIn, type Namer, type NameSource } from './missing-names.ts';
import { isZone } from './objects/area.ts';
import { mayCollide, type Fault, type Reference } from './objects/definition.ts';
import { isGroup } from './objects/group.ts';
import { actorOf } from './objects/index.ts';
import { isJoint } from './objects/joint.ts';
import { isMover, responseModeOf } from './objects/prop.ts';
import { actionReference, isStickman } from './objects/stickman.ts';
import { referenceFaults } from './reference-faults.ts';
import { effectReferences, effectRole, takesSubject, triggerReferences } from './rules.ts';
import {
  objectsOfType,
  slingshotOf,
  type Action,
  type ActorKind,
  type Effect,
  type Joint,
  type EffectKind,
  type Rule,
  type Scene,
  type SceneObject,
  type Trigger,
} from './scene.ts';

export function actionFaults(action: Action, level: NameSource): Fault[] {
  return referenceFaults(actionReference(action, []), hierarchyOf(level.scene.objects), namesIn(level));
}

/** In a rule, a slingshot means its birds. */
const isBirds = (object: SceneObject): boolean => actorOf(object)?.kind === 'bird';

/** The object with this id, or what the group with this id holds. */
function objectsMeant({ objects }: Scene, id: string): SceneObject[] {
  const hierarchy = hierarchyOf(objects);
  const named = [...withMembers(hierarchy, [id])].flatMap((member) => hierarchy.byId.get(member) ?? []);
  return named.filter((object) => !isGroup(object));
}

function jointsMeant(scene: Scene, id: string | undefined): Joint[] {
  return (id === undefined ? scene.objects : objectsMeant(scene, id)).filter(isJoint);
}

function endsOf({ a, b }: Joint, scene: Scene): SceneObject[] {
  return [a, b].flatMap((id) => (id === undefined ? [] : actorsMeant(scene, id)));
}

/** The actors that a rule refers to by an id, or else by a kind. With neither, all of the scene's actors. */
function actorsMeant(scene: Scene, id: string | undefined, kind?: ActorKind): SceneObject[] {
  if (id !== undefined)
    return objectsMeant(scene, id).filter((object) => actorOf(object) && !isBirds(object));
  const hasBirds = Boolean(slingshotOf(scene)?.birds.length);
  return scene.objects.filter((object) => {
    const actor = actorOf(object);
    return actor && (kind === undefined || actor.kind === kind) && (actor.kind !== 'bird' || hasBirds);
  });
}

const canBePushed = (object: SceneObject): boolean => actorOf(object)!.pushable;

export function moversAmong(actors: SceneObject[], scene: Scene): SceneObject[] {
  const responding = objectsOfType(scene, 'prop').filter(responseModeOf);
  const towed = new Set(responding.flatMap((prop) => movedBy(prop, hierarchyOf(scene.objects))));
  return actors.filter((actor) => canBePushed(actor) || isMover(actor) || towed.has(actor));
}

function canTouch(a: SceneObject, b: SceneObject): boolean {
  return a !== b && mayCollide(actorOf(a)!, actorOf(b)!);
}

function canCollide(first: SceneObject[], second: SceneObject[], scene: Scene): boolean {
  const runsInto = (movers: SceneObject[], others: SceneObject[]): boolean =>
    moversAmong(movers, scene).some((mover) => others.some((other) => canTouch(mover, other)));
  return runsInto(first, second) || runsInto(second, first);
}

/** Whether any rule has an effect that passes `isWanted` and may apply to the actor. */
export function isGiven(actor: SceneObject, scene: Scene, isWanted: (effect: Effect) => boolean): boolean {
  return scene.rules
    .flatMap((rule) => rule.then)
    .filter(isWanted)
    .some(({ object }) => object === undefined || actorsMeant(scene, object).includes(actor));
}

/** Anything breakable can also move, except a kinematic prop. A spent bird does not count as destroyed. */
function canBeDestroyed(actors: SceneObject[], scene: Scene): boolean {
  const objects = actors.filter((actor) => !isBirds(actor));
  return (
    moversAmong(objects, scene).length > 0 ||
    objects.some(
      (actor) =>
        actorOf(actor)!.motion === 'kinematic' || isGiven(actor, scene, (effect) => effect.do === 'remove'),
    )
  );
}

function canFinish(actor: SceneObject, { action: wanted }: Trigger, scene: Scene): boolean {
  const fits = (action: Action | undefined): boolean =>
    action !== undefined && (!wanted || action.do === wanted);
  return (
    isStickman(actor) &&
    (actor.actions.some(fits) ||
      isGiven(actor, scene, (effect) => effect.do === 'queue_action' && fits(effect.action)))
  );
}

function canBreak(joint: Joint, scene: Scene): boolean {
  const cuts = ({ do: kind, object }: Effect): boolean =>
    kind === 'cut' && object !== undefined && jointsMeant(scene, object).includes(joint);
  return (
    joint.breaks_at !== undefined ||
    (joint.kind === 'rope' && joint.cuttable === true) ||
    canBeDestroyed(endsOf(joint, scene), scene) ||
    scene.rules.some((rule) => rule.then.some(cuts))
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
    case 'joint_broken':
      return jointsMeant(scene, when.object).some((joint) => canBreak(joint, scene))
        ? null
        : 'waits for a joint to break, and none can';
    case 'action_done':
      return actorsMeant(scene, when.object).some((actor) => canFinish(actor, when, scene))
        ? null
        : 'waits for an action that no stickman is given';
  }
}

/**
 * The actors that an effect with no object can apply to: what triggered the rule and, for a collision, the other side.
 */
function subjectsOf(when: Trigger, scene: Scene): SceneObject[] {
  if (when.on === 'action_done') return actorsMeant(scene, when.object, 'stickman');
  if (when.on === 'joint_broken')
    return jointsMeant(scene, when.object).flatMap((joint) => endsOf(joint, scene));
  const others = actorsMeant(scene, when.other, when.any);
  return when.on === 'collision'
    ? [...others, ...actorsMeant(scene, when.object)]
    : moversAmong(others, scene);
}

const ACTS_ON: Partial<Record<EffectKind, { applies: (actor: SceneObject) => boolean; otherwise: string }>> =
  {
    queue_action: {
      applies: isStickman,
      otherwise: 'gives an action to something that is not a stickman',
    },
    release: {
      applies: (actor) => actorOf(actor)!.motion === 'start_still',
      otherwise: 'releases something that is not a prop that starts still',
    },
    push: {
      applies: canBePushed,
      otherwise: 'pushes something that is fixed, or kinematic with no response',
    },
    remove: { applies: () => true, otherwise: 'removes a group that holds nothing solid' },
  };

/** Whether the effect's object is already gone: its end triggered the rule, or an earlier effect removed or cut it. */
function comesTooLate(
  { do: kind, object }: Effect,
  earlier: Effect[],
  when: Trigger,
  hierarchy: GroupHierarchy,
): boolean {
  const removals = earlier.filter((effect) => effect.do === 'remove');
  if (object === undefined)
    return (
      when.on === 'destroyed' || (when.on !== 'collision' && removals.some((one) => one.object === undefined))
    );
  if (takesSubject(kind) && removals.some((removal) => removal.object === object)) return true;
  // The rest of a group is still there when one member has gone.
  if (isGroup(hierarchy.byId.get(object))) return false;
  const hasEnded = (when.on === 'destroyed' || when.on === 'joint_broken') && when.object === object;
  return (
    hasEnded || earlier.some((one) => (one.do === 'remove' || one.do === 'cut') && one.object === object)
  );
}

const endsGame = (effect: Effect): boolean => effect.do === 'win' || effect.do === 'lose';

/** Whether a joint's motor, a mover or a zone waits for a rule to start it. */
export function startsOff(drive: SceneObject): boolean {
  const holder = isJoint(drive)
    ? drive.motor
    : isMover(drive)
      ? drive.path
      : isZone(drive)
        ? drive
        : undefined;
  return holder?.starts_off ?? false;
}

/** Why a `start` or a `stop` always finds its drives as it would leave them, or null. */
function whyNoSwitch({ do: kind }: Effect, drives: SceneObject[], scene: Scene): string | null {
  if (kind !== 'start' && kind !== 'stop') return null;
  const opposite = kind === 'start' ? 'stop' : 'start';
  const switchedBack = new Set(
    scene.rules
      .flatMap((rule) => rule.then)
      .flatMap(({ do: other, object }) =>
        object !== undefined && (other === opposite || other === 'toggle') ? objectsMeant(scene, object) : [],
      ),
  );
  if (drives.some((drive) => startsOff(drive) === (kind === 'start') || switchedBack.has(drive))) return null;
  return kind === 'start'
    ? 'starts something that is already running, because it is not set to start off'
    : 'stops something that starts off, and that no rule starts';
}

/** Why an effect whose references are sound changes nothing, or null. */
function whyNoEffect(effect: Effect, earlier: Effect[], when: Trigger, scene: Scene): string | null {
  if (effect.do === 'feel') return effect.recipe ? null : 'plays no recipe';
  if (endsGame(effect))
    return earlier.some(endsGame) ? 'ends the game twice, and only the first counts' : null;
  if (effect.do === 'push' && !effect.velocity?.some((speed) => speed !== 0)) return 'pushes with no speed';
  if (comesTooLate(effect, earlier, when, hierarchyOf(scene.objects)))
    return 'acts on something that is already gone';
  if (!takesSubject(effect.do)) {
    const { fits, wanted } = effectRole(effect.do);
    const fitting = objectsMeant(scene, effect.object!).filter(fits);
    return fitting.length > 0
      ? whyNoSwitch(effect, fitting, scene)
      : `needs ${wanted}, and its group holds none`;
  }
  const targets = effect.object === undefined ? subjectsOf(when, scene) : actorsMeant(scene, effect.object);
  // A trigger that can never fire is reported separately.
  if (effect.object === undefined && targets.length === 0) return null;
  const { applies, otherwise } = ACTS_ON[effect.do]!;
  return targets.some(applies) ? null : otherwise;
}

function orElse(faults: Fault[], at: JsonPath, why: () => string | null): Fault[] {
  const message = faults.length === 0 && why();
  return message ? [{ at, message }] : faults;
}

/** A rule's broken references, and each part of it that can have no effect in this scene. */
export function ruleFaults(rule: Rule, scene: Scene, nameOf?: Namer): Fault[] {
  const { when, then: effects } = rule;
  const broken = (references: Reference[]): Fault[] =>
    references.flatMap((reference) => referenceFaults(reference, hierarchyOf(scene.objects), nameOf));
  const ofTrigger = orElse(broken(triggerReferences(when)), ['when'], () => whyNeverFires(when, scene));
  const ofEffects = effects.flatMap((effect, index) => {
    const at = ['then', index];
    const faults = broken(effectReferences(rule, index));
    if (effect.do === 'queue_action' && !effect.action) faults.push({ at, message: 'needs an action' });
    return orElse(faults, at, () => whyNoEffect(effect, effects.slice(0, index), when, scene));
  });
  const empty = effects.length === 0 ? [{ at: ['then'], message: 'has nothing to do' }] : [];
  return [...ofTrigger, ...ofEffects, ...empty];
}
