import { watch as watchTree } from 'chokidar';
import { watch } from 'node:fs';
import { relative } from 'node:path';

/** Milliseconds. A pull or a switch of branch writes many files, and is reported once. */
const QUIET = 150;

const DEPTH = 6;

/** Hidden files and `node_modules`, in a path from the project's folder. */
const IGNORED = /(^|[\\/])(\.|node_modules($|[\\/]))/;

type Stop = () => Promise<void>;

/** Where watching fails, as when the system runs out of watches, the editor still looks whenever it gets the focus. */
function relyOnFocus(): void {}

function watchEachFolder(root: string, changed: () => void): Stop {
  const watcher = watchTree(root, {
    ignoreInitial: true,
    depth: DEPTH,
    followSymlinks: false,
    ignored: (path) => IGNORED.test(relative(root, path)),
  });
  // The raw events too: the tidied ones leave out a file whose size and date are as they were.
  watcher.on('all', changed).on('raw', changed).on('ready', changed).on('error', relyOnFocus);
  return () => watcher.close();
}

/** Windows renames no folder that has a watched folder inside it, but can watch a whole tree from its top. */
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

/** Calls back after anything in a project changes. What changed is then found by content. Returns a way to stop. */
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
