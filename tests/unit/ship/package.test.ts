import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { contentsOf, jsonOf, put, putLevel, ROOT, textOf } from '../../support/files.ts';
import { git } from '../../support/git.ts';
import { ground, levelOf, pig, sling } from '../../support/levels.ts';
import { copyOfSources, installInGame, mustSucceed, npmPack } from '../../support/packaging.ts';

type Installation = ReturnType<typeof installInGame>;

function doMainJob({ game, installed }: Installation) {
  const topple = (...args: string[]) =>
    JSON.parse(mustSucceed(game, join(game, 'node_modules/.bin/topple'), ...args, '--json'));
  const level = join(game, 'project', topple('new', 'project').levels[0]);
  putLevel(level, levelOf([ground(), sling(['red']), pig('pig', [1200, 975])]));
  expect(topple('settle', level, '--out', level)).toMatchObject({ at_rest: true, moved: [{ id: 'pig' }] });
  const { hash, score } = topple('solve', level, '--save', '--workers', '1', '--budget', '20');
  expect(topple('verify', 'project').levels).toMatchObject([{ ok: true, proof: 'valid' }]);
  expect(topple('export', 'project', '--out', 'pack').ok).toBe(true);
  expect(topple('render', level, '--out', 'level.png').ok).toBe(true);
  // A git install builds under the tests' NODE_ENV, which must not reach the player.
  expect(textOf(join(installed, 'out/player/player.js')).includes('jsxDEV')).toBe(false);

  cpSync(join(installed, 'examples/play-pack.mjs'), join(game, 'play-pack.mjs'));
  expect(mustSucceed(game, process.execPath, 'play-pack.mjs', 'pack')).toMatch(
    new RegExp(`Proof: won, score ${score}, stars [1-3], hash ${hash}\\n`),
  );
}

async function serveEditor({ game, installed }: Installation) {
  const bin = join(installed, jsonOf(join(installed, 'package.json')).bin.topple);
  const host = spawn(process.execPath, [bin, 'edit', '--no-open'], {
    cwd: game,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(host, 'exit');
  try {
    const address = new URL((await once(createInterface(host.stdout), 'line'))[0]);
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text())![1]!;
    expect(await (await fetch(new URL(script, address))).text()).toContain('startingProject');
    const headers = { authorization: `Bearer ${address.hash.slice('#token='.length)}` };
    const answer = await fetch(new URL('/api/startingProject', address), {
      method: 'POST',
      headers,
      body: '[]',
    });
    expect(await answer.json()).toMatchObject({ ok: true, value: { name: 'First steps', warnings: [] } });
  } finally {
    host.kill();
    await exited;
  }
}

const CONSUMER = `
  import { loadPack, PackError, type Body, type Game } from 'topple-editor/runtime';
  const game: Game = (await loadPack(new Uint8Array())).levels[0]!.start();
  export const bodies: Body[] = game.bodies();
  export const points: number[] = game.step().map((event) => (event.type === 'destroyed' ? event.points : 0));
  export const failure: Error = new PackError();
  // @ts-expect-error
  game.fire({ angle: 'high', power: 1 });`;

const PAGE_CONSUMER = `
  import { mountPlayer } from 'topple-editor/player';
  (await mountPlayer(document.body, (file) => fetch(file))).unmount();
  document.body.addEventListener('topple-win', ({ detail }) => detail.score.toFixed());`;

/** With the types of neither Node nor the DOM, and with the declarations themselves checked. */
function compileConsumer({ game }: Installation) {
  put(join(game, 'game.ts'), CONSUMER);
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    skipLibCheck: false,
    module: 'nodenext',
    lib: ['es2022'],
    types: [],
    noEmit: true,
  };
  put(join(game, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['game.ts'] }));
  mustSucceed(game, join(ROOT, 'node_modules/.bin/tsc'));

  put(join(game, 'game.ts'), PAGE_CONSUMER);
  mustSucceed(game, join(ROOT, 'node_modules/.bin/tsc'), '--lib', 'es2022,dom');
}

function expectNotices({ installed }: Installation) {
  const all = textOf(join(installed, 'out/THIRD-PARTY-NOTICES.txt'));
  // One from each kind of bundle: the page, its fonts, its workers, main.
  for (const name of [
    'react-dom',
    '@fontsource-variable/inter',
    '@dimforge/rapier2d-deterministic-compat',
    'commander',
  ])
    expect(all).toMatch(new RegExp(`^${name} \\d`, 'm'));
  expect(all).toContain('SIL OPEN FONT LICENSE');
  const forGames = textOf(join(installed, 'out/runtime/THIRD-PARTY-NOTICES.txt'));
  expect([forGames.includes('Apache License'), forGames.includes('react-dom')]).toEqual([true, false]);
}

async function useInstalled(installation: Installation) {
  const top = ['LICENSE', 'README.md', 'content', 'examples', 'out', 'package.json', 'schemas'];
  const packages = readdirSync(join(installation.game, 'node_modules')).filter((name) => name[0] !== '.');
  expect(packages).toEqual(['@napi-rs', 'topple-editor']);
  expect(readdirSync(installation.installed).sort()).toEqual(top);
  doMainJob(installation);
  await serveEditor(installation);
  compileConsumer(installation);
  expectNotices(installation);
}

test(
  'installed from its tarball, it does the main job, serves the editor and runs the example',
  { tags: 'slow' },
  async () => {
    const { tarball, files } = npmPack();
    const built = ['out', 'content'].flatMap((folder) =>
      Object.keys(contentsOf(join(ROOT, folder))).map((file) => `${folder}/${file}`),
    );
    const packed = new Set(files.map(({ path }) => path));
    expect(built.filter((file) => !packed.has(file))).toEqual(['out/built']);
    await useInstalled(installInGame(tarball, '--prefer-offline'));
  },
);

test('installed from a git URL, it builds itself and does the same', { tags: 'slow' }, async () => {
  const repository = copyOfSources();
  for (const args of [['init'], ['add', '.'], ['commit', '-qm', 'Test']])
    expect(git(repository, ...args).status).toBe(0);
  await useInstalled(installInGame(`git+${pathToFileURL(repository).href}`));
});
