import { digest } from '../math/digest.ts';
import type { Manifest } from './scene.ts';

/**
 * Each episode's permanent id, in order. An episode with none in the file gets one from its name, so that every
 * copy of a project agrees on it without the file being changed.
 */
export function episodeIds({ episodes }: Pick<Manifest, 'episodes'>): string[] {
  const written = new Set(episodes.map(({ episode_id }) => episode_id));
  const taken = new Set<string>();
  return episodes.map(({ episode_id, name }) => {
    let id = episode_id;
    for (let count = 0; id === undefined || taken.has(id); count++) {
      const derived = `episode_${digest([name, count]).slice(0, 10)}`;
      if (!written.has(derived)) id = derived;
    }
    taken.add(id);
    return id;
  });
}

/** Runs a change to the episodes in place, and stores each derived id that the change would otherwise have altered. */
export function keepingEpisodeIds(manifest: Manifest, change: () => void): void {
  const before = new Map(episodeIds(manifest).map((id, index) => [manifest.episodes[index]!, id]));
  change();
  const after = episodeIds(manifest);
  manifest.episodes.forEach((episode, index) => {
    const id = before.get(episode);
    if (id !== undefined && id !== after[index]) episode.episode_id = id;
  });
}
