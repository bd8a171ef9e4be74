import { round3 } from '../../../src-shared/math/scalar.ts';
import { isStickman } from '../../../src-shared/model/objects/stickman.ts';
import { USABLE } from '../../../src-shared/model/rules.ts';
import type { Action, ActionKind, Prop, Stickman } from '../../../src-shared/model/scene.ts';
import { DEFAULT_SECONDS } from '../../../src-shared/sim/stickman/spec.ts';
import { edit, replacing } from '../../editor/documents/edits.ts';
import { currentLevel, selectedObjects } from '../../editor/documents/workspace.ts';

/** The distance in units from his previous position to a new action's target. */
const FIRST_STRETCH = 200;

export function selectedStickman(): Stickman | undefined {
  const [only, other] = selectedObjects();
  return isStickman(only) && !other ? only : undefined;
}

export function setActions(
  label: string,
  stickman: Stickman,
  actions: Action[],
  mergeKey: string | null = null,
): void {
  edit(label, replacing([{ ...stickman, actions }]), mergeKey);
}

/** A new action with working defaults, for a stickman who will be at `x`. */
export function newAction(kind: ActionKind, x: number, side: 1 | -1 = 1): Action {
  const { objects, size } = currentLevel()!.scene;
  if (kind === 'walk_to' || kind === 'run_to') {
    const ahead = x + side * FIRST_STRETCH;
    return { do: kind, x: round3(ahead < 0 || ahead > size[0] ? x - side * FIRST_STRETCH : ahead) };
  }
  if (kind === 'use') {
    const [nearest] = objects
      .filter((object): object is Prop => USABLE.fits(object))
      .sort((a, b) => Math.abs(a.position[0] - x) - Math.abs(b.position[0] - x));
    return { do: kind, object: nearest?.stage_object_id };
  }
  return { do: kind, text: kind === 'say' ? 'Hello!' : undefined, seconds: DEFAULT_SECONDS[kind] };
}

export function appendAction(stickman: Stickman, kind: ActionKind): void {
  const x = stickman.actions.findLast((action) => action.x !== undefined)?.x ?? stickman.position[0];
  setActions('Add action', stickman, [
    ...stickman.actions,
    newAction(kind, x, stickman.facing === 'left' ? -1 : 1),
  ]);
}
