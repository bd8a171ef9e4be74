import { statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { put, ROOT, scratchFolder, textOf } from '../support/files.ts';
import { FUSE_MARKER, npmPack, packDesktopApp } from '../support/packaging.ts';
import { megabytes, printTable } from './report.ts';

/** Enough of an Electron for electron-builder to pack, so that no download is needed. */
function standInElectron(): string {
  const folder = scratchFolder();
  put(join(folder, 'electron'), `${FUSE_MARKER}\x01\x0810110001`);
  put(join(folder, 'locales/en-US.pak'), '');
  return folder;
}

export async function run() {
  const { size, unpackedSize, files } = npmPack();
  const { asar } = await packDesktopApp(standInElectron(), scratchFolder());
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
