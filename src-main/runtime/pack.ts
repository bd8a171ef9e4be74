import { proofFreshness } from '../../src-shared/analysis/proof.ts';
import { WORDS_FILE } from '../../src-shared/model/file-names.ts';
import { shapeOf } from '../../src-shared/model/geometry.ts';
import { copyData } from '../../src-shared/model/json.ts';
import { progressKeys } from '../../src-shared/model/manifest.ts';
import { isPlaceholder } from '../../src-shared/model/objects/placeholder.ts';
import type { Level as Loaded, Scene, SceneObject } from '../../src-shared/model/scene.ts';
import { assetIdOf } from '../../src-shared/model/used-assets.ts';
import { blueprintOf, type Blueprint } from '../../src-shared/sim/blueprint.ts';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { languageOf } from '../../src-shared/words/language.ts';
import { WORDS } from '../documents/formats.ts';
import { readText } from '../documents/read.ts';
import { castOf } from './cast.ts';
import type { Level, LevelObject, Pack, PackSource, PackWords } from './contract.ts';
import { placed, publicOrders, publicShots, RuntimeGame } from './game.ts';
import { publicGoal } from './goals.ts';
import { filesOf, type PackFiles } from './pack-files.ts';
import { PackImages } from './pack-images.ts';
import { readLevels, throwAsPackError } from './pack-levels.ts';
import { readSprites } from './pack-sprites.ts';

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

async function readWords({ text: read }: PackFiles): Promise<PackWords> {
  const { language, words = {} } = readText(WORDS, (await read(WORDS_FILE)) ?? '{}', WORDS_FILE).value;
  return { language: languageOf(language), texts: words };
}

async function readPack(packFiles: PackFiles): Promise<Pack> {
  const [images, keyOf] = [new PackImages(packFiles), progressKeys()];
  const { manifest, tuning, levels, warnings } = await readLevels(packFiles, (loaded, file) =>
    levelOf(loaded, keyOf(loaded.scene, file), images),
  );
  const unplaced = [...levels];
  const episodes = manifest.episodes.map(({ name, levels: entries }) => ({
    name,
    levels: unplaced.splice(0, entries.filter(({ draft }) => !draft).length),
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
    sprites: () => readSprites(packFiles, levels),
  };
}

export async function loadPack(source: PackSource): Promise<Pack> {
  const [pack] = await Promise.all([readPack(filesOf(source)), loadPhysics()]).catch(throwAsPackError);
  return pack;
}
