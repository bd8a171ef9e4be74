import { stat } from 'node:fs/promises';
import { toFailure } from '../failure.ts';

type Read<Value> = (path: string, shownAs: string) => Promise<Value>;

/** Caches the result of reading a file, or its error, until the file changes. */
export function readUntilChanged<Value>(read: Read<Value>): Read<Value> {
  const known = new Map<string, { stamp: string; value: Promise<Value> }>();
  return async (path, shownAs) => {
    const stats = await stat(path).catch(() => null);
    // Use ctime, which the system sets on every write. A program can set mtime to anything.
    const stamp = [stats?.ino, stats?.size, stats?.ctimeMs].join();
    const key = `${path}\0${shownAs}`;
    if (known.get(key)?.stamp !== stamp) {
      const value = read(path, shownAs);
      known.set(key, { stamp, value });
      // Do not cache file system errors: a lock can be released with no change to the file.
      value.catch((error: unknown) => toFailure(error).code === 'file_system' && known.delete(key));
    }
    return known.get(key)!.value;
  };
}
