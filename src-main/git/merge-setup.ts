import { join } from 'node:path';
import {
  ARTWORK_FILE,
  FEEL_FILE,
  MANIFEST_FILE,
  RECIPE_EXTENSION,
  TUNING_FILE,
  WORDS_FILE,
} from '../../src-shared/model/file-names.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { APP_ROOT } from '../app-paths.ts';
import { refused, systemCode } from '../failure.ts';
import { readBytesIfPresent } from '../files/bytes.ts';
import { writeUserFile } from '../files/user-files.ts';
import { git, isInRepository } from './repository.ts';

/** Makes the desktop application merge three files and quit. It has no command line of its own. */
export const MERGE_DRIVER_FLAG = '--merge-driver';

const ATTRIBUTES_FILE = '.gitattributes';

const PATTERNS = [
  ...['.scene', '.prop', RECIPE_EXTENSION].map((extension) => `*${extension}`),
  // The last pattern matches the levels of an exported pack that is edited as a project.
  ...[MANIFEST_FILE, TUNING_FILE, ARTWORK_FILE, WORDS_FILE, FEEL_FILE, 'level-[0-9]*.json'].map(
    (file) => `/${file}`,
  ),
];

/** The command line that starts this copy of Topple as a merge driver. */
function ownLaunch(): string[] {
  if (!process.versions['electron'])
    return [process.execPath, join(APP_ROOT, 'out', 'main', 'topple.js'), 'merge'];
  return [
    // An AppImage is mounted at a new place each time that it runs.
    ...(APP_ROOT.endsWith('.asar')
      ? [process.env['APPIMAGE'] || process.execPath]
      : [process.execPath, APP_ROOT]),
    // Git may be run where there is no display.
    ...(process.platform === 'linux' ? ['--ozone-platform=headless'] : []),
    ...process.argv.filter((word) => word === '--no-sandbox'),
    '--disable-gpu',
    // Only Chromium's fatal errors, so that they do not bury git's output.
    '--log-level=3',
    MERGE_DRIVER_FLAG,
  ];
}

/** Quotes an argument for `sh`, which git uses on every system, and escapes `%`, which git expands first. */
function quoted(word: string): string {
  return `'${word.replaceAll("'", `'\\''`).replaceAll('%', '%%')}'`;
}

/**
 * If the driver fails without writing conflict markers, Topple has been moved or cannot read the file. Git would then
 * keep only our side, so the command falls back to git's own line merge.
 */
function driverCommand(launch: string[]): string {
  return [
    `${launch.map(quoted).join(' ')} -- %O %A %B %P && exit 0`,
    "grep -q '^<<<<<<< ours' %A && exit 1",
    'git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B || exit 1',
  ].join('; ');
}

async function addAttributes(root: string): Promise<void> {
  const path = join(root, ATTRIBUTES_FILE);
  const before = Buffer.from((await readBytesIfPresent(path)) ?? []);
  const text = before.toString();
  const lines = new Set(text.split('\n').map((line) => line.trim()));
  const missing = PATTERNS.map((pattern) => `${pattern} merge=topple`).filter((line) => !lines.has(line));
  if (missing.length === 0) return;
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const added = [...(text === '' || text.endsWith('\n') ? [] : ['']), ...missing, ''].join(lineEnd);
  await writeUserFile(path, Buffer.concat([before, Buffer.from(added)]));
}

/**
 * Makes Topple the merge driver for the project's files. The attributes get committed; the command is local to this
 * clone.
 */
export async function setUpMerging(root: string, launch = ownLaunch()): Promise<void> {
  if (!(await isInRepository(root)))
    throw refused('This project is not in a git repository. Run git init in its folder, then try again.');
  try {
    await git(root, ['config', '--local', 'merge.topple.driver', driverCommand(launch)]);
    await git(root, ['config', '--local', 'merge.topple.name', 'Topple, by permanent id']);
  } catch (error) {
    if (systemCode(error) === 'ENOENT')
      throw refused('Git was not found. Install it, then start Topple again.');
    const said = (error as { stderr?: Buffer }).stderr?.toString().trim();
    throw refused(`Git did not take the setting: ${said || messageOf(error)}`);
  }
  await addAttributes(root);
}
