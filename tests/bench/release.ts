import { execFileSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { withWorkers } from '../../src-main/workers/thread-pool.ts';
import type { JobPool } from '../../src-shared/analysis/pool.ts';
import { put, ROOT, scratchFolder } from '../support/files.ts';

/** The commit of Topple 0.1, beside which a benchmark can run today's code. */
export const RELEASE = 'ebf9c87';

let folder: string | undefined;

function unpack(): string {
  const zip = execFileSync('git', ['archive', '--format=zip', RELEASE], {
    cwd: ROOT,
    maxBuffer: Infinity,
  });
  const root = scratchFolder();
  for (const [name, bytes] of Object.entries(unzipSync(zip)))
    if (!name.endsWith('/')) put(join(root, name), bytes);
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  return root;
}

/** A module of `src-shared` as it was released. It needs the repository's history. */
export function importReleased<Module>(path: string): Promise<Module> {
  folder ??= unpack();
  return import(pathToFileURL(join(folder, 'src-shared', path)).href);
}

function built(path: string): string {
  folder ??= unpack();
  if (!existsSync(join(folder, 'out')))
    execFileSync(process.execPath, ['--import', 'tsx', 'build/tasks/build.ts'], { cwd: folder });
  return join(folder, 'out', path);
}

/** The released `topple` command, built with today's tools. */
export const releasedBin = () => built('main/topple.js');

/** Runs a task with the released workers and today's, both started and with their code warm. */
export function withBothPools<Result>(
  task: (pools: Record<'released' | 'today', JobPool>) => Promise<Result>,
) {
  const warm = (pool: JobPool, job: string) =>
    Promise.all(Array.from({ length: pool.size }, () => pool.run(job as 'warmUp', undefined)));
  return withWorkers(
    undefined,
    (released) =>
      withWorkers(undefined, async (today) => {
        await warm(released, 'rehearse');
        await warm(today, 'warmUp');
        return task({ released, today });
      }),
    built('worker/job-worker.cjs'),
  );
}
