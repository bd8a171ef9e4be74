import { countersIn, withCounterRenamed } from '../../../src-shared/model/counters.ts';
import type { Rule } from '../../../src-shared/model/scene.ts';
import { showError } from '../../editor/attempt.tsx';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { askName } from '../../ui/NameDialog.tsx';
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

function faultOfName(name: string, rules: Rule[]): string | null {
  if (/[{}]/.test(name)) return "A counter's name cannot hold { or }, which mark it in a message.";
  return countersIn(rules).includes(name) ? `There is a counter “${name}” already.` : null;
}

/** Asks for a name, and changes it in every rule and message of the level. */
export async function renameCounter(from: string, offered = from): Promise<void> {
  const to = await askName('Rename counter', 'Rename', offered);
  const rules = currentLevel()?.scene.rules;
  if (to === null || to === from || !rules) return;
  const fault = faultOfName(to, rules);
  if (fault) return showError('Choose another name', fault).then(() => renameCounter(from, to));
  setRules(
    'Rename counter',
    rules.map((rule) => withCounterRenamed(rule, from, to)),
  );
}
