import { basename, join } from 'node:path';
import { proveAndVerify } from '../../src-shared/analysis/gate.ts';
import { Cancelled, type Work } from '../../src-shared/analysis/pool.ts';
import type { ExportFormat, ExportReport, ImageStorage } from '../../src-shared/api/exchange.ts';
import { publishedEntries } from '../../src-shared/model/manifest.ts';
import { slugOf, isInside, kindOf, realPath } from '../files/paths.ts';
import { invalid, refused } from '../failure.ts';
import { loadArtwork } from '../project/artwork-file.ts';
import { viewFeel } from '../project/feel-files.ts';
import { gateLevels, type GatedLevel } from '../project/gate-project.ts';
import type { Project } from '../project/project.ts';
import { folderTarget } from './folder-target.ts';
import { HTML_TARGET } from './html-target.ts';
import { htmlFiles } from './html.ts';
import { holdsPack, packFiles } from './pack.ts';
import type { FullExportSource } from './source.ts';
import type { Files, Target } from './target.ts';
import { holdsTiledExport, tiledFiles } from './tiled.ts';
import { ZIP_TARGET } from './zip-target.ts';

interface Exporter {
  files: (source: FullExportSource) => Files | Promise<Files>;
  target: Target;
  /** It carries no feel, so a bad recipe cannot spoil it. */
  layoutOnly?: true;
}

const EXPORTERS: Record<ExportFormat, Exporter> = {
  pack: { files: packFiles, target: folderTarget(holdsPack) },
  zip: { files: packFiles, target: ZIP_TARGET },
  html: { files: htmlFiles, target: HTML_TARGET },
  tiled: { files: tiledFiles, target: folderTarget(holdsTiledExport), layoutOnly: true },
};

export interface ExportOptions {
  destination: string;
  format: ExportFormat;
  force: boolean;
  images?: ImageStorage;
}

export function destinationFor(format: ExportFormat, path: string): string {
  const { extension } = EXPORTERS[format].target;
  return path.toLowerCase().endsWith(extension) ? path : path + extension;
}

/** A single file may be given a folder to go in. It is then named after the pack. */
async function resolveDestination({ destination, format }: ExportOptions, packName: string): Promise<string> {
  const { extension } = EXPORTERS[format].target;
  const intoFolder = extension !== '' && (await kindOf(destination)) === 'folder';
  return realPath(intoFolder ? join(destination, slugOf(packName, 'pack') + extension) : destination);
}

async function refuseToClobber(project: Project, destination: string, target: Target): Promise<void> {
  if (isInside(destination, await realPath(project.root))) {
    throw refused(`Exporting to ${destination} would replace the project itself. Choose another place.`);
  }
  if ((await kindOf(destination)) !== null && !(await target.looksLikeExport(destination))) {
    throw refused(
      `${destination} exists and is not an earlier export in this format, so it is left alone. Choose another name.`,
    );
  }
}

/** Runs the gate, and writes nothing when a level fails unless forced. The project's own files never change. */
export async function exportProject(
  project: Project,
  options: ExportOptions,
  work: Work,
): Promise<{ report: ExportReport; gated: GatedLevel[] }> {
  const { files: filesOf, target, layoutOnly } = EXPORTERS[options.format];
  const { value: manifest } = await project.manifest();
  const destination = await resolveDestination(options, manifest.name);
  await refuseToClobber(project, destination, target);
  const entries = publishedEntries(manifest);
  if (entries.length === 0)
    throw refused('There is nothing to export: the project has no levels, or only drafts.');
  const feel = await viewFeel(project.root);
  if (feel.errors.length > 0 && !layoutOnly && !options.force) throw invalid(feel.errors);
  const { artwork, warnings } = await loadArtwork(project.root, manifest);

  const gated = await gateLevels(project, entries, proveAndVerify, work);
  const levels = gated.map(({ file, level, verdict }) => ({
    file,
    name: level?.scene.name ?? basename(file),
    failures: verdict.failures,
  }));
  const report = { written: false, destination, files: [], levels, warnings };
  if (!options.force && levels.some(({ failures }) => failures.length > 0)) return { report, gated };
  if (work.signal?.aborted) throw new Cancelled();

  // The gate may have taken minutes.
  await refuseToClobber(project, destination, target);
  const readable = new Map(gated.flatMap(({ file, level }) => (level ? [[file, level] as const] : [])));
  if (readable.size === 0) throw refused('There is nothing to export: none of the levels can be read.');
  const files = await target.write(
    destination,
    await filesOf({ manifest, levels: readable, feel, artwork, images: options.images ?? 'inline' }),
  );
  return { report: { ...report, written: true, files }, gated };
}
