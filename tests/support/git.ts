import { spawnSync } from 'node:child_process';

export const hasGit = spawnSync('git', ['--version']).status === 0;

export function git(root: string, ...args: string[]) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  return spawnSync('git', [...identity, ...args], {
    cwd: root,
    encoding: 'utf8',
    // Git knows this name on Windows too, where the system's own settings would also change line ends.
    env: { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' },
  });
}

/** Commits the project, then one change on the branch `theirs` and another on `main`, which is left checked out. */
export function diverge(root: string, ours: () => unknown, theirs: () => unknown) {
  const commit = () => [git(root, 'add', '-A'), git(root, 'commit', '-m', 'Change')];
  git(root, 'init', '-b', 'main');
  commit();
  git(root, 'checkout', '-b', 'theirs');
  theirs();
  commit();
  git(root, 'checkout', 'main');
  ours();
  commit();
}
