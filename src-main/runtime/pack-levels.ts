import { proofFreshness } from '../../src-shared/analysis/proof.ts';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { MANIFEST_FILE, resourcePath, TUNING_FILE } from '../../src-shared/model/file-names.ts';
import { publishedEntries } from '../../src-shared/model/manifest.ts';
import { describeProblem } from '../../src-shared/model/problem.ts';
import type { Level, Manifest, TuningOverrides } from '../../src-shared/model/scene.ts';
import { missingAssetIds } from '../../src-shared/model/used-assets.ts';
import { checkCastNames, withOwnKindsAside } from '../documents/cast-names.ts';
import { MANIFEST, SCENE, TUNING, type Format } from '../documents/formats.ts';
import { readText, type Loaded } from '../documents/read.ts';
import { PackError, type PackFiles } from './pack-files.ts';

export function throwAsPackError(error: unknown): never {
  throw error instanceof ToppleError ? new PackError(error.message) : error;
}

/** Reads and checks a pack's levels in playing order, and keeps what `use` makes of each. */
export async function readLevels<Kept>(
  { text: read }: PackFiles,
  use: (level: Level, file: string) => Kept,
): Promise<{ manifest: Manifest; tuning: TuningOverrides; levels: Kept[]; warnings: string[] }> {
  const warnings: string[] = [];
  const parse = <Document>(format: Format<Document>, text: string, file: string): Loaded<Document> => {
    const loaded = readText(format, text, file);
    // If the file has comments, the first warning is about losing them on save, which does not apply to a game.
    warnings.push(...loaded.warnings.slice(loaded.hasComments ? 1 : 0).map(describeProblem));
    return loaded;
  };

  const manifestText = await read(MANIFEST_FILE);
  if (manifestText === null) throw new PackError('This is not a Topple pack: it has no levels.json.');
  const manifest = parse(MANIFEST, manifestText, MANIFEST_FILE).value;
  const files = publishedEntries(manifest).map(({ file }) => file);
  const [tuningText, ...texts] = await Promise.all([TUNING_FILE, ...files.map(resourcePath)].map(read));
  const tuning = typeof tuningText === 'string' ? parse(TUNING, tuningText, TUNING_FILE).value : {};

  const levels = files.map((file, index) => {
    const text = texts[index];
    if (typeof text !== 'string') throw new PackError(`levels.json lists ${file}, but it is missing.`);
    const sceneFile = parse(SCENE, text, file);
    const { scene, warnings: ofKinds } = withOwnKindsAside(sceneFile, tuning);
    const loaded = { scene, assets: scene.assets ?? {}, tuning };
    checkCastNames(loaded, sceneFile.locate);
    warnings.push(...ofKinds.map(describeProblem));
    const [missing] = missingAssetIds(loaded);
    if (missing !== undefined) {
      throw new PackError(
        `${file} does not carry the prop ${missing}. Load what \`topple export\` writes, not the project itself.`,
      );
    }
    if (proofFreshness(loaded) === 'stale')
      warnings.push(
        `${file}: Its proof is stale: the level or tuning.json has changed, or that file is missing.`,
      );
    return use(loaded, file);
  });
  return { manifest, tuning, levels, warnings };
}
