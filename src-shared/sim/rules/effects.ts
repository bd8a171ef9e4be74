import { add, times } from '../../math/vec.ts';
import type { EffectKind } from '../../model/scene.ts';
import type { Arena } from '../arena.ts';
import { UNITS_PER_METRE } from '../constants.ts';
import { pushResponder } from '../response/responders.ts';
import { endGame } from '../slingshot/game.ts';
import { addAction } from '../stickman/queue.ts';
import { knock } from '../stickman/knock.ts';
import { MASS } from '../stickman/measures.ts';
import { removeStickman } from '../stickman/stickmen.ts';
import type { EffectSpec, RuleSpec } from './spec.ts';

/** Acts on one party that is still there, and returns false when the effect does not apply to it. */
type Act = (arena: Arena, party: number, effect: EffectSpec) => boolean;

const ACTS: Record<Exclude<EffectKind, 'win' | 'lose' | 'feel'>, Act> = {
  queue_action(arena, party, { action, place }) {
    const man = arena.stickman(party);
    if (man && action) addAction(arena, man, action, 'rule', place);
    return man !== undefined;
  },

  release(arena, party) {
    if (arena.stickman(party) || !arena.body(party).frozen) return false;
    arena.release(party);
    return true;
  },

  push(arena, party, { velocity }) {
    const man = arena.stickman(party);
    if (man) {
      knock(
        arena,
        man,
        { point: man.joints.shoulder, momentum: times(velocity, MASS / UNITS_PER_METRE) },
        'rule',
      );
      return true;
    }
    if (pushResponder(arena, party, velocity)) return true;
    if (arena.body(party).frozen) arena.release(party);
    arena.physics.setVelocity(party, add(arena.physics.linearVelocity(party), velocity));
    return arena.physics.movement(party).inverseMass > 0;
  },

  remove(arena, party) {
    const man = arena.stickman(party);
    if (man) removeStickman(arena, man, 'rule');
    else arena.destroy(party, 'rule');
    return true;
  },
};

function isThere(arena: Arena, party: number): boolean {
  const man = arena.stickman(party);
  return man ? man.mode !== 'gone' : arena.isAlive(party);
}

/** `parties` set the rule off. An effect that names no object acts on the first of them that it can. */
export function applyEffect(arena: Arena, rule: RuleSpec, effect: EffectSpec, parties: number[]): void {
  if (effect.do === 'win' || effect.do === 'lose')
    return endGame(arena, effect.do === 'win' ? 'won' : 'lost', rule.id);
  if (effect.do === 'feel') {
    const ids = effect.ids ?? [parties[0] === undefined ? rule.id : arena.idOf(parties[0])];
    return ids.forEach((id) => arena.emit(id, { type: 'feel', recipe: effect.recipe }));
  }
  const act = ACTS[effect.do];
  const actOn = (party: number | undefined): boolean =>
    party !== undefined && isThere(arena, party) && act(arena, party, effect);
  if (effect.ids) for (const id of effect.ids) actOn(arena.partyWithId(id));
  else parties.slice(0, effect.do === 'remove' ? 1 : undefined).some(actOn);
}
