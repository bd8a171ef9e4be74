import { isJsonObject, type Json, type JsonObject } from '../../src-shared/model/json.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import {
  ARTWORK_HISTORY,
  ARTWORK_KEYS_OF_1_1,
  MANIFEST_HISTORY,
  manifestFromList,
  PROP_HISTORY,
  RECIPE_HISTORY,
  SCENE_HISTORY,
  TUNING_HISTORY,
  type VersionHistory,
} from '../../src-shared/model/migrations.ts';
import type { Finding } from '../../src-shared/model/problem.ts';
import type {
  ArtworkFile,
  FeelRecipe,
  FeelSettings,
  Manifest,
  Playtest,
  PropAsset,
  Scene,
  TuningOverrides,
  WordsFile,
} from '../../src-shared/model/scene.ts';
import { tuningErrors, tuningWarnings } from '../../src-shared/model/tuning-faults.ts';
import { wordsWarnings } from '../../src-shared/words/faults.ts';
import { checkManifest, checkProp, checkScene, type Findings } from './checks.ts';
import { setOwnKeysAside, settingAside, type SetAside } from './own-keys.ts';
import { layoutOf, type Layout } from './schemas.ts';

/** One kind of file. The reader and the writer are the same for all of them. */
export interface Format<Document> {
  /** As in "this is not a …". */
  noun: string;
  schema: string;
  layout: Layout;
  history: VersionHistory;
  /** How many levels deep lists of objects get a line for each entry. */
  expandDepth: number;
  /** Objects that hold only text get a line for each entry too. */
  expandsText?: boolean;
  /** In a file that is all settings, an unknown key is a mistake and not the designer's own data. */
  warnsOfUnreadKeys?: boolean;
  /** Converts a document from before version numbers to the first version's shape. */
  fromUnversioned?(value: Json): Json;
  /** A cheap check of the size limits, which runs before the slower checks. */
  overLimit?(value: Json): string | null;
  /** Given the schema's errors in a file that is older than the format's extensions, keeps what was once allowed. */
  setAside?: (document: JsonObject, errors: Finding[]) => SetAside;
  check?(document: Document, findings: Findings): void;
}

function schema(name: string): { schema: string; layout: Layout } {
  return { schema: `${name}.schema.json`, layout: layoutOf(`${name}.schema.json`) };
}

export const SCENE: Format<Scene> = {
  noun: 'scene',
  ...schema('scene'),
  history: SCENE_HISTORY,
  expandDepth: 2,
  overLimit(value) {
    const count = isJsonObject(value) && Array.isArray(value['objects']) ? value['objects'].length : 0;
    if (count <= LIMITS.objects) return null;
    return `Too many objects: ${count.toLocaleString('en-US')}, and the limit is ${LIMITS.objects.toLocaleString('en-US')}.`;
  },
  setAside: setOwnKeysAside,
  check: checkScene,
};

export const PROP: Format<PropAsset> = {
  noun: 'prop',
  ...schema('prop'),
  history: PROP_HISTORY,
  expandDepth: 2,
  check: checkProp,
};

export const MANIFEST: Format<Manifest> = {
  noun: 'level list',
  ...schema('levels'),
  history: MANIFEST_HISTORY,
  expandDepth: 4,
  fromUnversioned: (value) => (Array.isArray(value) ? manifestFromList(value) : value),
  setAside: settingAside((at) => (at.length === 3 && at[2] === 'music' ? at : null)),
  check: checkManifest,
};

export const TUNING: Format<TuningOverrides> = {
  noun: 'tuning file',
  ...schema('tuning'),
  history: TUNING_HISTORY,
  expandDepth: 2,
  warnsOfUnreadKeys: true,
  check(tuning, { errors, warnings }) {
    errors.push(...tuningErrors(tuning));
    warnings.push(...tuningWarnings(tuning));
  },
};

export const ARTWORK: Format<ArtworkFile> = {
  noun: 'artwork file',
  ...schema('artwork'),
  history: ARTWORK_HISTORY,
  expandDepth: 2,
  expandsText: true,
  warnsOfUnreadKeys: true,
  // An error inside a known key of a group is a slip in Topple's own format, and stays an error.
  setAside: settingAside((at) =>
    at.length === 1 && ARTWORK_KEYS_OF_1_1.includes(String(at[0])) ? at : null,
  ),
};

export const WORDS: Format<WordsFile> = {
  noun: 'words file',
  ...schema('words'),
  history: { current: '1.0', migrations: [] },
  expandDepth: 2,
  expandsText: true,
  warnsOfUnreadKeys: true,
  check: (file, { warnings }) => warnings.push(...wordsWarnings(file)),
};

export const RECIPE: Format<FeelRecipe> = {
  noun: 'feel recipe',
  ...schema('recipe'),
  history: RECIPE_HISTORY,
  expandDepth: 2,
  check({ near, far }, { errors }) {
    if (far >= near) return;
    errors.push({
      at: ['far'],
      message: `Expected "far" to be at least "near", which is ${near}, found ${far}.`,
    });
  },
};

export const FEEL: Format<FeelSettings> = {
  noun: 'feel settings file',
  ...schema('feel'),
  history: { current: '1.0', migrations: [] },
  expandDepth: 2,
};

export const PLAYTEST: Format<Playtest> = {
  noun: 'playtest',
  ...schema('playtest'),
  history: { current: '1.0', migrations: [] },
  expandDepth: 4,
};
