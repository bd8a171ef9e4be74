// What becomes of joints, and of the chains that they make, when a designer moves some objects and not others.
import { round3 } from '../math/scalar.ts';
import { distance, type Vec } from '../math/vec.ts';
import { hasFlag, hierarchyOf } from './groups.ts';
import { endIdsOf, endsOf, jointsOn, refitted, ROUNDING } from './joint-edits.ts';
import { anchorAt, isJointEnd, placeJoint, spansTwoPoints, type PlacedJoint } from './joints.ts';
import { rowFrom, stretchedRow } from './link-rows.ts';
import { hangsFree } from './links.ts';
import type { Transform } from './objects/definition.ts';
import { definitionOf } from './objects/index.ts';
import { isJoint, JOINT } from './objects/joint.ts';
import type { Joint, SceneObject } from './scene.ts';

export interface Move {
  /** As the move leaves them. */
  objects: SceneObject[];
  /** Left out for an edit that is no move, turn, stretch or flip. */
  by?: Transform;
}

class Following {
  private readonly moveOf = new Map<string, Move>();
  /** The props and pigs that have changed, as they now are. */
  private readonly changed = new Map<string, SceneObject>();
  /** Those of them that were not in a move. */
  private readonly pulled: SceneObject[] = [];
  private readonly joints = new Set<Joint>();

  constructor(
    private readonly objects: SceneObject[],
    moves: Move[],
  ) {
    const { byId } = hierarchyOf(objects);
    for (const move of moves) {
      for (const object of move.objects) {
        const original = byId.get(object.stage_object_id);
        this.moveOf.set(object.stage_object_id, move);
        if (!isJoint(original)) this.change(object);
        else if (move.by) this.joints.add(original);
      }
    }
  }

  result(): SceneObject[] {
    for (const joint of this.joints) this.carryWeight(joint);
    this.stretchRows();
    return [...this.pulled, ...[...this.joints].map((joint) => this.followed(joint))];
  }

  private change(object: SceneObject): void {
    const joints = jointsOn(object.stage_object_id, this.objects);
    if (joints.length > 0) this.changed.set(object.stage_object_id, object);
    for (const joint of joints) this.joints.add(joint);
  }

  private pull(object: SceneObject): void {
    this.change(object);
    this.pulled.push(object);
  }

  private placeNow(joint: Joint): PlacedJoint | null {
    const ends = endsOf([joint], this.objects, (end) => this.changed.get(end.stage_object_id) ?? end);
    return placeJoint(joint, ends);
  }

  /** A chain that is moved as a group takes along a weight that hangs on nothing else. */
  private carryWeight(joint: Joint): void {
    const move = this.moveOf.get(joint.stage_object_id);
    const ends = endsOf([joint], this.objects);
    const [weight, another] = ends.filter((end) => !this.moveOf.has(end.stage_object_id));
    if (!move?.by || spansTwoPoints(joint.kind) || ends.length < 2 || another || !isJointEnd(weight)) return;
    const isOutsideGroup = joint.parent !== undefined && weight.parent !== joint.parent;
    if (!isOutsideGroup || !hangsFree(weight) || hasFlag(hierarchyOf(this.objects), weight, 'locked')) return;
    if (jointsOn(weight.stage_object_id, this.objects).length > 1) return;
    this.moveOf.set(weight.stage_object_id, move);
    this.pull(definitionOf(weight).transform(weight, move.by));
  }

  /** Where a hinge is taken by an end that has moved, or by a move of its own. */
  private targetOf(hinge: Joint): Vec | undefined {
    const placed = this.placeNow(hinge);
    if (this.moveOf.has(hinge.a)) return placed?.from;
    if (this.moveOf.has(hinge.b ?? '')) return placed?.to;
    return placed ? this.moveOf.get(hinge.stage_object_id)?.by?.point(placed.from) : undefined;
  }

  private stretchRows(): void {
    const hinges = [...this.joints].filter(({ kind }) => kind === 'hinge');
    const loose = hinges.filter((hinge) => !endIdsOf(hinge).every((id) => this.moveOf.has(id)));
    const targets = new Map(loose.map((hinge) => [hinge, this.targetOf(hinge)]));
    for (const [hinge, target] of targets) {
      for (const end of endsOf([hinge], this.objects)) {
        if (this.changed.has(end.stage_object_id)) continue;
        const row = rowFrom(hinge, end, this.objects, (far) => targets.has(far));
        if (row.length === 0) continue;
        for (const link of stretchedRow(row, target, targets.get(row.at(-1)!.far))) this.pull(link);
      }
    }
  }

  /** The transform for the keys that a joint holds in the world's frame, such as its axis and a pinned end. */
  private transformFor(joint: Joint): Transform | undefined {
    const own = this.moveOf.get(joint.stage_object_id);
    const [ofA, ofB] = [this.moveOf.get(joint.a), this.moveOf.get(joint.b ?? joint.a)];
    if (ofA !== ofB) return undefined;
    if (!ofA) return own?.by;
    if (own || joint.b !== undefined) return ofA.by;
    // A rope's end in the sky stays, and a thicker lift does not travel further.
    return spansTwoPoints(joint.kind) || ofA.by?.stretch ? undefined : ofA.by;
  }

  private followed(original: Joint): Joint {
    const before = placeJoint(original, this.objects);
    const by = this.transformFor(original);
    let joint = by ? JOINT.transform(original, by) : original;
    if (!before) return joint;

    const { a, from, to } = this.placeNow(joint)!;
    if (spansTwoPoints(joint.kind)) {
      const span = distance(before.from, before.to);
      if (by?.stretch && original.length !== undefined && span > ROUNDING)
        joint = { ...joint, length: round3((original.length * distance(from, to)) / span) };
    } else if (by && !this.moveOf.has(joint.a) && distance(from, by.point(before.from)) > ROUNDING) {
      joint = { ...joint, anchor_a: anchorAt(a, by.point(before.from)) };
    }
    return refitted({ joint: original, placed: before }, { joint, placed: this.placeNow(joint)! });
  }
}

/**
 * Every joint that is in the moves or holds something in them, refitted so that none is torn, and the objects that
 * these pull along. They replace any of the same id in the moves. `objects` is the level before the moves.
 */
export function followMoves(objects: SceneObject[], moves: Move[]): SceneObject[] {
  return new Following(objects, moves).result();
}
