import { watch as watchTree } from 'chokidar';
import { watch } from 'node:fs';
import { relative } from 'node:path';

/** The debounce time in milliseconds, so that a pull or a branch switch that writes many files is reported once. */
const QUIET = 150;

const DEPTH = 6;

/** Hidden files and `node_modules`, in a path from the project's folder. */
const IGNORED = /(^|[\\/])(\.|node_modules($|[\\/]))/;

type Stop = () => Promise<void>;

/**
 * Ignores a watch error, such as running out of watches. The editor still checks for changes when it gets the focus.
 */
function relyOnFocus(): void {}

function watchEachFolder(root: string, changed: () => void): Stop {
  const watcher = watchTree(root, {
    ignoreInitial: true,
    depth: DEPTH,
    followSymlinks: false,
    ignored: (path) => IGNORED.test(relative(root, path)),
  });
  // Listen to raw events too, since the normal ones skip a file whose size and date are unchanged.
  watcher.on('all', changed).on('raw', changed).on('ready', changed).on('error', relyOnFocus);
  return () => watcher.close();
}

/** Windows cannot rename a folder that contains a watched folder, but it can watch a whole tree with one handle. */
function watchWithOneHandle(root: string, changed: () => void): Stop {
  try {
    // There is no path when more has changed than the system could list.
    const watcher = watch(root, { recursive: true }, (_event, path) => {
      if (!IGNORED.test(path ?? '')) changed();
    }).on('error', relyOnFocus);
    // Something may have changed since the project was read.
    changed();
    return async () => watcher.close();
  } catch {
    relyOnFocus();
    return async () => {};
  }
}

/** Calls back after anything in a project changes, without saying what. Returns a function that stops watching. */
export function watchProject(root: string, onChange: () => void, platform = process.platform): Stop {
  let timer: NodeJS.Timeout | undefined;
  const changed = (): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, QUIET);
  };
  const stop = (platform === 'win32' ? watchWithOneHandle : watchEachFolder)(root, changed);
  return () => {
    clearTimeout(timer);
    return stop();
  };
}
