import { actorOf, definitionOf } from '../../../src-shared/model/objects/index.ts';
import { isJoint } from '../../../src-shared/model/objects/joint.ts';
import type { Rule, SceneObject, Trigger } from '../../../src-shared/model/scene.ts';
import { edit, newId } from '../../editor/documents/edits.ts';
import { currentLevel, selectedObjects } from '../../editor/documents/workspace.ts';
import { openRule } from './open-rule.ts';

function triggerAbout(object: SceneObject | undefined): Trigger {
  const kinds = object ? definitionOf(object).targetKinds(object) : [];
  if (!object || kinds.length === 0) return { on: 'start' };
  if (isJoint(object)) return { on: 'joint_broken', object: object.stage_object_id };
  const on = kinds.includes('area')
    ? 'enter'
    : actorOf(object)?.kind === 'stickman'
      ? 'action_done'
      : 'collision';
  return { on, object: object.stage_object_id };
}

/** Adds a rule that is triggered by the selected object, if there is one. */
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
