import { spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { distance, type Vec } from '../../src-shared/math/vec.ts';
import type { Level, SceneObject } from '../../src-shared/model/scene.ts';
import { topple } from './cli.ts';
import { ball, bodyIn, hang, join as joint, mover, pin, weld, zone } from './contraptions.ts';
import { putProject, ROOT, scratchFolder } from './files.ts';
import { block, ground, levelOf } from './levels.ts';
import { advance, start } from './runs.ts';

/** Exports a project, or these levels whether or not they pass. */
export function exported(
  format: string,
  from: string | Record<string, Level>,
  out = join(scratchFolder(), 'out'),
) {
  const root = typeof from === 'string' ? from : putProject(from);
  const { status, stderr } = topple(['export', root, '--out', out, '--format', format, '--force']);
  if (status !== 0) throw new Error(stderr);
  return out;
}

/** A build machine has a script that runs Godot on a project. */
const RUNNER = join(ROOT, '../shared/tools/godot');

export const hasGodot = existsSync(RUNNER) || spawnSync('godot', ['--version']).status === 0;

/** Returns the errors and warnings that Godot printed, and the JSON after each `RESULT`. */
export function godot(project: string, ...args: string[]) {
  const [program, ...first] = existsSync(RUNNER)
    ? [RUNNER, project]
    : ['godot', '--headless', '--path', project];
  const { status, stdout, stderr } = spawnSync(program, [...first, ...args], {
    encoding: 'utf8',
    timeout: 600_000,
    maxBuffer: 1e8,
  });
  const lines = `${stdout}\n${stderr}`.split('\n');
  return {
    status,
    // A machine with no certificates is no fault of the project's.
    complaints: lines.filter((line) => /^(SCRIPT )?(ERROR|WARNING)/.test(line) && !line.includes('X509')),
    results: lines.flatMap((line) => (line.startsWith('RESULT ') ? [JSON.parse(line.slice(7))] : [])),
  };
}

/** Runs one of the scripts in `tests/support/godot`, as fast as it can. */
export function godotScript(project: string, name: string, ...args: string[]) {
  cpSync(join(import.meta.dirname, 'godot', name), join(project, name));
  return godot(project, '--fixed-fps', '120', '--script', name, '--', ...args);
}

function car(x: number): SceneObject[] {
  const chassis = block('chassis', [x, 930], [160, 30], 'metal');
  const wheels = [-60, 60].map((side, index) =>
    ball(`wheel${index}`, [x + side, 970], 30, { material: 'stone' }),
  );
  const axles = wheels.map((wheel, index) =>
    // One is written with its ends the other way round.
    joint(
      `axle${index}`,
      'wheel',
      index ? chassis : wheel,
      wheel.position,
      index ? wheel : chassis,
      wheel.position,
      { motor: { speed: 200 } },
    ),
  );
  return [chassis, ...wheels, ...axles];
}

/** One of each kind of joint, in motion and apart from the others. */
export function machines(more: SceneObject[] = []): Level {
  const bar = (id: string, at: Vec, size: Vec = [120, 20]) => block(id, at, size, 'metal');
  const [arm, flap, sail] = [bar('arm', [200, 200]), bar('flap', [500, 200]), bar('sail', [800, 200])];
  const [weight, bob, sprung] = [
    bar('weight', [1130, 150], [40, 40]),
    bar('bob', [1560, 260], [40, 40]),
    bar('sprung', [1800, 250], [40, 40]),
  ];
  const [lift, shelf, load] = [
    bar('lift', [200, 700]),
    bar('shelf', [700, 600]),
    bar('load', [780, 600], [40, 40]),
  ];
  const parts = [arm, flap, sail, weight, bob, sprung, lift, shelf, load];
  return levelOf([
    ground(),
    ...parts,
    pin('hinge', arm, null, [160, 200]),
    pin('stop', flap, null, [450, 200], { limits: [-10, 30] }),
    pin('motor', sail, null, [770, 200], { motor: { speed: 60 } }),
    hang('rope', weight, [1130, 100], { length: 200 }),
    joint('rod', 'rod', bob, bob.position, null, [1480, 100]),
    joint('spring', 'spring', sprung, sprung.position, null, [1800, 100], { frequency: 1, damping: 0.5 }),
    joint('rail', 'slider', lift, lift.position, null, lift.position, {
      axis: -60,
      limits: [0, 120],
      motor: { speed: 80 },
    }),
    weld('wall', shelf, null),
    weld('glue', load, shelf),
    ...car(1000),
    ...more,
  ]);
}

/** What Box2D has no counterpart of. */
export const moverAndWater = (): SceneObject[] => [
  mover('ferry', [1300, 600], [120, 20], { path: { points: [[200, 0]], speed: 150, pause: 0.2 }, spin: 20 }),
  zone('pond', [2150, 850], [400, 300], { water: {} }),
  block('raft', [2150, 690], [120, 40], 'wood'),
];

export type Trace = Record<string, Vec>[];

export const TRACE = { samples: 6, seconds: 0.5 };

/** The farthest that each body of a trace is from where Topple's own simulation has it at the same moment. */
export function gapsFromTopple(level: Level, trace: Trace): Record<string, number> {
  const run = start(level);
  const gaps: Record<string, number> = {};
  for (const places of trace) {
    advance(run, TRACE.seconds);
    for (const [id, place] of Object.entries(places))
      gaps[id] = Math.max(gaps[id] ?? 0, Math.round(distance(place, bodyIn(run, id).position)));
  }
  run.free();
  return gaps;
}
