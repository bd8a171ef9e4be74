import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN } from '../../support/cli.ts';
import { putProject, scratchFolder } from '../../support/files.ts';
import { ground, levelOf } from '../../support/levels.ts';

/** Runs a command that sees an empty read-only disk at a folder. Nothing outside that process sees it. */
const onReadOnlyDisk = (folder: string, ...command: string[]) =>
  spawnSync(
    'unshare',
    ['-rm', 'sh', '-c', 'mount -t tmpfs -o ro none "$0" && exec "$@"', folder, ...command],
    {
      encoding: 'utf8',
    },
  );

test('a destination on a read-only disk is called that', ({ skip }) => {
  const [disk, root] = [scratchFolder(), putProject({ one: levelOf([ground()]) })];
  skip(onReadOnlyDisk(disk, 'true').status !== 0, 'This system lets no process mount a disk of its own.');
  const out = join(disk, 'new/out');
  for (const command of [
    ['export', root],
    ['migrate', join(root, 'levels/one.scene')],
  ]) {
    expect(onReadOnlyDisk(disk, process.execPath, BIN, ...command, '--out', out)).toMatchObject({
      status: 2,
      stderr: `error: Could not write ${out}: the disk is read-only.\n`,
    });
  }
});
