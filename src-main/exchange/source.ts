import type { Work } from '../../src-shared/analysis/pool.ts';
import type { ImageStorage } from '../../src-shared/api/exchange.ts';
import type { FeelView } from '../../src-shared/api/feel.ts';
import type { Artwork } from '../../src-shared/model/pack-artwork.ts';
import type { Level, Manifest, WordsFile } from '../../src-shared/model/scene.ts';

/** What an exporter is given: the manifest, and its published levels by file. */
export interface ExportSource {
  manifest: Manifest;
  levels: Map<string, Level>;
  /** The project's recipes and event choices. */
  feel?: FeelView;
  artwork?: Artwork;
  words?: WordsFile;
  /** Where a pack keeps its props' images. They are inlined unless this says otherwise. */
  images?: ImageStorage;
  /** A game is made for a playtest. */
  playtest?: boolean;
  /** A pack has a picture of everything in it. */
  sprites?: boolean;
  work?: Omit<Work, 'pool'>;
}

export type FullExportSource = Required<ExportSource>;

function levelFileName(number: number, extension: string): string {
  return `level-${String(number).padStart(3, '0')}${extension}`;
}

/**
 * Numbers the exported levels in playing order. Returns the new manifest, without empty episodes, and each file's
 * level.
 */
export function numberLevels(
  { manifest, levels }: ExportSource,
  extension: string,
): { manifest: Manifest; numbered: Map<string, Level> } {
  const numbered = new Map<string, Level>();
  const episodes = manifest.episodes.map((episode) => ({
    ...episode,
    levels: episode.levels.flatMap((entry) => {
      const level = levels.get(entry.file);
      if (!level || entry.draft) return [];
      const file = levelFileName(numbered.size + 1, extension);
      // Progress is keyed by file name where there is no id, and numbering would change that with every reorder.
      numbered.set(file, { ...level, scene: { ...level.scene, id: level.scene.id ?? entry.file } });
      return { ...entry, file };
    }),
  }));
  return {
    manifest: {
      ...manifest,
      exported: true,
      episodes: episodes.filter((episode) => episode.levels.length > 0),
    },
    numbered,
  };
}
