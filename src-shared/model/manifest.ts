import type { LevelEntry, Manifest, Scene } from './scene.ts';

export function entriesOf(manifest: Manifest): LevelEntry[] {
  return manifest.episodes.flatMap(({ levels }) => levels);
}

export function publishedEntries(manifest: Manifest): LevelEntry[] {
  return entriesOf(manifest).filter(({ draft }) => !draft);
}

/**
 * Returns a function that gives each level its key for players' progress: its id, or else its file. A copied file
 * repeats its original's id, so a repeated id also falls back to the file.
 */
export function progressKeys(): (scene: Scene, file: string) => string {
  const taken = new Set<string>();
  return ({ id }, file) => {
    const key = id === undefined || taken.has(id) ? file : id;
    taken.add(key);
    return key;
  };
}
