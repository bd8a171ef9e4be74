import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTerrain } from '../../src-shared/model/objects/terrain.ts';
import { SCENE } from '../../src-main/documents/formats.ts';
import { loadDocument, saveDocument } from '../../src-main/documents/store.ts';
import { schemaErrors } from '../../src-main/documents/validate.ts';
import { canonicalText } from '../../src-main/documents/write.ts';
import { topple } from '../support/cli.ts';
import { put, scratchFolder, textOf } from '../support/files.ts';
import { block, levelOf } from '../support/levels.ts';
import { median, megabytes, millisecondsFor, printTable, printVerdict } from './report.ts';

const COUNTS = [500, 5000, 50_000];
const ROUNDS = 3;

/** Ten times the objects may cost this many times as much and still count as linear. */
const LINEAR = 15;

const sceneOf = (count: number) =>
  levelOf(
    Array.from({ length: count }, (_, i) =>
      block(`block_${i}`, [(i % 250) * 50, 980 - 40 * Math.floor(i / 250)], [40, 40]),
    ),
  ).scene;

function heapUsed() {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

/** What a second and a third copy add, so that nothing left over from earlier work is counted. */
async function heapOf(file: string) {
  const copies = [await loadDocument(SCENE, file)];
  const before = heapUsed();
  copies.push(await loadDocument(SCENE, file), await loadDocument(SCENE, file));
  return (heapUsed() - before) / (copies.length - 1);
}

async function typical(task: (round: number) => unknown) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await millisecondsFor(() => task(round)));
  return median(times);
}

async function measure(count: number) {
  const file = put(join(scratchFolder(), 'a.scene'), canonicalText(SCENE, sceneOf(count)));
  const heap = await heapOf(file);
  let { value: scene, revision } = await loadDocument(SCENE, file);
  const plain = JSON.parse(textOf(file));
  return {
    count,
    heap,
    load: await typical(() => loadDocument(SCENE, file)),
    validate: await typical(() => schemaErrors(SCENE.schema, plain, false)),
    save: await typical(
      async (round) =>
        (revision = await saveDocument(SCENE, file, { ...scene, hint: `Round ${round}` }, revision)),
    ),
    baseline: await typical(() => writeFileSync(`${file}.copy`, JSON.stringify(JSON.parse(textOf(file))))),
  };
}

function pastTheLimits(): Record<string, string> {
  const full = canonicalText(SCENE, sceneOf(50_000));
  const last = full.lastIndexOf('"scale": [1');
  const zigzag = createTerrain(
    'zigzag',
    Array.from({ length: 4096 }, (_, i) => [(i % 2) * 1000, i]),
  );
  const withTerrain = (terrain: typeof zigzag) => canonicalText(SCENE, levelOf([terrain]).scene);
  return {
    '33 MB': full.padEnd(33 * 1024 * 1024),
    '50,001 objects': canonicalText(SCENE, sceneOf(50_001)),
    'Zero scale on the last of 50,000': `${full.slice(0, last)}"scale": [0${full.slice(last + '"scale": [1'.length)}`,
    'Nesting of a million': `{"version": "1.4", "deep": ${'['.repeat(1e6)}`,
    'A million points': withTerrain(
      createTerrain(
        'long',
        Array.from({ length: 1e6 }, (_, i) => [i, i % 2]),
      ),
    ),
    '4,096 points that cross': withTerrain(zigzag),
  };
}

export async function run() {
  process.env['TOPPLE_DATA_DIR'] = scratchFolder();
  await measure(COUNTS[0]!);
  const results: Awaited<ReturnType<typeof measure>>[] = [];
  for (const count of COUNTS) results.push(await measure(count));
  printTable(`Documents, in ms (median of ${ROUNDS})`, [
    ['Objects', 'Load', 'of which schema', 'Save', 'Plain JSON read and write', 'Heap, MB'],
    ...results.map(({ count, load, validate, save, baseline, heap }) => [
      count,
      ...[load, validate, save, baseline].map((time) => time.toFixed(0)),
      megabytes(heap),
    ]),
  ]);
  const [, middle, largest] = results;
  printVerdict(
    'linear',
    (['load', 'validate', 'save', 'heap'] as const).every((key) => largest![key] <= middle![key] * LINEAR),
  );

  const refusals = [];
  for (const [name, text] of Object.entries(pastTheLimits())) {
    const file = put(join(scratchFolder(), 'a.scene'), text);
    const time = await typical(() => {
      if (topple(['validate', file]).status !== 2) throw new Error(`${name} was not refused.`);
    });
    refusals.push([name, time / 1000] as const);
  }
  printTable('topple validate on input past a limit, start-up included', [
    ['Input', 'Seconds'],
    ...refusals.map(([name, seconds]) => [name, seconds.toFixed(2)]),
  ]);
  printVerdict(
    'refused within 2 s',
    refusals.every(([, seconds]) => seconds <= 2),
  );
}
