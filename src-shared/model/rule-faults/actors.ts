import { movedBy } from '../forces.ts';
import { hierarchyOf, withMembers } from '../groups.ts';
import { isGroup } from '../objects/group.ts';
import { actorOf } from '../objects/index.ts';
import { isJoint } from '../objects/joint.ts';
import { isMover, responseModeOf } from '../objects/prop.ts';
import {
  objectsOfType,
  slingshotOf,
  type ActorKind,
  type Effect,
  type Joint,
  type Scene,
  type SceneObject,
} from '../scene.ts';

/** In a rule, a slingshot means its birds. */
export const isBirds = (object: SceneObject): boolean => actorOf(object)?.kind === 'bird';

/** The object with this id, or what the group with this id holds. */
export function objectsMeant({ objects }: Scene, id: string): SceneObject[] {
  const hierarchy = hierarchyOf(objects);
  const named = [...withMembers(hierarchy, [id])].flatMap((member) => hierarchy.byId.get(member) ?? []);
  return named.filter((object) => !isGroup(object));
}

export function jointsMeant(scene: Scene, id: string | undefined): Joint[] {
  return (id === undefined ? scene.objects : objectsMeant(scene, id)).filter(isJoint);
}

export function endsOf({ a, b }: Joint, scene: Scene): SceneObject[] {
  return [a, b].flatMap((id) => (id === undefined ? [] : actorsMeant(scene, id)));
}

/** The actors that a rule refers to by an id, or else by a kind. With neither, all of the scene's actors. */
export function actorsMeant(scene: Scene, id: string | undefined, kind?: ActorKind): SceneObject[] {
  if (id !== undefined)
    return objectsMeant(scene, id).filter((object) => actorOf(object) && !isBirds(object));
  const hasBirds = Boolean(slingshotOf(scene)?.birds.length);
  return scene.objects.filter((object) => {
    const actor = actorOf(object);
    return actor && (kind === undefined || actor.kind === kind) && (actor.kind !== 'bird' || hasBirds);
  });
}

export const canBePushed = (object: SceneObject): boolean => actorOf(object)!.pushable;

export function moversAmong(actors: SceneObject[], scene: Scene): SceneObject[] {
  const responding = objectsOfType(scene, 'prop').filter(responseModeOf);
  const towed = new Set(responding.flatMap((prop) => movedBy(prop, hierarchyOf(scene.objects))));
  return actors.filter((actor) => canBePushed(actor) || isMover(actor) || towed.has(actor));
}

/** Whether any rule has an effect that passes `isWanted` and may apply to the actor. */
export function isGiven(actor: SceneObject, scene: Scene, isWanted: (effect: Effect) => boolean): boolean {
  return scene.rules
    .flatMap((rule) => rule.then)
    .filter(isWanted)
    .some(({ object }) => object === undefined || actorsMeant(scene, object).includes(actor));
}
