import { proofFreshness } from '../../src-shared/analysis/proof.ts';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { MANIFEST_FILE, resourcePath, TUNING_FILE, WORDS_FILE } from '../../src-shared/model/file-names.ts';
import { shapeOf } from '../../src-shared/model/geometry.ts';
import { copyData } from '../../src-shared/model/json.ts';
import { progressKeys } from '../../src-shared/model/manifest.ts';
import { isPlaceholder } from '../../src-shared/model/objects/placeholder.ts';
import { describeProblem } from '../../src-shared/model/problem.ts';
import type { Level as Loaded, Scene, SceneObject } from '../../src-shared/model/scene.ts';
import { assetIdOf, missingAssetIds } from '../../src-shared/model/used-assets.ts';
import { blueprintOf, type Blueprint } from '../../src-shared/sim/blueprint.ts';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { languageOf } from '../../src-shared/words/language.ts';
import { checkCastNames, withOwnKindsAside } from '../documents/cast-names.ts';
import { MANIFEST, SCENE, TUNING, WORDS, type Format } from '../documents/formats.ts';
import { readText, type Loaded as LoadedFile } from '../documents/read.ts';
import { castOf } from './cast.ts';
import type { Level, LevelObject, Pack, PackSource, PackWords } from './contract.ts';
import { placed, publicOrders, publicShots, RuntimeGame } from './game.ts';
import { publicGoal } from './goals.ts';
import { filesOf, PackError, type PackFiles } from './pack-files.ts';
import { PackImages } from './pack-images.ts';

function objectOf(object: SceneObject, level: Loaded): LevelObject {
  const known = isPlaceholder(object) ? null : object;
  return {
    id: object.stage_object_id,
    type: known?.type ?? 'unknown',
    name: known?.name ?? null,
    asset: assetIdOf(object, level.tuning) ?? null,
    properties: copyData(known?.properties ?? {}),
    ...placed(shapeOf(object, level)),
  };
}

/** A separate function, so that the closure does not keep the level's copy of each inlined image in memory. */
function starterOf(blueprint: Blueprint, stars: Scene['stars']): Level['start'] {
  return (shots, orders) => new RuntimeGame(blueprint, stars, shots, orders);
}

/** Exposes only copies, so that no game can change what the next one starts from. */
function levelOf(loaded: Loaded, id: string, images: PackImages): Level {
  const { name, hint, size, gravity, stars, proof, objects } = loaded.scene;
  const blueprint = blueprintOf(loaded);
  const { sling } = blueprint;
  return {
    id,
    name,
    hint: hint ?? null,
    size: [...size],
    gravity: [...gravity],
    slingshot: sling && { position: [...sling.position], speed: sling.speed },
    starScores: stars ? [...stars] : null,
    proof:
      proof && proofFreshness(loaded) === 'current'
        ? {
            shots: publicShots(proof.shots),
            ...(proof.orders && { orders: publicOrders(proof.orders) }),
            score: proof.score,
            hash: proof.hash,
          }
        : null,
    goals: blueprint.goals.map((goal) => publicGoal(blueprint, goal)),
    objects: objects.map((object) => objectOf(object, loaded)),
    image: images.of(loaded.assets),
    start: starterOf(blueprint, stars),
  };
}

function throwAsPackError(error: unknown): never {
  throw error instanceof ToppleError ? new PackError(error.message) : error;
}

async function readWords({ text: read }: PackFiles): Promise<PackWords> {
  const { language, words = {} } = readText(WORDS, (await read(WORDS_FILE)) ?? '{}', WORDS_FILE).value;
  return { language: languageOf(language), texts: words };
}

async function readPack(packFiles: PackFiles): Promise<Pack> {
  const read = packFiles.text;
  const images = new PackImages(packFiles);
  const warnings: string[] = [];
  const parse = <Document>(format: Format<Document>, text: string, file: string): LoadedFile<Document> => {
    const loaded = readText(format, text, file);
    // If the file has comments, the first warning is about losing them on save, which does not apply to a game.
    warnings.push(...loaded.warnings.slice(loaded.hasComments ? 1 : 0).map(describeProblem));
    return loaded;
  };

  const manifestText = await read(MANIFEST_FILE);
  if (manifestText === null) throw new PackError('This is not a Topple pack: it has no levels.json.');
  const manifest = parse(MANIFEST, manifestText, MANIFEST_FILE).value;
  const listed = manifest.episodes.map(({ name, levels }) => ({
    name,
    files: levels.filter(({ draft }) => !draft).map(({ file }) => file),
  }));
  const files = listed.flatMap((episode) => episode.files);
  const [tuningText, ...texts] = await Promise.all([TUNING_FILE, ...files.map(resourcePath)].map(read));
  const tuning = typeof tuningText === 'string' ? parse(TUNING, tuningText, TUNING_FILE).value : {};

  const keyOf = progressKeys();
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
    return levelOf(loaded, keyOf(scene, file), images);
  });

  const unplaced = [...levels];
  const episodes = listed.map(({ name, files: { length } }) => ({
    name,
    levels: unplaced.splice(0, length),
  }));
  const words = (): Promise<PackWords> => readWords(packFiles).catch(throwAsPackError);
  return {
    id: manifest.id ?? null,
    name: manifest.name,
    levels,
    episodes,
    cast: castOf(tuning),
    warnings,
    words,
  };
}

export async function loadPack(source: PackSource): Promise<Pack> {
  const [pack] = await Promise.all([readPack(filesOf(source)), loadPhysics()]).catch(throwAsPackError);
  return pack;
}
