import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** Milliseconds. Anything younger may belong to a write that another process is still making. */
const ABANDONED_AFTER = 60_000;

/** Removes the temporary files or folders left by killed writes. Their names are `prefix` followed by hex digits. */
export async function sweepLeftovers(folder: string, prefix: string, age = ABANDONED_AFTER): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    if (!name.startsWith(prefix) || !/^[0-9a-f]{8,}$/.test(name.slice(prefix.length))) continue;
    const path = join(folder, name);
    await stat(path)
      .then(({ mtimeMs }) =>
        age === 0 || Date.now() - mtimeMs > age ? rm(path, { recursive: true }) : undefined,
      )
      .catch(() => {});
  }
}
