/** Caches reads of built-in files, which do not change while Topple runs. Failures are not cached. */
export function readOnce<Value>(read: (path: string) => Promise<Value>): (path: string) => Promise<Value> {
  const known = new Map<string, Promise<Value>>();
  return (path) => {
    if (!known.has(path)) {
      const reading = read(path);
      known.set(path, reading);
      reading.catch(() => known.delete(path));
    }
    return known.get(path)!;
  };
}
