import { isOffCurve, orderForCurve } from '../../../src-shared/analysis/curve.ts';
import type { EpisodeRef } from '../../../src-shared/api/pack.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { lerp } from '../../../src-shared/math/scalar.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { episodeRef } from '../../editor/documents/level-list.ts';
import { currentProject } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { ask } from '../../ui/dialogs.tsx';
import { notify } from '../../ui/notices.ts';
import { changeList } from '../levels/index.ts';
import type { PackRow } from './pack-rows.ts';

/** Where a curve starts for a level that is not measured, and that the pointer has not passed. */
const MIDDLING = 5;

export const isOff = ({ difficulty, wanted }: PackRow): boolean => isOffCurve(difficulty, wanted);

function byEpisode(rows: PackRow[]): [episode: number, rows: PackRow[]][] {
  return [...new Set(rows.map(({ episode }) => episode))].map((episode) => [
    episode,
    rows.filter((row) => row.episode === episode),
  ]);
}

/** Sends a request for each of these episodes, as one undo step. */
function changeEpisodes<Value>(
  label: string,
  values: [episode: number, value: Value][],
  send: (root: string, episode: EpisodeRef, value: Value) => Promise<ProjectView>,
): Promise<boolean> {
  return changeList(label, async (project) => {
    let view = project;
    for (const [episode, value] of values)
      view = await send(project.root, episodeRef(project, episode)!, value);
    return view;
  });
}

/** Points that the pointer has drawn, by the key of each level's row. */
export type Stroke = ReadonlyMap<string, number>;

/** The stroke, continued from one place among the levels to another. A quick hand skips some, so they are filled in. */
export function strokeTo(
  stroke: Stroke,
  rows: PackRow[],
  from: [number, number],
  to: [number, number],
): Stroke {
  const longer = new Map(stroke);
  for (let place = Math.min(from[0], to[0]); place <= Math.max(from[0], to[0]); place++) {
    const difficulty =
      from[0] === to[0] ? to[1] : lerp(from[1], to[1], (place - from[0]) / (to[0] - from[0]));
    longer.set(rows[place]!.key, Math.round(10 * difficulty) / 10);
  }
  return longer;
}

/** In an episode that had no curve, the levels that the stroke missed are wanted as they are. `rows` leave out drafts. */
export function keepStroke(rows: PackRow[], stroke: Stroke): Promise<boolean> {
  const curves = byEpisode(rows)
    .filter(([, levels]) => levels.some(({ key }) => stroke.has(key)))
    .map(([episode, levels]): [number, number[]] => [
      episode,
      levels.map(({ key, wanted, difficulty }) => stroke.get(key) ?? wanted ?? difficulty ?? MIDDLING),
    ]);
  return changeEpisodes('Draw the difficulty curve', curves, api.setCurve);
}

export function clearCurves(): Promise<boolean> {
  const drawn = currentProject().episodes.flatMap(({ curve }, episode): [number, null][] =>
    curve ? [[episode, null]] : [],
  );
  return changeEpisodes('Clear the difficulty curve', drawn, api.setCurve);
}

/** Offers a new order within each episode, if that brings levels nearer to the curve. */
export async function proposeOrder(rows: PackRow[]): Promise<void> {
  const orders = byEpisode(rows.filter(({ wanted }) => wanted !== null)).map(([episode, levels]) => {
    const order = orderForCurve(
      levels.map(({ difficulty }) => difficulty),
      levels.map(({ wanted }) => wanted!),
    );
    return { episode, places: order.map((from, to) => ({ row: levels[from]!, place: levels[to]! })) };
  });
  const places = orders.flatMap((order) => order.places);
  const moves = places.filter(({ row, place }) => row !== place);
  if (moves.length === 0)
    return notify('No other order fits the curve better. Try Balance on the levels that are off it.');
  const left = places.filter(({ row, place }) => isOffCurve(row.difficulty, place.wanted)).length;
  const lines = moves.flatMap(({ row, place }, index) => [
    ...(row.episode === moves[index - 1]?.row.episode ? [] : [currentProject().episodes[row.episode]!.name]),
    `  ${row.name} (${row.difficulty!.toFixed(1)}): from ${row.number} to ${place.number}`,
  ]);
  const answer = await ask({
    title: 'Reorder the levels?',
    body: (
      <>
        <p>
          Moving {plural(moves.length, 'level')} leaves {left} off the curve, where there{' '}
          {rows.filter(isOff).length === 1 ? 'is' : 'are'} {rows.filter(isOff).length} now. Each stays in its
          episode. Check that none comes before the level that teaches its idea.
        </p>
        <p className="verbatim">{lines.join('\n')}</p>
      </>
    ),
    answers: [{ answer: 'reorder', label: 'Reorder', look: 'primary' }],
  });
  if (!answer) return;
  const changed = orders
    .filter((order) => order.places.some((each) => moves.includes(each)))
    .map((order): [number, string[]] => [order.episode, order.places.map(({ row }) => row.level.file)]);
  await changeEpisodes('Reorder the levels to fit the curve', changed, api.reorderEpisode);
}
