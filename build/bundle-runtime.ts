import react from '@vitejs/plugin-react';
import standalone from 'ajv/dist/standalone/index.js';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, normalizePath, type InlineConfig, type Plugin } from 'vite';
import { createAjv } from '../src-main/documents/validators.ts';
import { noteLicences, noticesFor } from './notices.ts';
import { fromRoot, ROOT } from './paths.ts';

const OUT = fromRoot('out/runtime');
const VALIDATORS = normalizePath(fromRoot('src-main/documents/validators.ts'));
const EMBED_OUT = fromRoot('out/embed');
const SCHEMAS_READ = ['levels', 'scene', 'tuning', 'words'];

/** Compiles the validators at build time, because ajv uses `new Function`, which a game's CSP may forbid. */
function compiledValidators(schemas: string[]): string {
  const ajv = createAjv({ messages: false, inlineRefs: false, code: { source: true, esm: true } });
  const ids = schemas.map((name) => [name, `${name}.schema.json`] as const);
  const table = ids.map(([name, id]) => `${JSON.stringify(id)}: ${name}`).join(', ');
  return `${standalone(ajv, Object.fromEntries(ids))}
    export const validatorOf = (reference) => ({ ${table} })[reference];`;
}

const forGames = (out: string, schemas: string[]): Plugin => ({
  name: 'runtime-for-games',
  enforce: 'pre',
  resolveId(source, importer) {
    if (source.startsWith('node:'))
      this.error(`${importer} imports ${source}, but the runtime runs in browsers.`);
  },
  load: (id) => (id === VALIDATORS ? compiledValidators(schemas) : null),
  writeBundle(_options, files) {
    const ids = Object.values(files).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    writeFileSync(join(out, 'THIRD-PARTY-NOTICES.txt'), noticesFor(ids));
  },
});

/** A contract is written as declarations, so only the paths that it imports have to change. */
function shipTypes(contract: string, to: string): void {
  const text = readFileSync(fromRoot(contract), 'utf8')
    .replaceAll('../../src-main/runtime/contract.ts', '../runtime/index.js')
    .replaceAll("./contract-cast.ts'", "./contract-cast.js'");
  writeFileSync(to, text);
}

/** `topple-editor/runtime`: one module for Node and browsers, with its types and the notices that a game must carry. */
export async function buildRuntime(common: InlineConfig): Promise<void> {
  await build({
    ...common,
    root: ROOT,
    plugins: [forGames(OUT, SCHEMAS_READ), noteLicences()],
    build: {
      outDir: OUT,
      emptyOutDir: true,
      target: 'es2023',
      reportCompressedSize: false,
      lib: { entry: 'src-main/runtime/index.ts', formats: ['es'], fileName: 'index' },
    },
  });
  shipTypes('src-main/runtime/contract.ts', join(OUT, 'index.d.ts'));
  shipTypes('src-main/runtime/contract-cast.ts', join(OUT, 'contract-cast.d.ts'));
}

/** `topple-editor/player`: the whole player as one module, for another's page. */
export async function buildEmbed(common: InlineConfig): Promise<void> {
  await build({
    ...common,
    root: ROOT,
    plugins: [react(), forGames(EMBED_OUT, [...SCHEMAS_READ, 'artwork', 'feel', 'recipe']), noteLicences()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: EMBED_OUT,
      emptyOutDir: true,
      target: 'es2023',
      reportCompressedSize: false,
      lib: { entry: 'src-renderer/embed/index.ts', formats: ['es'], fileName: 'index' },
    },
  });
  shipTypes('src-renderer/embed/contract.ts', join(EMBED_OUT, 'index.d.ts'));
}
