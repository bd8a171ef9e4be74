import { round3 } from '../../src-shared/math/scalar.ts';

import { USABLE } from '../../src-shared/model/rules.ts';
import type {
  Action,
  ActionKind,
  Prop,
  Rule,
  SceneObject,
  Stickman,
  Trigger,
  UseSpot,
} from '../../src-shared/model/scene.ts';
import { spotsOf } from '../../src-shared/model/use-spots.ts';
import { DEFAULT_SECONDS } from '../../src-shared/sim/stickman/spec.ts';
import { edit, newId, replacing } from '../state/edits.ts';
import { openRule } from '../state/story.ts';
import { currentLevel, selectedObjects } from '../state/workspace.ts';

/** Units from where he last was at which a new target is put. */
const FIRST_STRETCH = 200;

export function selectedStickman(): Stickman | undefined {
  const [only, other] = selectedObjects();
  return only?.type === 'stickman' && !other ? only : undefined;
}

export function setActions(
  label: string,
  stickman: Stickman,
  actions: Action[],
  mergeKey: string | null = null,
): void {
  edit(label, replacing([{ ...stickman, actions }]), mergeKey);
}

/** An action that works as it is, for a stickman who will be at `x`. */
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

function triggerAbout(object: SceneObject | undefined): Trigger {
  if (!object || object.type === 'slingshot' || object.type === 'placeholder') return { on: 'start' };
  const on = object.type === 'area' ? 'enter' : object.type === 'stickman' ? 'action_done' : 'collision';
  return { on, object: object.stage_object_id };
}

/** About the selected object, if there is one. */
export function addRule(): void {
  const rule: Rule = {
    id: newId('rule'),
    when: triggerAbout(selectedObjects()[0]),
    then: [],
    repeat: 'once',
  };
  edit('Add rule', ({ scene }) => scene.rules.push(rule));
  openRule(currentLevel()!.scene.rules.length - 1);
}

export function changeRule(index: number, changes: Partial<Rule>, mergeKey: string | null = null): void {
  const rule = currentLevel()!.scene.rules[index]!;
  edit('Change rule', ({ scene }) => (scene.rules[index] = { ...rule, ...changes }), mergeKey);
}

export function setRules(label: string, rules: Rule[]): void {
  edit(label, ({ scene }) => (scene.rules = rules));
}

/** With their names written out, so that removing one does not rename those after it. */
export function namedSpots(prop: Prop): UseSpot[] {
  return spotsOf(prop).map((spot, index) => ({ ...prop.use_spots[index], ...spot }));
}

export function changeSpot(prop: Prop, index: number, changes: UseSpot): Prop {
  const spots = namedSpots(prop);
  return { ...prop, use_spots: spots.with(index, { ...spots[index], ...changes }) };
}

/** The actions and rules that use the spot follow it to its new name. */
export function renameSpot(prop: Prop, index: number, name: string): void {
  const { scene } = currentLevel()!;
  const former = spotsOf(prop)[index]!.name;
  const uses = (action: Action | undefined): boolean =>
    action?.object === prop.stage_object_id && action.spot === former;
  const stickmen = scene.objects.flatMap((object) =>
    object.type === 'stickman' && object.actions.some(uses)
      ? {
          ...object,
          actions: object.actions.map((action) => (uses(action) ? { ...action, spot: name } : action)),
        }
      : [],
  );
  edit('Rename use spot', (draft) => {
    replacing([changeSpot(prop, index, { name }), ...stickmen])(draft);
    for (const { action } of draft.scene.rules.flatMap((rule) => rule.then))
      if (action && uses(action)) action.spot = name;
  });
}
