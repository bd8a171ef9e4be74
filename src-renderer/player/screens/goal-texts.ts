import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { objectLabel } from '../../../src-shared/model/naming.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { isPig, pigEntryOf } from '../../../src-shared/model/objects/pig.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import { isStickman } from '../../../src-shared/model/objects/stickman.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { DEFAULT_TUNING } from '../../../src-shared/model/tuning.ts';
import type { GoalView } from '../../../src-shared/sim/goals/progress.ts';
import type { Words } from '../../../src-shared/words/words.ts';

/** With more different names than this, a sentence only says how many things there are. */
const MOST_NAMES = 3;

const ownName = (object: SceneObject | undefined): string | undefined =>
  (object && !isPlaceholder(object) && object.name) || undefined;

export function objectsWithIds(ids: string[], { scene }: Level): SceneObject[] {
  const { byId } = hierarchyOf(scene.objects);
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export function membersOf({ members }: GoalView, level: Level, status?: 'lost' | 'open'): SceneObject[] {
  const wanted = members.filter((member) => status === undefined || member.status === status);
  return objectsWithIds(
    wanted.map(({ id }) => id),
    level,
  );
}

/** The text that counts an object, if only the editor has a name for it. */
function genericKey(object: SceneObject, { tuning }: Level): 'goal.targets' | 'goal.stickmen' | undefined {
  if (ownName(object)) return undefined;
  if (isStickman(object)) return 'goal.stickmen';
  if (!isPig(object)) return undefined;
  const { name, base } = pigEntryOf(object, tuning);
  return name === DEFAULT_TUNING.pigs[base].name ? 'goal.targets' : undefined;
}

function namesOf(objects: SceneObject[], level: Level, { say, list }: Words): string {
  const counts = new Map<string, { first: SceneObject; count: number }>();
  for (const object of objects) {
    const name = genericKey(object, level) ?? objectLabel(object, level);
    const { first = object, count = 0 } = counts.get(name) ?? {};
    counts.set(name, { first, count: count + 1 });
  }
  if (counts.size === 0 || counts.size > MOST_NAMES) return say('goal.things', { count: objects.length });
  return list(
    [...counts].map(([name, { first, count }]) => {
      const key = genericKey(first, level);
      return key ? say(key, { count }) : count > 1 ? say('goal.several', { name, count }) : name;
    }),
  );
}

/** `index` is the goal's place in the run, which is its place in the scene unless it is the usual one. */
export function goalSentence(view: GoalView, index: number, level: Level, words: Words): string {
  const { say } = words;
  const { goal, usual, needed } = view.spec;
  const written = level.scene.goals?.[index];
  const members = membersOf(view, level);
  if (usual || !written)
    return say(level.scene.objects.filter(isPig).length > members.length ? 'goal.usual_rest' : 'goal.usual');
  if (written.text?.trim()) return written.text;

  // A group with a name stands for its members, as in "Protect Villagers".
  const listed = objectsWithIds(written.objects, level);
  const all = namesOf(listed.some((one) => isGroup(one) && !ownName(one)) ? members : listed, level, words);
  const names = needed < members.length ? say('goal.any', { count: needed, names: all }) : all;
  const [area] = objectsWithIds([written.area ?? ''], level);
  return words.capitalised(say(`goal.${goal}`, { names, area: ownName(area) ?? say('goal.area') }));
}

/** How a goal came to be missed: what was lost, or else how many more were needed. */
export function failureSentence(view: GoalView, level: Level, words: Words): string {
  const { spec, done, status } = view;
  if (status !== 'failed')
    return words.say(spec.usual ? 'lost.standing' : 'lost.short', { count: spec.needed - done });
  const lost = membersOf(view, level, 'lost');
  const key = spec.goal === 'protect' && lost.every(isStickman) ? 'lost.knocked_down' : 'lost.destroyed';
  return words.capitalised(words.say(key, { count: lost.length, names: namesOf(lost, level, words) }));
}
