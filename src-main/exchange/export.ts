import { basename, join } from 'node:path';
import { proveAndVerify } from '../../src-shared/analysis/gate.ts';
import { Cancelled, type Work } from '../../src-shared/analysis/pool.ts';
import type { ExportFormat, ExportReport, ImageStorage } from '../../src-shared/api/exchange.ts';
import { leftOutWarnings } from '../../src-shared/left-out.ts';
import { publishedEntries } from '../../src-shared/model/manifest.ts';
import { slugOf, kindOf, realPath } from '../files/paths.ts';
import { invalid, refused } from '../failure.ts';
import { loadArtwork } from '../project/artwork-file.ts';
import { viewFeel } from '../project/feel-files.ts';
import { gateLevels, type GatedLevel } from '../project/gate-project.ts';
import type { Project } from '../project/project.ts';
import { Resources } from '../project/resources.ts';
import { loadWords } from '../project/words-file.ts';
import { bakedFiles, holdsBakedExport } from './baked/files.ts';
import { Destination } from './destination.ts';
import { folderTarget } from './folder-target.ts';
import { godotFiles } from './godot/files.ts';
import { GODOT_TARGET } from './godot/target.ts';
import { HTML_TARGET } from './html-target.ts';
import { htmlFiles } from './html.ts';
import { inliningAdvice } from './pack-level.ts';
import { holdsPack, packFilesAndSprites } from './pack.ts';
import { holdsRubeExport, rubeFiles } from './rube/export.ts';
import type { FullExportSource } from './source.ts';
import { chunksOf, type Content, type Files, type SharedTarget, type Target } from './target.ts';
import { holdsTiledExport, tiledFiles } from './tiled.ts';
import { ZIP_TARGET } from './zip-target.ts';

interface Exporter {
  files: (source: FullExportSource) => Files | Promise<Files>;
  target: Target | SharedTarget;
  /** The format has no feel data, so a broken recipe does not affect it. */
  layoutOnly?: true;
  /** The format supports both inline and shared images. */
  takesImageStorage?: true;
}

const EXPORTERS: Record<ExportFormat, Exporter> = {
  pack: { files: packFilesAndSprites, target: folderTarget(holdsPack), takesImageStorage: true },
  zip: { files: packFilesAndSprites, target: ZIP_TARGET, takesImageStorage: true },
  html: { files: htmlFiles, target: HTML_TARGET },
  tiled: { files: tiledFiles, target: folderTarget(holdsTiledExport), layoutOnly: true },
  baked: { files: bakedFiles, target: folderTarget(holdsBakedExport), layoutOnly: true },
  godot: { files: godotFiles, target: GODOT_TARGET, layoutOnly: true },
  rube: { files: rubeFiles, target: folderTarget(holdsRubeExport), layoutOnly: true },
};

export interface ExportOptions {
  destination: string;
  format: ExportFormat;
  force: boolean;
  images?: ImageStorage;
  playtest?: boolean;
  sprites?: boolean;
  /**
   * How the editor handles files at the destination that Topple did not write: `ask` stops and reports them, and
   * `replace` goes ahead. If unset, an earlier export is replaced and anything else is refused. A backup is always
   * kept.
   */
  outsideFiles?: 'ask' | 'replace';
}

export function destinationFor(format: ExportFormat, path: string): string {
  const { extension } = EXPORTERS[format].target;
  return path.toLowerCase().endsWith(extension) ? path : path + extension;
}

/** If a single-file export is given a folder, the file goes in it and is named after the pack. */
async function resolveDestination({ destination, format }: ExportOptions, packName: string): Promise<string> {
  const { extension } = EXPORTERS[format].target;
  const intoFolder = extension !== '' && (await kindOf(destination)) === 'folder';
  return realPath(intoFolder ? join(destination, slugOf(packName, 'pack') + extension) : destination);
}

/** Reports progress and checks for cancellation while each file is written, since images can take a while. */
function watched(files: Files, { signal, onProgress }: Work): Files {
  const watch = ([name, content]: [string, Content], index: number): [string, Content] => [
    name,
    async function* () {
      onProgress?.({ label: `Writing ${name}`, share: index / files.size });
      for await (const chunk of chunksOf(content)) {
        if (signal?.aborted) throw new Cancelled();
        yield chunk;
      }
    },
  ];
  return new Map([...files].map(watch));
}

/** Verifies the levels and exports them. If one fails, nothing is written unless forced. Never changes the project. */
export async function exportProject(
  project: Project,
  options: ExportOptions,
  work: Work,
): Promise<{ report: ExportReport; gated: GatedLevel[] }> {
  const { format, force, images, playtest = false, sprites = false, outsideFiles } = options;
  if (playtest && format !== 'html') throw refused('Only a game can be a playtest. Give --format html too.');
  const { files: filesOf, target, layoutOnly, takesImageStorage } = EXPORTERS[format];
  const { value: manifest } = await project.manifest();
  const path = await resolveDestination(options, manifest.name);
  const destination = new Destination(path, format, target, project.root, outsideFiles !== undefined);
  await destination.check();
  const entries = publishedEntries(manifest);
  if (entries.length === 0)
    throw refused('There is nothing to export: the project has no levels, or only drafts.');
  const feel = await viewFeel(project.root);
  if (feel.errors.length > 0 && !layoutOnly && !force) throw invalid(feel.errors);
  const { artwork, warnings } = await loadArtwork(project.root, manifest);
  const tuning = await new Resources(project.root, 'forgiving').tuning();
  const { words, warnings: wordWarnings } = await loadWords(project.root, tuning);
  if (!layoutOnly) warnings.push(...wordWarnings);

  const unwritten = {
    written: false,
    destination: path,
    files: [],
    levels: [],
    outside: [],
    copies: [],
    warnings,
  };
  const outside = outsideFiles === 'ask' ? await destination.outsideFiles() : [];
  if (outside.length > 0) return { report: { ...unwritten, outside }, gated: [] };

  const gated = await gateLevels(project, entries, proveAndVerify, work);
  const isWritten = force || gated.every(({ verdict }) => verdict.failures.length === 0);
  const levels = gated.map(({ file, level, verdict }) => ({
    file,
    name: level?.scene.name ?? basename(file),
    failures: verdict.failures,
    warnings: verdict.warnings,
    exported: isWritten && level !== null,
  }));
  if (!isWritten) return { report: { ...unwritten, levels }, gated };
  if (work.signal?.aborted) throw new Cancelled();

  const readable = new Map(gated.flatMap(({ file, level }) => (level ? [[file, level] as const] : [])));
  if (readable.size === 0) {
    const causes = levels.flatMap(({ failures }) => failures).slice(0, 1);
    throw refused(['There is nothing to export: none of the levels can be read.', ...causes].join(' '));
  }
  if (takesImageStorage && images === undefined) warnings.push(...inliningAdvice([...readable.values()]));
  const files = await filesOf({
    manifest,
    levels: readable,
    feel,
    artwork,
    words,
    images: images ?? 'inline',
    playtest,
    sprites,
    work,
  });
  const { warnings: kept, ...written } = await destination.write(watched(files, work));
  warnings.push(...leftOutWarnings(format, readable), ...kept);
  return { report: { ...unwritten, ...written, written: true, levels }, gated };
}
