import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join, posix } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { topple } from '../../support/cli.ts';
import { jsonOf, ROOT, scratchFolder, textOf } from '../../support/files.ts';
import { matchesOf, PAGES, shellLinesOf } from '../../support/manual.ts';
import { copyOfSources, outsideNpm } from '../../support/packaging.ts';

const links = [...PAGES].flatMap(([page, text]) =>
  matchesOf(text, /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { page, link, anchor, file: path ? posix.join(dirname(page), path) : page };
  }),
);

const anchorsOf = (page: string) =>
  matchesOf(page, /^#+ (.*)/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** In shell blocks and in running text. */
const commands = [...PAGES.values()].flatMap((page) => [
  ...shellLinesOf(page),
  ...matchesOf(page, /`((?:npm|topple) [^`]+)`/g),
]);

test('every link leads to a file, and to a heading if it names one', () => {
  const broken = links.filter(
    ({ file, anchor }) =>
      !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(PAGES.get(file)!).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the contents page lists every page, and every picture is shown', () => {
  const listed = links.filter(({ page }) => page === 'docs/README.md').map(({ file }) => file);
  expect([...PAGES.keys()].filter((page) => !listed.includes(page))).toEqual(['README.md', 'docs/README.md']);
  const pictures = readdirSync(join(ROOT, 'docs/images')).map((name) => `docs/images/${name}`);
  expect(pictures.filter((picture) => !links.some(({ file }) => file === picture))).toEqual([]);
});

const textUnder = (folder: string) =>
  [...PAGES].flatMap(([page, text]) => (page.startsWith(folder) ? text : [])).join('\n');

test('the guide has no code blocks, source paths or ticks', () => {
  expect(textUnder('docs/guide/').match(/.*(```|src-\w+|\.tsx?\b|\bticks?\b).*/gi)).toBeNull();
});

test('every source path in the reference exists', () => {
  const paths = matchesOf(textUnder('docs/reference/'), /`((?:src-\w+|build|tests|schemas)\/[\w./-]+)`/g);
  expect(paths).toContain('src-shared/feel');
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test('it names every script and benchmark, and no others', () => {
  const all = commands.join('\n');
  const scripts = Object.keys(jsonOf(join(ROOT, 'package.json')).scripts);
  const named = matchesOf(all, /^npm (?:run |(?=start|test))([\w:-]+)/gm);
  expect(new Set([...named, 'prepare'])).toEqual(new Set(scripts));
  const benchmarks = matchesOf(textOf(join(ROOT, 'tests/bench/index.ts')), /([\w-]+)'?: \(\) => import/g);
  expect(new Set(matchesOf(all, /^npm run bench -- ([a-z-]+)/gm))).toEqual(new Set(benchmarks));
});

test('the command line has every command and flag that it names', { tags: 'slow' }, () => {
  const table = matchesOf(PAGES.get('docs/reference/cli.md')!, /^\| `([a-z]+ [^`]+)` \|/gm);
  const uses = [...table, ...matchesOf(commands.join('\n'), /^(?:topple|npm run topple --) ([a-z].*)/gm)];
  const names = matchesOf(topple(['--help']).stdout, /^ {2}([a-z]+) /gm).filter((name) => name !== 'help');
  for (const some of [table, uses])
    expect(new Set(some.map((use) => use.split(' ')[0]))).toEqual(new Set(names));
  for (const name of names) {
    const used = uses.filter((use) => use.startsWith(name)).flatMap((use) => matchesOf(use, /(--[a-z-]+)/g));
    const offered = matchesOf(topple([name, '--help']).stdout, /(--[a-z-]+)/g);
    expect(offered, name).toEqual(expect.arrayContaining(used));
  }
});

/** The tests would run this one again, and the smoke test needs Electron. */
const NOT_RUN = /^npm (test|run test:(slow|desktop))$|--smoke-test/;
const SERVES = /^(npm start|topple edit)/;

async function runLine(line: string, cwd: string, env: NodeJS.ProcessEnv) {
  const shell = spawn(line, { cwd, env, shell: true, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(shell, 'exit');
  for await (const printed of createInterface(shell.stdout)) {
    if (!SERVES.test(line) || !printed.startsWith('http://')) continue;
    const { ok } = await fetch(printed);
    process.kill(-shell.pid!);
    await exited;
    return ok;
  }
  return (await exited)[0] === 0 && !SERVES.test(line);
}

test.runIf(process.platform === 'linux')(
  'every shell block runs as written, in a fresh copy of the sources',
  { tags: 'slow' },
  async () => {
    const [checkout, prefix] = [copyOfSources(), scratchFolder()];
    const env = {
      ...outsideNpm(),
      npm_config_prefix: prefix,
      PATH: [join(prefix, 'bin'), process.env['PATH']].join(delimiter),
      // With no display, neither Electron nor a browser is opened.
      DISPLAY: undefined,
      WAYLAND_DISPLAY: undefined,
    };
    // Other pages take it that `topple` is installed.
    for (const page of new Set(['README.md', 'docs/install.md', ...PAGES.keys()]))
      for (const line of shellLinesOf(PAGES.get(page)!).filter((each) => !NOT_RUN.test(each)))
        expect(await runLine(line, checkout, env), `${page}: ${line}`).toBe(true);
  },
);
