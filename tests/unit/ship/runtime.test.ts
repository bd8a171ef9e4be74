import { strToU8, zipSync } from 'fflate';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import type { Game, GameEvent, PackSource } from '../../../src-main/runtime/contract.ts';
import { loadPack, PackError } from '../../../src-main/runtime/index.ts';
import { toppleJson } from '../../support/cli.ts';
import { fixture, put, scratchFolder, textOf } from '../../support/files.ts';
import { ASSETS, ground, levelOf, pig, sling } from '../../support/levels.ts';
import { samplePack } from '../../support/packs.ts';

type Files = Record<string, string | undefined>;

const load = (files: Files) => loadPack((file) => files[file]);
const zipOf = (files: Files, folder = '') =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [folder + name, strToU8(text!)])));

function playOut(game: Game) {
  const events: GameEvent[] = [];
  while (game.replaying || game.phase === 'flying') events.push(...game.step());
  return events;
}

const RANGE: Files = {
  'levels.json': '["range.json"]',
  'range.json': canonicalText(SCENE, {
    ...levelOf([ground(), sling(['chuck', 'red']), { ...pig('pig', [2300, 980]), properties: { coins: 3 } }])
      .scene,
    id: undefined,
  }),
};

let firstSteps: Files;
beforeAll(async () => void (firstSteps = await samplePack('first-steps')));

test('a proof replays to its own hash, score and stars, with only the promised events', async () => {
  const pack = await load(firstSteps);
  expect(pack).toMatchObject({ name: 'First steps', warnings: [], levels: { length: 3 } });
  expect(pack.episodes.flatMap(({ levels }) => levels)).toEqual(pack.levels);
  const level = pack.levels[1]!;
  const { proof, starScores } = level;
  const game = level.start(proof!.shots);
  expect([game.fire({ angle: 0, power: 1 }), game.stars]).toEqual([false, 0]);
  const events = playOut(game);
  expect([game.outcome, game.pigsLeft, game.score, game.hash()]).toEqual([
    'won',
    0,
    proof!.score,
    proof!.hash,
  ]);
  expect(game.stars).toBe(starScores!.filter((needed) => game.score >= needed).length);
  expect(game.bodies().filter(({ kind }) => kind === 'pig')).toEqual([]);
  expect(Object.keys(events.find(({ type }) => type === 'hit')!).join()).toBe(
    'tick,id,type,other,point,speed',
  );
  expect(events.map(({ type }) => type)).not.toContain('cracked');
  game.free();
});

test("an old pack with tuning plays to the command line's hash", async () => {
  const scene = { ...JSON.parse(textOf(fixture('samples/version-1.0.scene'))), assets: ASSETS };
  scene.objects.push({ type: 'slingshot', stage_object_id: 'sling', position: [300, 860], birds: ['red'] });
  const shots = [{ angle: 0, power: 1 }];
  const files = { 'levels.json': '["old.json"]', 'old.json': JSON.stringify(scene) };
  const tuned = { ...files, 'tuning.json': '{"launch": {"speed": 1400}}' };
  const hashes = [];
  for (const each of [tuned, files]) {
    const game = (await load(each)).levels[0]!.start(shots);
    playOut(game);
    hashes.push(game.hash());
    game.free();
  }
  const folder = scratchFolder();
  for (const [file, text] of Object.entries(tuned)) put(join(folder, file), text);
  const shotsFile = put(join(folder, 'shots.json'), JSON.stringify(shots));
  expect(toppleJson('run', join(folder, 'old.json'), '--shots', shotsFile).json.hash).toBe(hashes[0]);
  expect(hashes[1]).not.toBe(hashes[0]);
});

test('a game played by hand replays from its shots, whatever the caller does to what it was given', async () => {
  const level = (await load(RANGE)).levels[0]!;
  expect(level).toMatchObject({
    id: 'range.json',
    proof: null,
    slingshot: { position: [300, 860], speed: 1700 },
  });
  expect(level.objects[2]).toMatchObject({ type: 'pig', position: [2300, 980], properties: { coins: 3 } });
  const scribble = (value: unknown) => {
    if (typeof value !== 'object' || value === null) return;
    for (const [key, item] of Object.entries(value)) {
      if (typeof item === 'number') Reflect.set(value, key, 7);
      else scribble(item);
    }
  };
  const game = level.start();
  for (let tick = 0; tick < 7; tick++) game.step();
  expect([game.useAbility(), game.fire({ angle: 50, power: 0.4 }), game.birdsLeft]).toEqual([
    false,
    true,
    ['red'],
  ]);
  for (let tick = 0; tick < 20; tick++) scribble([game.step(), game.bodies(), game.shots]);
  expect(game.bodies().at(-1)).toMatchObject({ kind: 'bird', variety: 'chuck', shape: { type: 'circle' } });
  expect([game.fire({ angle: 0, power: 1 }), game.useAbility(), game.canUseAbility]).toEqual([
    false,
    true,
    false,
  ]);
  playOut(game);

  scribble(level);
  const again = level.start(game.shots);
  playOut(again);
  expect([again.hash(), again.tick]).toEqual([game.hash(), game.tick]);
  expect([again.fire({ angle: 10, power: 1 }), again.replaying]).toEqual([true, false]);
  for (const each of [game, again, game]) each.free();
  expect(() => game.step()).toThrow('has been freed');
  expect(() => game.replaying).toThrow('has been freed');
});

test('stickmen walk, and come with lines to draw', async () => {
  const game = (await load(await samplePack('stick-around'))).levels[0]!.start();
  const [before] = game.stickmen();
  for (let tick = 0; tick < 180; tick++) game.step();
  const [after] = game.stickmen();
  expect(Math.abs(after!.position[0] - before!.position[0])).toBeGreaterThan(50);
  expect(before!.lines.map((line) => line.length)).toEqual([2, 3, 3, 3, 3]);
  expect(before!.position[1] - before!.head.position[1] + before!.head.radius).toBeCloseTo(160, -1);
  game.free();
});

test('an aim that is no aim is refused before it reaches the engine', async () => {
  const level = (await load(RANGE)).levels[0]!;
  const game = level.start();
  expect(() => game.fire({ angle: NaN, power: 1 })).toThrow(
    'angle to be a number from -360 to 360, found NaN',
  );
  expect(() => game.fire({ angle: 0, power: 90 })).toThrow('power to be a number from 0 to 1, found 90');
  expect(() => level.start([{ angle: 0, power: 1, wait: Infinity }])).toThrow(RangeError);
  expect(() => level.start({} as never)).toThrow('a list of shots');
  expect(game.phase).toBe('aiming');
  game.free();
});

const indexPage = () => new Response('<!doctype html>', { headers: { 'content-type': 'text/html' } });

test.each<[string, PackSource]>([
  ['a zip', zipOf(RANGE)],
  ['a zip of the folder, as an ArrayBuffer', zipOf(RANGE, 'My pack/').slice().buffer],
  ['a zip of the folder, by Windows PowerShell', zipOf(RANGE, 'My pack\\')],
  ['a server', (file) => new Response(RANGE[file], { status: RANGE[file] ? 200 : 404 })],
  [
    'a server that answers with its index page',
    (file) => (RANGE[file] ? new Response(RANGE[file]) : indexPage()),
  ],
  ['text with a byte order mark and comments', (file) => RANGE[file] && `\uFEFF// Mine\r\n${RANGE[file]}`],
  ['UTF-16', (file) => RANGE[file] && Buffer.from(`\uFEFF${RANGE[file]}`, 'utf16le')],
])('a pack loads from %s', async (_name, source) => {
  expect(await loadPack(source)).toMatchObject({ warnings: [], levels: [{ objects: { length: 3 } }] });
});

test('a proof that the tuning has outdated is withheld, with a warning', async () => {
  const pack = await load({ ...firstSteps, 'tuning.json': '{"launch": {"speed": 1000}}' });
  expect([pack.levels[0]!.proof, pack.warnings[0]]).toEqual([null, expect.stringContaining('tuning.json')]);
});

test('two levels never share an id', async () => {
  const { levels } = await load({ ...firstSteps, 'level-002.json': firstSteps['level-001.json'] });
  const { id } = JSON.parse(firstSteps['level-001.json']!);
  expect(levels.slice(0, 2).map((level) => level.id)).toEqual([id, 'level-002.json']);
});

const withLevel = (name: string) => (file: string) =>
  file === 'range.json' ? textOf(fixture(`samples/${name}.scene`)) : RANGE[file];

test.each<[RegExp, unknown]>([
  [/takes the bytes of a zip, or a function/, 'pack/'],
  [/not a zip, or it is cut short/, zipOf(RANGE).slice(0, 100)],
  [/it has no levels.json/, () => null],
  [/not parsed JSON/, () => ({ episodes: [] })],
  [/Could not read levels.json: the server answered 500/, () => new Response('', { status: 500 })],
  [/Could not read levels.json: offline/, () => Promise.reject(new Error('offline'))],
  [/lists range.json, but it is missing/, zipOf({ 'levels.json': RANGE['levels.json'] })],
  [/leads out of the project/, () => '["a/../../other.json"]'],
  [
    /tuning.json:1:\d+: launch.speed: Expected a number/,
    zipOf({ ...RANGE, 'tuning.json': '{"launch": {"speed": "x"}}' }),
  ],
  [/range.json:\d+.*newer Topple/, withLevel('newer-version')],
  [/range.json:\d+.*truncated/, withLevel('truncated')],
  [/does not carry the prop res:\/\/content\/props\/box.prop/, withLevel('version-1.0')],
])('bad input is a PackError: %s', async (message, source) => {
  const error = await loadPack(source as PackSource).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(PackError);
  expect((error as Error).message).toMatch(message);
});
