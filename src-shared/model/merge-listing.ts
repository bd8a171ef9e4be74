import { matchEpisodes } from './merge-manifest.ts';
import { Pairing } from './merge-pairing.ts';
import type { LevelEntry, Manifest } from './scene.ts';

/**
 * Lists `file` once, in the same episode and with the same draft flag as `modelFile` has in `model`. It goes after
 * `modelFile` if that is another level of the episode, and otherwise after the level that precedes it in the model.
 */
export function listLike(
  manifest: Manifest,
  file: string,
  model: Manifest | undefined,
  modelFile: string,
): void {
  const { episodes } = manifest;
  const isFile = (wanted: string) => (entry: LevelEntry) => entry.file === wanted;
  const holder = (list: Manifest, wanted: string): number =>
    list.episodes.findIndex(({ levels }) => levels.some(isFile(wanted)));
  const source = model && holder(model, modelFile) >= 0 ? model : manifest;
  const modelLevels = source.episodes[holder(source, modelFile)]?.levels ?? [];
  const modelIndex = modelLevels.findIndex(isFile(modelFile));
  const entry = { ...modelLevels[modelIndex], file };

  const pairing = new Pairing(episodes, source.episodes);
  matchEpisodes(pairing, true);
  if (episodes.length === 0) episodes.push({ name: 'Episode 1', levels: [] });
  const home =
    episodes[pairing.leftOf.get(holder(source, modelFile)) ?? holder(manifest, modelFile)] ??
    episodes.at(-1)!;

  const present = home.levels.findIndex(isFile(file));
  const predecessors = modelLevels.slice(0, modelIndex + 1).reverse();
  for (const episode of episodes) episode.levels = episode.levels.filter((other) => other.file !== file);
  const previous = predecessors
    .map((other) => home.levels.findIndex(isFile(other.file)))
    .find((index) => index >= 0);
  const fallback = modelIndex < 0 ? home.levels.length : 0;
  home.levels.splice(present >= 0 ? present : previous === undefined ? fallback : previous + 1, 0, entry);
}
