import { sameData } from '../../../src-shared/model/json.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Scene } from '../../../src-shared/model/scene.ts';

/** What restoring `kept` would do to the level as it is `now`, in a designer's words. Versions often look alike. */
export function differences(now: Scene, kept: Scene): string[] {
  const current = new Map(now.objects.map((object) => [object.stage_object_id, object]));
  const shared = kept.objects.filter((object) => current.has(object.stage_object_id));
  const counts = {
    adds: kept.objects.length - shared.length,
    removes: now.objects.length - shared.length,
    changes: shared.filter((object) => !sameData(object, current.get(object.stage_object_id))).length,
  };
  const lines = Object.entries(counts).flatMap(([verb, count]) =>
    count > 0 ? `${verb} ${plural(count, 'object')}` : [],
  );
  if (kept.name !== now.name) lines.push(`names it “${kept.name}”`);
  if (kept.hint !== now.hint) lines.push(kept.hint ? `makes the hint “${kept.hint}”` : 'removes the hint');
  if (!sameData(kept.rules, now.rules)) lines.push('changes the rules');
  if (!sameData(kept.goals ?? [], now.goals ?? [])) lines.push('changes the goals');
  const rest = ({
    objects: _objects,
    name: _name,
    hint: _hint,
    rules: _rules,
    goals: _goals,
    ...others
  }: Scene): object => others;
  if (!sameData(rest(kept), rest(now))) lines.push("changes the level's settings or proof");
  if (lines.length === 0 && !sameData(kept, now)) lines.push('changes the draw order');
  return lines;
}
