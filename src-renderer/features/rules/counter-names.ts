import { countersIn, withCounterRenamed } from '../../../src-shared/model/counters.ts';
import type { Rule } from '../../../src-shared/model/scene.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { notify } from '../../ui/notices.ts';
import { setRules } from './edit-rules.ts';

export function newCounterName(rules: Rule[]): string {
  const taken = new Set(countersIn(rules));
  let name = 'count';
  for (let number = 2; taken.has(name); number++) name = `count ${number}`;
  return name;
}

/** The counter that a new part of a rule starts with: the last in the level, or else a new one. */
export function likelyCounter(rules: Rule[]): string {
  return countersIn(rules).at(-1) ?? newCounterName(rules);
}

export function renameCounter(from: string, to: string): void {
  const { rules } = currentLevel()!.scene;
  if (to === from) return;
  if (to === '') return notify('A counter needs a name.', 'error');
  if (/[{}]/.test(to))
    return notify("A counter's name cannot hold { or }, which mark it in a message.", 'error');
  if (countersIn(rules).includes(to)) return notify(`There is already a counter called “${to}”.`, 'error');
  setRules(
    'Rename counter',
    rules.map((rule) => withCounterRenamed(rule, from, to)),
  );
}
