import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { fingerprintOf } from '../../src-shared/analysis/fingerprint.ts';
import { proofFreshness } from '../../src-shared/analysis/proof.ts';
import type { LevelSummary, ProjectView } from '../../src-shared/api/project-view.ts';
import { carriedImagesOf, imagesOf, PNG_URL } from '../../src-shared/model/artwork.ts';
import { castOf } from '../../src-shared/model/cast-uses.ts';
import { TUNING_FILE } from '../../src-shared/model/file-names.ts';
import { slingshotOf, type Level, type LevelEntry } from '../../src-shared/model/scene.ts';
import { missingAssetIds } from '../../src-shared/model/used-assets.ts';
import { nounsIn } from '../../src-shared/words/words.ts';
import { TUNING } from '../documents/formats.ts';
import { loadIfPresent } from '../documents/store.ts';
import { problemsOf } from '../failure.ts';
import { revisionOf } from '../files/bytes.ts';
import { loadArtwork } from '../project/artwork-file.ts';
import { folderWarnings } from '../project/folder-checks.ts';
import type { Project } from '../project/project.ts';
import { Resources } from '../project/resources.ts';
import { leftoverLevels } from '../project/stray-levels.ts';
import { loadWords } from '../project/words-file.ts';
import { rememberProject } from './recent.ts';

type Summary = Omit<LevelSummary, 'file' | 'draft'>;

function hasBroadProof(level: Level): boolean {
  const { scene, tuning } = level;
  if (!scene.proof || !(tuning.materials ?? tuning.pigs)) return false;
  return scene.proof.fingerprint !== fingerprintOf(level) && proofFreshness(level) === 'current';
}

/** Describes a project for the editor's lists. A level is read again only when it, or what it uses, has changed. */
export class Overview {
  private readonly summaries = new Map<string, { stamp: string; summary: Summary; imagePaths: string[] }>();

  constructor(readonly project: Project) {}

  async view(): Promise<ProjectView> {
    const { root } = this.project;
    const { value: manifest, warnings } = await this.project.manifest();
    const resources = new Resources(root, 'forgiving');
    const tuning = await resources.tuning();
    const { library, warnings: libraryWarnings } = await resources.library();
    const tuningFile = await loadIfPresent(TUNING, root, TUNING_FILE).then(
      (stored) => ({ warnings: stored?.warnings ?? [], error: null }),
      (error: unknown) => ({ warnings: [], error: problemsOf(error, TUNING_FILE)[0]! }),
    );
    const { artwork, warnings: artworkWarnings } = await loadArtwork(root, manifest);
    const { words, error: wordsError, warnings: wordWarnings } = await loadWords(root, tuning);
    const context = revisionOf(JSON.stringify([library, tuning]));

    const episodes: ProjectView['episodes'] = [];
    for (const { name, backdrop, music, curve, levels: entries } of manifest.episodes) {
      const levels: LevelSummary[] = [];
      for (const entry of entries) levels.push(await this.summarise(entry, resources, context));
      episodes.push({ name, backdrop, music, curve, levels });
    }
    const { lastLevel } = await rememberProject(root, { name: manifest.name });
    return {
      root,
      name: manifest.name,
      episodes,
      library,
      tuning,
      tuningError: tuningFile.error,
      artwork,
      words,
      wordsError,
      nouns: nounsIn(words),
      lastLevel,
      warnings: [
        ...warnings,
        ...(await leftoverLevels(this.project, manifest)),
        ...libraryWarnings,
        ...tuningFile.warnings,
        ...artworkWarnings,
        ...wordWarnings,
        ...(await folderWarnings(root, manifest)),
      ],
    };
  }

  private async summarise(
    { file, draft = false }: LevelEntry,
    resources: Resources,
    context: string,
  ): Promise<LevelSummary> {
    // Use ctime, which the system sets on every write. A program can set mtime to anything.
    const stats = await this.project
      .pathOf(file)
      .then((path) => stat(path))
      .catch(() => null);
    const stampWith = async (imagePaths: string[]): Promise<string> => {
      const images = await Promise.all(imagePaths.map((path) => resources.imageAt(path).catch(() => '')));
      return [context, stats?.ino, stats?.size, stats?.ctimeMs, ...images].join();
    };
    let known = this.summaries.get(file);
    if (!known || known.stamp !== (await stampWith(known.imagePaths))) {
      const loading = this.project.loadLevel(file, resources);
      const imagePaths = await loading.then(
        ({ scene }) => imagesOf(scene.assets ?? {}).filter((image) => !image.startsWith(PNG_URL)),
        () => [],
      );
      const summary = await loading.then(
        (level): Summary => ({
          name: level.scene.name,
          proof: proofFreshness(level),
          error: null,
          revision: level.revision,
          missingAssets: missingAssetIds(level),
          carriedImages: carriedImagesOf(level),
          cast: castOf(level),
          hasBroadProof: hasBroadProof(level),
          objectCount: level.scene.objects.length,
          isGame: slingshotOf(level.scene) !== undefined,
        }),
        (error: unknown): Summary => ({
          name: basename(file),
          proof: 'none',
          error: problemsOf(error, file)[0]!,
          revision: null,
          missingAssets: [],
          objectCount: 0,
          isGame: false,
        }),
      );
      known = { stamp: await stampWith(imagePaths), summary, imagePaths };
      this.summaries.set(file, known);
    }
    return { file, draft, ...known.summary };
  }
}
