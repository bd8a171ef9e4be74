import { stat } from 'node:fs/promises';
import { toFailure } from '../failure.ts';

type Read<Value> = (path: string, shownAs: string) => Promise<Value>;

/** Remembers what was made of a file, or why it was refused, for as long as the file stays as it is. */
export function readUntilChanged<Value>(read: Read<Value>): Read<Value> {
  const known = new Map<string, { stamp: string; value: Promise<Value> }>();
  return async (path, shownAs) => {
    const stats = await stat(path).catch(() => null);
    // The change time is set by the system on every write, whatever the file claims as its date.
    const stamp = [stats?.ino, stats?.size, stats?.ctimeMs].join();
    const key = `${path}\0${shownAs}`;
    if (known.get(key)?.stamp !== stamp) {
      const value = read(path, shownAs);
      known.set(key, { stamp, value });
      // A lock, unlike damage, passes with no change to the file.
      value.catch((error: unknown) => toFailure(error).code === 'file_system' && known.delete(key));
    }
    return known.get(key)!.value;
  };
}
