import { statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT, textOf } from '../support/files.ts';
import { npmPack, packDesktopApp } from '../support/packaging.ts';
import { megabytes, printTable } from './report.ts';

export async function run() {
  const { size, unpackedSize, files } = npmPack();
  const { asar } = await packDesktopApp();
  const runtime = textOf(join(ROOT, 'out/runtime/index.js'));
  const engine = statSync(join(ROOT, 'node_modules/@dimforge/rapier2d-deterministic-compat/dist/rapier.mjs'));
  printTable('Size', [
    ['', 'MB'],
    ['The npm package, packed', megabytes(size)],
    [`The npm package, unpacked (${files.length} files)`, megabytes(unpackedSize)],
    ['app.asar', megabytes(statSync(asar).size)],
    ['topple-editor/runtime', megabytes(Buffer.byteLength(runtime))],
    ['topple-editor/runtime, gzipped', megabytes(gzipSync(runtime).length)],
    ['Baseline: the physics engine alone', megabytes(engine.size)],
  ]);
}
