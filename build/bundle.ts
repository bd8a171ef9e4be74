import react from '@vitejs/plugin-react';
import { chmodSync, copyFileSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type InlineConfig } from 'vite';
import { buildManual } from './bundle-manual.ts';
import { buildPlayer } from './bundle-player.ts';
import { buildEmbed, buildRuntime } from './bundle-runtime.ts';
import { noteLicences, writeNotices } from './notices.ts';
import { fromRoot, ROOT } from './paths.ts';
import { precompileSchemas } from './precompile-schemas.ts';
import { splitEngine } from './split-engine.ts';

export const CLI = fromRoot('out/main/topple.js');
const STAMP = fromRoot('out/built');
const INPUTS = [
  'src-shared',
  'src-main',
  'src-renderer',
  'content',
  'schemas',
  'docs',
  'build',
  'package.json',
  'package-lock.json',
];

export const COMMON: InlineConfig = { configFile: false, logLevel: 'warn' };

export const RENDERER: InlineConfig = {
  ...COMMON,
  root: fromRoot('src-renderer'),
  plugins: [react(), splitEngine('page'), noteLicences()],
  worker: { format: 'es', plugins: () => [splitEngine('page'), noteLicences()] },
  build: {
    outDir: fromRoot('out/renderer'),
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
  },
};

/** Every dependency is bundled in but the canvas, which is native code. */
export function forNode(outDir: string, input: Record<string, string>, format: 'es' | 'cjs'): InlineConfig {
  const extension = format === 'cjs' ? 'cjs' : 'js';
  return {
    ...COMMON,
    root: ROOT,
    plugins: [precompileSchemas(), splitEngine('node'), noteLicences()],
    // The UMD build of jsonc-parser loads its parts in a way that no bundler can follow.
    resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
    ssr: { noExternal: true, external: ['electron', '@napi-rs/canvas'] },
    build: {
      ssr: true,
      target: 'node20.19',
      outDir: resolve(ROOT, outDir),
      emptyOutDir: true,
      rolldownOptions: {
        input,
        output: {
          format,
          entryFileNames: `[name].${extension}`,
          chunkFileNames: `part-[hash].${extension}`,
          banner: ({ name }) => (name === 'topple' ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  };
}

export async function buildMain(): Promise<void> {
  rmSync(STAMP, { force: true });
  const entries = {
    topple: 'src-main/cli/main.ts',
    electron: 'src-main/electron/main.ts',
  };
  await build(forNode('out/main', entries, 'es'));
  // Electron has long let a thread require from app.asar. Whether it may import from there is not documented.
  await build(forNode('out/worker', { 'job-worker': 'src-main/workers/job-worker.ts' }, 'cjs'));
  await build(forNode('out/painter', { painter: 'src-renderer/painter/main.ts' }, 'cjs'));
  // A sandboxed preload must be one CommonJS file.
  await build(forNode('out/preload', { preload: 'src-main/electron/preload.ts' }, 'cjs'));
  // The HTML exporter embeds the player's bundle.
  await buildPlayer();
  copyFileSync(fromRoot('build/icons/256x256.png'), fromRoot('out/icon.png'));
  chmodSync(CLI, 0o755);
}

export async function buildAll(): Promise<void> {
  await buildMain();
  await build(RENDERER);
  await buildRuntime(COMMON);
  await buildEmbed(COMMON);
  await buildManual(COMMON);
  writeNotices();
  writeFileSync(STAMP, '');
}

function lastChange(path: string): number {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

export async function buildIfStale(): Promise<void> {
  if (existsSync(STAMP) && INPUTS.every((input) => lastChange(fromRoot(input)) <= lastChange(STAMP))) return;
  console.log('Building…');
  await buildAll();
}
