import { join } from 'node:path';
import { isImageAddress, PNG_URL } from '../../src-shared/model/artwork.ts';
import { resourcePath, TUNING_FILE, WORDS_FILE } from '../../src-shared/model/file-names.ts';
import { BUILT_IN_PROPS, isProp } from '../../src-shared/model/objects/prop.ts';
import { messageOf, plural, type Finding, type Problem } from '../../src-shared/model/problem.ts';
import {
  findAsset,
  type Assets,
  type Level,
  type PropAsset,
  type Scene,
  type TuningOverrides,
} from '../../src-shared/model/scene.ts';
import { NO_TUNING } from '../../src-shared/model/tuning.ts';
import { assetIdOf } from '../../src-shared/model/used-assets.ts';
import { nounsIn } from '../../src-shared/words/words.ts';
import { APP_ROOT, CONTENT_FOLDER } from '../app-paths.ts';
import { checkCastNames, withOwnKindsAside } from '../documents/cast-names.ts';
import { PROP, SCENE, TUNING, WORDS } from '../documents/formats.ts';
import { loadDocument, loadIfPresent } from '../documents/store.ts';
import { problemsOf, refused } from '../failure.ts';
import { kindOf, pathInside, relativeWithSlashes } from '../files/paths.ts';
import { readOnce } from '../files/read-once.ts';
import { readUntilChanged } from '../files/read-until-changed.ts';
import { idsUnder, projectOf } from './find.ts';
import { storeImage, storeInlinedImage, type Holder } from './image-store.ts';

/** The prefix of built-in files' ids. A project's file with the same id overrides the built-in one. */
const CONTENT = 'content/';

interface Found {
  path: string;
  builtIn: boolean;
}

export interface LoadedLevel extends Level {
  revision: string;
  warnings: Problem[];
}

const findBuiltIn = readOnce(async (path) => {
  const found = await pathInside(CONTENT_FOLDER, path.slice(CONTENT.length));
  return (await kindOf(found)) === 'file' ? found : null;
});

const loadBuiltInProp = readOnce((path) => loadDocument(PROP, path, relativeWithSlashes(APP_ROOT, path)));

interface LoadedAsset {
  asset: PropAsset;
  warnings: Problem[];
}

/** An image that cannot be loaded is dropped with a warning, and the procedural art shows instead. */
async function addressed(
  asset: PropAsset,
  file: string,
  store: () => string | Promise<string>,
): Promise<LoadedAsset> {
  try {
    return { asset: { ...asset, image: await store() }, warnings: [] };
  } catch (error) {
    const { image: _broken, ...plain } = asset;
    return { asset: plain, warnings: [{ file, path: 'image', message: messageOf(error) }] };
  }
}

function propHolder(path: string): Holder {
  return { key: path, readUrl: async () => (await loadDocument(PROP, path)).value.image };
}

function sceneHolder(path: string, id: string): Holder {
  return {
    key: `${path}\0${id}`,
    readUrl: async () => findAsset((await loadDocument(SCENE, path)).value.assets, id)?.image,
  };
}

/** Cached, because the library is listed after every save and a prop's file may have megabytes inlined. */
const loadOwnProp = readUntilChanged(async (path, shownAs): Promise<LoadedAsset> => {
  const { value: asset } = await loadDocument(PROP, path, shownAs);
  const { image } = asset;
  if (!image?.startsWith(PNG_URL)) return { asset, warnings: [] };
  return addressed(asset, shownAs, () => storeInlinedImage(image, propHolder(path)));
});

/**
 * Finds what scenes refer to: first in the project, if any, and then in the built-in library. Each file is read once.
 */
export class Resources {
  private readonly assets = new Map<string, Promise<LoadedAsset>>();
  private readonly images = new Map<string, Promise<string>>();
  private ownContent: ReturnType<typeof kindOf> | undefined;
  private named: Promise<Level['nouns']> | undefined;
  private overrides: Promise<TuningOverrides> | undefined;

  /** In `forgiving` mode a broken tuning.json is treated as absent and an unknown name passes, so that levels can be mended. */
  constructor(
    readonly root: string | null,
    private readonly manner: 'strict' | 'forgiving' = 'strict',
  ) {}

  tuning(): Promise<TuningOverrides> {
    return this.manner === 'strict' ? this.strictTuning() : this.strictTuning().catch(() => NO_TUNING);
  }

  /** A broken words.json never keeps a level from loading. `loadWords` reports it. */
  nouns(): Promise<Level['nouns']> {
    const read = async (): Promise<Level['nouns']> => {
      const stored = this.root && (await loadIfPresent(WORDS, this.root, WORDS_FILE).catch(() => null));
      return stored ? nounsIn(stored.value) : undefined;
    };
    return (this.named ??= read());
  }

  /** Every prop that can be placed. One that cannot be read is left out with a warning, as is broken tuning. */
  async library(): Promise<{ library: Assets; warnings: Problem[] }> {
    const builtIn = await idsUnder(APP_ROOT, resourcePath(BUILT_IN_PROPS), '.prop');
    const own = this.root ? await idsUnder(this.root, '', '.prop') : [];
    const library: Assets = {};
    const warnings: Problem[] = [];
    // Load built-in props in parallel. A project may have too many of its own for that. Failures are reported below.
    await Promise.allSettled(builtIn.map((id) => this.asset(id)));
    for (const id of new Set([...builtIn, ...own])) {
      await this.asset(id).then(
        (loaded) => {
          library[id] = loaded.asset;
          warnings.push(...loaded.warnings);
        },
        (error: unknown) => warnings.push(...problemsOf(error, id)),
      );
    }
    await this.strictTuning().catch((error: unknown) => warnings.push(...problemsOf(error, TUNING_FILE)));
    return { library, warnings };
  }

  async loadLevel(path: string, shownAs = path): Promise<LoadedLevel> {
    const loaded = await loadDocument(SCENE, path, shownAs);
    const { revision, warnings, locate } = loaded;
    // While tuning.json cannot be read, there is no telling which kinds it defines.
    const known = await this.strictTuning().catch(() => null);
    const { scene, warnings: ofKinds } = known
      ? withOwnKindsAside(loaded, known)
      : { scene: loaded.value, warnings: [] };
    const resolved = await this.assetsOf(scene, path);
    const nouns = await this.nouns();
    const level = { scene, assets: resolved.assets, tuning: await this.tuning(), ...(nouns && { nouns }) };
    // The editor checks the names live, since the project's cast can change while a level is open.
    if (this.manner === 'strict') checkCastNames(level, locate);
    return {
      ...level,
      revision,
      warnings: [...warnings, ...locate(resolved.missing), ...resolved.warnings, ...ofKinds],
    };
  }

  /** `path` is the scene's file, if it has one. */
  async assetsOf(
    scene: Scene,
    path?: string,
  ): Promise<{ assets: Assets; missing: Finding[]; warnings: Problem[] }> {
    const uses = new Map<string, { first: number; count: number }>();
    const tuning = await this.tuning();
    scene.objects.forEach((object, index) => {
      const id = assetIdOf(object, tuning);
      if (id === undefined) return;
      const { first = index, count = 0 } = uses.get(id) ?? {};
      uses.set(id, { first, count: count + 1 });
    });

    const found: [string, PropAsset][] = [];
    const missing: Finding[] = [];
    const warnings: Problem[] = [];
    for (const [id, { first, count }] of uses) {
      const inlined = findAsset(scene.assets, id);
      try {
        const holder = path === undefined ? undefined : sceneHolder(path, id);
        const loaded = await (inlined ? this.withImage(inlined, id, holder) : this.asset(id));
        found.push([id, loaded.asset]);
        warnings.push(...loaded.warnings);
      } catch (error) {
        const message = `${messageOf(error)} A placeholder stands in for ${plural(count, 'placement')}.`;
        missing.push({
          at: ['objects', first, ...(isProp(scene.objects[first]) ? ['asset_id'] : [])],
          message,
        });
      }
    }
    return { assets: Object.fromEntries(found), missing, warnings };
  }

  /** Replaces the prop's image path or data: URL with an image address. */
  async withImage(asset: PropAsset, file: string, holder?: Holder): Promise<LoadedAsset> {
    const { image } = asset;
    if (image === undefined || isImageAddress(image)) return { asset, warnings: [] };
    return addressed(asset, file, () =>
      image.startsWith(PNG_URL) ? storeInlinedImage(image, holder) : this.imageAt(image),
    );
  }

  /** The address of the PNG at a path. */
  imageAt(image: string): Promise<string> {
    const storing =
      this.images.get(image) ?? this.find(image, 'image').then(({ path }) => storeImage(path, image));
    this.images.set(image, storing);
    return storing;
  }

  private asset(id: string): Promise<LoadedAsset> {
    const loading = this.assets.get(id) ?? this.loadAsset(id);
    this.assets.set(id, loading);
    return loading;
  }

  private async loadAsset(id: string): Promise<LoadedAsset> {
    const { path, builtIn } = await this.find(id, 'asset');
    const file = resourcePath(id);
    if (builtIn) return this.withImage((await loadBuiltInProp(path)).value, file);
    const own = await loadOwnProp(path, file);
    return own.warnings.length > 0 ? own : this.withImage(own.asset, file);
  }

  async find(id: string, noun: string): Promise<Found> {
    const path = resourcePath(id);
    const inProject =
      this.root && (await this.mayHold(this.root, path)) && (await pathInside(this.root, path));
    if (inProject && (await kindOf(inProject)) === 'file') return { path: inProject, builtIn: false };
    const builtIn = path.startsWith(CONTENT) && (await findBuiltIn(path));
    if (builtIn) return { path: builtIn, builtIn: true };
    throw refused(`The ${noun} ${id} is missing.`);
  }

  /** Few projects override a built-in file, so one check for a `content` folder saves a lookup for each file. */
  private async mayHold(root: string, path: string): Promise<boolean> {
    if (!path.startsWith(CONTENT) || path.includes('..')) return true;
    return (await (this.ownContent ??= kindOf(join(root, CONTENT)))) !== null;
  }

  private strictTuning(): Promise<TuningOverrides> {
    const read = async (): Promise<TuningOverrides> =>
      (this.root && (await loadIfPresent(TUNING, this.root, TUNING_FILE))?.value) || NO_TUNING;
    return (this.overrides ??= read());
  }
}

/** Opens a scene by its path alone, with the resources of whichever project it lies in. */
export async function loadLevelFile(path: string): Promise<LoadedLevel> {
  return new Resources(await projectOf(path)).loadLevel(path);
}
