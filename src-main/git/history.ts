import { basename, dirname } from 'node:path';
import type { Commit } from '../../src-shared/api/versions.ts';
import { askGitText } from './repository.ts';

const MOST_COMMITS = 30;

/** The commits that changed a file, newest first, each with the file's name in it as `git cat-file` takes that. */
export async function commitsOf(path: string): Promise<(Commit & { blob: string })[]> {
  const log = await askGitText(dirname(path), [
    '--literal-pathspecs',
    'log',
    '--follow',
    '--no-show-signature',
    '--diff-filter=d',
    `--max-count=${MOST_COMMITS}`,
    '--format=%H%x00%ct%x00%an%x00%s',
    '--name-only',
    '--no-relative',
    '-z',
    '--',
    basename(path),
  ]);
  return [...log.matchAll(/([0-9a-f]{40,})\0(\d+)\0([^\0]*)\0([^\0]*)\0\n([^\0]+)/g)].map(
    ([, id, seconds, author, subject, name]) => ({
      id: id!,
      time: Number(seconds) * 1000,
      author: author!,
      subject: subject!,
      blob: `${id}:${name}`,
    }),
  );
}
