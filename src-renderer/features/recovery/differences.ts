import { diffScenes, DRAW_ORDER } from '../../../src-shared/model/diff.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Scene } from '../../../src-shared/model/scene.ts';

/** What restoring `kept` would do to the level as it is `now`, in a designer's words. Versions often look alike. */
export function differences(now: Scene, kept: Scene): string[] {
  const { added, removed, changed, settings } = diffScenes(now, kept);
  const ofObjects = Object.entries({ adds: added, removes: removed, changes: changed }).flatMap(
    ([verb, { length }]) => (length > 0 ? `${verb} ${plural(length, 'object')}` : []),
  );
  const texts = new Map([
    ['name', `names it “${kept.name}”`],
    ['hint', kept.hint ? `makes the hint “${kept.hint}”` : 'removes the hint'],
    ['notes', 'changes the notes'],
    ['rules', 'changes the rules'],
    ['goals', 'changes the goals'],
  ]);
  const lines = [...ofObjects, ...[...texts].flatMap(([key, text]) => (settings.includes(key) ? text : []))];
  if (settings.some((key) => !texts.has(key) && key !== DRAW_ORDER))
    lines.push("changes the level's settings or proof");
  return lines.length === 0 && settings.length > 0 ? ['changes the draw order'] : lines;
}
