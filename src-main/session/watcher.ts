import { watch } from 'chokidar';
import { relative } from 'node:path';

/** Milliseconds. A pull or a switch of branch writes many files, and is reported once. */
const QUIET = 150;

const DEPTH = 6;

/** Calls back after anything in a project changes. What changed is then found by content. Returns a way to stop. */
export function watchProject(root: string, onChange: () => void): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const changed = (): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, QUIET);
  };
  const watcher = watch(root, {
    ignoreInitial: true,
    depth: DEPTH,
    followSymlinks: false,
    ignored: (path) => /(^|[\\/])(\.|node_modules($|[\\/]))/.test(relative(root, path)),
  });
  // The raw events too: the tidied ones leave out a file whose size and date are as they were.
  watcher.on('all', changed).on('raw', changed).on('ready', changed);
  // Where the system runs out of watches, the editor still looks whenever its window gets the focus.
  watcher.on('error', () => {});
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
