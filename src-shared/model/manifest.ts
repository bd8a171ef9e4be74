import type { LevelEntry, Manifest } from './scene.ts';

export function entriesOf(manifest: Manifest): LevelEntry[] {
  return manifest.episodes.flatMap(({ levels }) => levels);
}

export function publishedEntries(manifest: Manifest): LevelEntry[] {
  return entriesOf(manifest).filter(({ draft }) => !draft);
}
