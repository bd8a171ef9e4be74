import type { LevelEntry, Manifest, Scene } from './scene.ts';

export function entriesOf(manifest: Manifest): LevelEntry[] {
  return manifest.episodes.flatMap(({ levels }) => levels);
}

export function publishedEntries(manifest: Manifest): LevelEntry[] {
  return entriesOf(manifest).filter(({ draft }) => !draft);
}

/**
 * Names a pack's levels in turn, for players' progress: by id, or else by file. A copied file has its original's
 * id, so it too goes by its file.
 */
export function progressKeys(): (scene: Scene, file: string) => string {
  const taken = new Set<string>();
  return ({ id }, file) => {
    const key = id === undefined || taken.has(id) ? file : id;
    taken.add(key);
    return key;
  };
}
