import { original } from 'immer';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { followMoves } from '../../../src-shared/model/follow-moves.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { Destination } from '../../../src-shared/model/objects/definition.ts';
import { moveDestinations, destinationOwners } from '../../../src-shared/model/references.ts';
import { replacing } from '../documents/edits.ts';
import type { SceneMutation } from '../documents/scene-patches.ts';
import type { ObjectMove } from './transform.ts';

/**
 * Applies the moves to the level, and makes joints follow. A rule's destination moves too if a single move includes all
 * of its owners.
 */
export function applying(moves: ObjectMove[]): SceneMutation {
  return (draft) => {
    const { objects, rules } = original(draft.scene);
    replacing([...moves.flatMap((move) => move.objects), ...followMoves(objects, moves)])(draft);
    if (rules.length === 0) return;
    const moveOf = new Map(
      moves.flatMap((move) => move.objects.map((object) => [object.stage_object_id, move])),
    );
    const follow = (point: Vec, destination: Destination): Vec | undefined => {
      const owners = destinationOwners(destination, objects);
      const [move, another] = new Set(owners.map((owner) => moveOf.get(owner.stage_object_id)));
      const together = owners.every((owner) => moveOf.has(owner.stage_object_id)) && !another;
      return together ? move?.destination?.(point, owners[0]!) : undefined;
    };
    rules.forEach((rule, index) => {
      const followed = moveDestinations(rule, follow);
      if (!sameData(followed, rule)) draft.scene.rules[index] = followed;
    });
  };
}
