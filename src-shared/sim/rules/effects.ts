import { add, times } from '../../math/vec.ts';
import { isDriveEffect, type DriveEffect } from '../../model/rules.ts';
import type { EffectKind } from '../../model/scene.ts';
import type { ContactOwner } from '../contact-owners.ts';
import type { SimContext } from '../context.ts';
import { UNITS_PER_METRE } from '../constants.ts';
import { isGone } from '../goals/progress.ts';
import { pushResponder } from '../response/responders.ts';
import { endGame } from '../slingshot/game.ts';
import type { Firing } from '../state.ts';
import { addAction } from '../stickman/queue.ts';
import { knock } from '../stickman/knock.ts';
import { MASS } from '../stickman/measures.ts';
import { removeStickman } from '../stickman/stickmen.ts';
import { cutJoint, switchDrive } from './drives.ts';
import { changeCounter, givePoints, showMessage } from './scoring.ts';
import type { EffectSpec } from './spec.ts';

/** Acts on one owner that is still there, and returns false when the effect does not apply to it. */
type Act = (sim: SimContext, owner: ContactOwner, effect: EffectSpec) => boolean;

const ACTS: Record<
  Exclude<EffectKind, 'win' | 'lose' | 'feel' | 'cut' | DriveEffect | 'add' | 'set' | 'points' | 'message'>,
  Act
> = {
  queue_action(sim, owner, { action, place }) {
    const man = sim.stickman(owner);
    if (man && action) addAction(sim, man, action, 'rule', place);
    return man !== undefined;
  },

  release(sim, owner) {
    if (sim.stickman(owner) || !sim.body(owner).frozen) return false;
    sim.release(owner);
    return true;
  },

  push(sim, owner, { velocity }) {
    const man = sim.stickman(owner);
    if (man) {
      knock(
        sim,
        man,
        { point: man.joints.shoulder, momentum: times(velocity, MASS / UNITS_PER_METRE) },
        'rule',
      );
      return true;
    }
    if (pushResponder(sim, owner, velocity)) return true;
    if (sim.body(owner).frozen) sim.release(owner);
    sim.physics.setVelocity(owner, add(sim.physics.linearVelocity(owner), velocity));
    return sim.physics.movement(owner).inverseMass > 0;
  },

  remove(sim, owner) {
    const man = sim.stickman(owner);
    if (man) removeStickman(sim, man, 'rule');
    else sim.destroy(owner, 'rule');
    return true;
  },
};

/** A push goes to one part of each welded body, or the body would get it once for every part. */
function ownersFor(sim: SimContext, kind: EffectKind, ids: string[]): Iterable<ContactOwner> {
  const owners = ids.flatMap((id) => sim.ownerWithId(id) ?? []);
  if (kind !== 'push') return owners;
  return new Set(
    owners.map((owner) =>
      sim.stickman(owner) || !sim.isAlive(owner) ? owner : sim.physics.partsWith(owner)[0]!,
    ),
  );
}

/**
 * An effect that names no object acts on the first of the firing's owners that it applies to or, if the rule waited for
 * several objects, on all of those.
 */
export function applyEffect(sim: SimContext, firing: Firing, effect: EffectSpec): void {
  const { owners } = firing;
  const rule = sim.blueprint.rules[firing.rule]!;
  if (effect.do === 'win' || effect.do === 'lose')
    return endGame(sim, effect.do === 'win' ? 'won' : 'lost', rule.id);
  if (effect.do === 'feel') {
    const ids = effect.ids ?? [owners[0] === undefined ? rule.id : sim.idOf(owners[0])];
    return ids.forEach((id) => sim.emit(id, { type: 'feel', recipe: effect.recipe }));
  }
  const kind = effect.do;
  if (kind === 'add' || kind === 'set') return changeCounter(sim, firing, effect);
  if (kind === 'points') return givePoints(sim, firing, effect);
  if (kind === 'message') return showMessage(sim, firing, effect);
  if (kind === 'cut') return effect.ids?.forEach((id) => cutJoint(sim, id));
  if (isDriveEffect(kind)) return effect.ids?.forEach((id) => switchDrive(sim, id, kind));
  const act = ACTS[kind];
  const actOn = (owner: ContactOwner | undefined): boolean =>
    owner !== undefined && !isGone(sim, owner) && act(sim, owner, effect);
  const ids = effect.ids ?? (rule.trigger.on === 'joint_broken' ? undefined : rule.trigger.all?.ids);
  if (ids) for (const owner of ownersFor(sim, kind, ids)) actOn(owner);
  else owners.slice(0, effect.do === 'remove' ? 1 : undefined).some(actOn);
}
