import { ToppleError } from '../../src-shared/api/failure.ts';
import type { EpisodeRef } from '../../src-shared/api/pack.ts';
import { keepingEpisodeIds } from '../../src-shared/model/episode-ids.ts';
import { sameData } from '../../src-shared/model/json.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import type { Episode, LevelEntry, Manifest } from '../../src-shared/model/scene.ts';
import { refused } from '../failure.ts';
import { newId } from './ids.ts';

export function episodeAt({ episodes }: Manifest, { index, name }: EpisodeRef): Episode {
  const episode = episodes[index];
  if (episode?.name === name) return episode;
  throw new ToppleError(
    'changed_on_disk',
    `Episode ${index + 1} is no longer “${name}”: another program changed the list of levels.`,
  );
}

export function addEpisode({ episodes }: Manifest, name: string): void {
  episodes.push({ episode_id: newId('episode'), name, levels: [] });
}

export function renameEpisode(manifest: Manifest, episode: EpisodeRef, name: string): void {
  keepingEpisodeIds(manifest, () => (episodeAt(manifest, episode).name = name));
}

/** `index` is the episode's index after the move. */
export function moveEpisode(manifest: Manifest, episode: EpisodeRef, index: number): void {
  const moved = episodeAt(manifest, episode);
  keepingEpisodeIds(manifest, () => {
    manifest.episodes = manifest.episodes.toSpliced(episode.index, 1).toSpliced(index, 0, moved);
  });
}

/** The episode's levels join the episode before it, or else the one after, so that the playing order is kept. */
export function removeEpisode(manifest: Manifest, episode: EpisodeRef): void {
  const { levels } = episodeAt(manifest, episode);
  const [before, after] = [manifest.episodes[episode.index - 1], manifest.episodes[episode.index + 1]];
  if (before) before.levels = [...before.levels, ...levels];
  else if (after) after.levels = [...levels, ...after.levels];
  else throw refused('A pack needs at least one episode.');
  keepingEpisodeIds(manifest, () => manifest.episodes.splice(episode.index, 1));
}

export function setCurve(manifest: Manifest, ref: EpisodeRef, curve: number[] | null): void {
  const episode = episodeAt(manifest, ref);
  if (curve) episode.curve = curve;
  else delete episode.curve;
}

/** Puts the levels that are not drafts in the order of `files`. */
export function reorderEpisode(manifest: Manifest, ref: EpisodeRef, files: string[]): void {
  const episode = episodeAt(manifest, ref);
  const played = episode.levels.filter(({ draft }) => !draft);
  if (!sameData(played.map(({ file }) => file).sort(), files.toSorted()))
    throw new ToppleError(
      'changed_on_disk',
      `The levels of “${ref.name}” have changed since this order was proposed.`,
    );
  const next = files.map(
    (wanted) =>
      played.splice(
        played.findIndex(({ file }) => file === wanted),
        1,
      )[0]!,
  );
  episode.levels = episode.levels.map((entry) => (entry.draft ? entry : next.shift()!));
}

function entriesFor(manifest: Manifest, files: string[]): LevelEntry[] {
  const entries = new Map(
    entriesOf(manifest)
      .toReversed()
      .map((entry) => [entry.file, entry]),
  );
  return [...new Set(files)].map((file) => {
    if (!entries.has(file)) throw refused(`${file} is not one of this project's levels.`);
    return entries.get(file)!;
  });
}

export function setDrafts(manifest: Manifest, files: string[], draft: boolean): void {
  for (const entry of entriesFor(manifest, files)) entry.draft = draft || undefined;
}

export function moveLevels(manifest: Manifest, files: string[], ref: EpisodeRef): void {
  const [target, moved] = [episodeAt(manifest, ref), new Set(entriesFor(manifest, files))];
  for (const episode of manifest.episodes)
    episode.levels = episode.levels.filter((entry) => !moved.has(entry));
  target.levels.push(...moved);
}
