import { execFile } from 'node:child_process';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Side, Version } from '../../src-shared/model/merge-versions.ts';
import { kindOf } from '../files/paths.ts';

/** Rejects as `execFile` does, with git's message in `stderr`. */
export async function git(folder: string, args: string[], input?: Uint8Array | string): Promise<Buffer> {
  // A repository's own settings can name a program for git to run, and opening a project must not start one.
  const running = promisify(execFile)('git', ['-c', 'core.fsmonitor=', ...args], {
    cwd: folder,
    encoding: 'buffer',
    maxBuffer: Infinity,
    windowsHide: true,
  });
  // Git may end before it has read its input, and its exit code then says why.
  running.child.stdin!.on('error', () => {}).end(input);
  return (await running).stdout;
}

/** Checks without running git, which on a Mac that lacks it would open an installer. */
export async function isInRepository(folder: string): Promise<boolean> {
  const path = resolve(folder);
  return (
    (await kindOf(join(path, '.git'))) !== null || (dirname(path) !== path && isInRepository(dirname(path)))
  );
}

/** Runs git. Returns undefined if git is missing, there is no repository, or the command fails. */
export async function askGit(
  folder: string,
  args: string[],
  input?: Uint8Array | string,
): Promise<Buffer | undefined> {
  return (await isInRepository(folder)) ? git(folder, args, input).catch(() => undefined) : undefined;
}

export async function askGitText(...args: Parameters<typeof askGit>): Promise<string> {
  return (await askGit(...args))?.toString().trimEnd() ?? '';
}

/** `name` is an object's id, or `COMMIT:PATH`. */
export function readBlob(folder: string, name: string): Promise<Buffer | undefined> {
  return askGit(folder, ['cat-file', 'blob', name]);
}

/** The ids of the versions that git's index holds of a file that it could not merge. */
export type Stages = Partial<Record<Version, string>>;

const STAGES = { '1': 'base', '2': 'ours', '3': 'theirs' } as const;

/** Keyed by path relative to the folder, normalised to NFC. */
export async function unmergedFiles(folder: string): Promise<Map<string, Stages>> {
  const listing = await askGitText(folder, ['ls-files', '--unmerged', '-z']);
  const files = new Map<string, Stages>();
  for (const [, id, stage, path] of listing.matchAll(/\d+ (\w+) ([123])\t([^\0]*)/g)) {
    const file = path!.normalize();
    files.set(file, { ...files.get(file), [STAGES[stage as keyof typeof STAGES]]: id });
  }
  return files;
}

/** What git calls the other side during a merge, a cherry-pick and a rebase. */
export const THEIR_HEADS = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REBASE_HEAD'];

/** The commit of one side of the current merge. For a stash or a squash, git does not record theirs. */
export async function commitOf(folder: string, side: Side): Promise<string | undefined> {
  for (const head of side === 'ours' ? ['HEAD'] : THEIR_HEADS) {
    const commit = await askGitText(folder, ['rev-parse', '--quiet', '--verify', head]);
    if (commit) return commit;
  }
  return undefined;
}

/** The branch that a side is on, or was last on. */
export async function branchOf(folder: string, side: Side): Promise<string | undefined> {
  const current =
    side === 'ours' && (await askGitText(folder, ['symbolic-ref', '--quiet', '--short', 'HEAD']));
  if (current) return current;
  const commit = await commitOf(folder, side);
  const naming = [
    'name-rev',
    '--name-only',
    '--no-undefined',
    '--refs=refs/heads/*',
    '--refs=refs/remotes/*',
  ];
  const name = commit && (await askGitText(folder, [...naming, '--exclude=*/HEAD', commit]));
  return name?.replace(/^remotes\/|[~^].*$/g, '') || undefined;
}
