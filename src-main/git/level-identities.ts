import { posix } from 'node:path';
import { MANIFEST_FILE, resourcePath } from '../../src-shared/model/file-names.ts';
import { isJsonObject } from '../../src-shared/model/json.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import type { LevelIdentity } from '../../src-shared/model/merge-manifest.ts';
import type { Version, Versions } from '../../src-shared/model/merge-versions.ts';
import type { Manifest } from '../../src-shared/model/scene.ts';
import { decodeText } from '../documents/decode.ts';
import { parseJson } from '../documents/parse.ts';
import { askGit, askGitText, THEIR_HEADS } from './repository.ts';

export interface CommittedLevel extends LevelIdentity {
  /** The id of the file's content in git. */
  blob: string;
}

/** Options that make `git log` list each commit's changed files with their blob ids, whatever the user's settings. */
const LOG_OPTIONS = [
  '--full-history',
  '--root',
  '--diff-merges=separate',
  '--no-renames',
  '--no-relative',
  '--no-follow',
  '--no-show-signature',
  '--no-color',
  '--raw',
  '--no-abbrev',
  '-z',
  '--format=commit %H',
];

/** A level's id and name. Both are undefined if the file cannot be read. */
export function identityIn(bytes: Uint8Array): LevelIdentity {
  try {
    const { value } = parseJson(decodeText(bytes, ''));
    const { id, name } = isJsonObject(value) ? value : {};
    return { id: typeof id === 'string' ? id : undefined, name: typeof name === 'string' ? name : undefined };
  } catch {
    return {};
  }
}

/**
 * The commit that brought in this level list, and the list's folder in it. Git does not tell a merge driver which
 * commits it is merging, so they are found by content.
 */
async function findList(
  folder: string,
  bytes: Uint8Array,
): Promise<{ commit: string; home: string } | undefined> {
  const blob = await askGitText(folder, ['hash-object', '--no-filters', '--stdin'], bytes);
  if (!blob) return undefined;
  // A commit that `git pull` fetched from a URL is on no branch, and is named only in the environment.
  const pulled = Object.keys(process.env).flatMap((key) => /^GITHEAD_(\w+)$/.exec(key)?.[1] ?? []);
  const revisions = ['--all', '--ignore-missing', ...THEIR_HEADS, ...pulled];
  const lists = `:(top,glob)**/${MANIFEST_FILE}`;
  const log = await askGitText(folder, [
    'log',
    ...revisions,
    ...LOG_OPTIONS,
    `--find-object=${blob}`,
    '--',
    lists,
  ]);
  let commit = '';
  for (const [, named, after, path] of log.matchAll(/commit (\w+)|:\d+ \d+ \w+ (\w+) \w+\0([^\0]*)/g)) {
    commit = named ?? commit;
    if (after === blob) return { commit, home: posix.dirname(path!) };
  }
  return undefined;
}

/** The id of each listed file's content, by the name that the list uses. */
async function blobsListed(
  folder: string,
  bytes: Uint8Array,
  manifest: Manifest,
): Promise<[string, string][]> {
  const found = await findList(folder, bytes);
  if (!found) return [];
  const tree = `${found.commit}:${found.home === '.' ? '' : found.home}`;
  const listing = await askGitText(folder, ['ls-tree', '--full-tree', '-r', '-z', tree]);
  const blobs = new Map(
    [...listing.matchAll(/blob (\w+)\t([^\0]*)/g)].map(([, id, path]) => [path!.normalize(), id!]),
  );
  return entriesOf(manifest).flatMap(({ file }) => {
    const blob = blobs.get(posix.normalize(resourcePath(file)).normalize());
    return blob ? [[file, blob]] : [];
  });
}

async function readIdentities(folder: string, blobs: Set<string>): Promise<Map<string, LevelIdentity>> {
  const input = [...blobs].map((blob) => `${blob}\n`).join('');
  const output = (input && (await askGit(folder, ['cat-file', '--batch'], input))) || Buffer.alloc(0);
  const identities = new Map<string, LevelIdentity>();
  for (let at = 0; at < output.length;) {
    const start = output.indexOf('\n', at) + 1;
    const [blob, , size] = output.toString('utf8', at, start - 1).split(' ');
    const end = start + Number(size ?? -1);
    identities.set(blob!, identityIn(output.subarray(start, end)));
    at = end + 1;
  }
  return identities;
}

/**
 * Reads the permanent ids of the levels committed with each version of the list. The list has only file names, which a
 * rename changes.
 */
export async function committedLevels(
  folder: string,
  lists: Versions<Uint8Array>,
  manifests: Versions<Manifest>,
): Promise<Record<Version, Map<string, CommittedLevel>>> {
  const listed = await Promise.all(
    (['base', 'ours', 'theirs'] as const).map(async (version) => {
      const [bytes, manifest] = [lists[version], manifests[version]];
      return bytes && manifest ? blobsListed(folder, bytes, manifest) : [];
    }),
  );
  const identities = await readIdentities(folder, new Set(listed.flat().map(([, blob]) => blob)));
  const [base, ours, theirs] = listed.map(
    (files) => new Map(files.map(([file, blob]) => [file, { ...identities.get(blob), blob }])),
  );
  return { base: base!, ours: ours!, theirs: theirs! };
}
