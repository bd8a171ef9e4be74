import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeFolder } from '../../../src-main/exchange/folder-target.ts';
import { watchProject } from '../../../src-main/session/watcher.ts';
import { put, scratchFolder, textOf } from '../../support/files.ts';

/** `locks` says, for each rename in turn, whether it is refused. `watched` lists the paths given to the system. */
const disk = vi.hoisted(() => ({ locks: [] as boolean[], watched: [] as unknown[] }));
vi.mock(import('node:fs'), async (original) => {
  const real = await original();
  return {
    ...real,
    renameSync(from, to) {
      if (disk.locks.shift()) throw Object.assign(new Error('EBUSY'), { code: 'EBUSY', syscall: 'rename' });
      real.renameSync(from, to);
    },
    watch: new Proxy(real.watch, {
      apply: (watch, self, args: unknown[]) => {
        disk.watched.push(args[0]);
        return Reflect.apply(watch, self, args);
      },
    }),
  };
});

function exportOver(locks: boolean[]) {
  const folder = scratchFolder();
  const file = put(join(folder, 'pack/levels.json'), 'old');
  disk.locks = locks;
  const written = writeFolder(join(folder, 'pack'), new Map([['levels.json', 'new']]));
  return { written, left: () => [readdirSync(folder), textOf(file)] };
}

test.each([
  ['the old folder', [true, true]],
  ['the new folder', [false, true]],
  ['the new folder, and the old one on its way back', [false, true, true]],
])('an export waits out a lock on %s', async (_case, locks) => {
  const { written, left } = exportOver(locks);
  await written;
  expect(left()).toEqual([['pack'], 'new']);
});

test('a lock that lasts is reported, and the old export stays', async () => {
  const { written, left } = exportOver(Array<boolean>(9).fill(true));
  await expect(written).rejects.toThrow(/another program has it locked/);
  expect(left()).toEqual([['pack'], 'old']);
});

test('on Windows only the top folder is watched, and a change deep inside is still seen', async () => {
  const root = scratchFolder();
  const file = put(join(root, 'props/castle/wall.prop'), 'old');
  const onChange = vi.fn<() => void>();
  onTestFinished(watchProject(root, onChange, 'win32'));
  await expect.poll(() => onChange, { timeout: 20_000 }).toHaveBeenCalledTimes(1);
  put(file, 'new');
  await expect.poll(() => onChange, { timeout: 20_000 }).toHaveBeenCalledTimes(2);
  expect(disk.watched).toEqual([root]);
  // A project whose folder has gone cannot be watched, which is no failure.
  await expect(watchProject(join(root, 'gone'), onChange, 'win32')()).resolves.toBeUndefined();
});
