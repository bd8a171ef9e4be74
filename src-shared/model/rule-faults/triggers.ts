import { hierarchyOf } from '../groups.ts';
import type { Namer } from '../missing-names.ts';
import { mayCollide } from '../objects/definition.ts';
import { actorOf } from '../objects/index.ts';
import { isStickman } from '../objects/stickman.ts';
import { awaitedKey, awaitedMembers, waitsForAll } from '../rule-members.ts';
import type { Action, Effect, Joint, Scene, SceneObject, Trigger } from '../scene.ts';
import { actorsMeant, endsOf, isBirds, isGiven, jointsMeant, moversAmong } from './actors.ts';
import { whyNeverReached } from './counters.ts';

function canTouch(a: SceneObject, b: SceneObject): boolean {
  return a !== b && mayCollide(actorOf(a)!, actorOf(b)!);
}

function canCollide(first: SceneObject[], second: SceneObject[], scene: Scene): boolean {
  const runsInto = (movers: SceneObject[], others: SceneObject[]): boolean =>
    moversAmong(movers, scene).some((mover) => others.some((other) => canTouch(mover, other)));
  return runsInto(first, second) || runsInto(second, first);
}

/** Anything breakable can also move, except a kinematic prop. A spent bird does not count as destroyed. */
export function canBeDestroyed(actors: SceneObject[], scene: Scene): boolean {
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

export function canBreak(joint: Joint, scene: Scene): boolean {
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
function whyNoneDoes(when: Trigger, scene: Scene): string | null {
  switch (when.on) {
    case 'start':
    case 'timer':
      return null;
    case 'counter':
      return whyNeverReached(when, scene.rules);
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

/** Why a trigger that waits for all would wait for ever, although some of them can do their part. Otherwise null. */
function whyNotAll(when: Trigger, scene: Scene, nameOf: Namer): string | null {
  const hierarchy = hierarchyOf(scene.objects);
  const members = awaitedMembers(when, hierarchy);
  if (members.length === 0) return 'waits for all of them, and names no group or kind of object';
  const key = awaitedKey(when, hierarchy);
  const unable = members.find(({ stage_object_id: id }) => whyNoneDoes({ ...when, [key]: id }, scene));
  return unable ? `waits for all of them, and ${nameOf(unable.stage_object_id)} can never do its part` : null;
}

/** Why a trigger whose references are sound never fires, or null. */
export function whyNeverFires(when: Trigger, scene: Scene, nameOf: Namer): string | null {
  return whyNoneDoes(when, scene) ?? (waitsForAll(when) ? whyNotAll(when, scene, nameOf) : null);
}
