import standalone from 'ajv/dist/standalone/index.js';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, normalizePath, type InlineConfig, type Plugin } from 'vite';
import { createAjv } from '../src-main/documents/validators.ts';
import { noteLicences, noticesFor } from './notices.ts';
import { fromRoot, ROOT } from './paths.ts';

const OUT = fromRoot('out/runtime');
const VALIDATORS = normalizePath(fromRoot('src-main/documents/validators.ts'));
const SCHEMAS_READ = ['levels', 'scene', 'tuning', 'words'];

/** Compiles the validators at build time, because ajv uses `new Function`, which a game's CSP may forbid. */
function compiledValidators(): string {
  const ajv = createAjv({ messages: false, inlineRefs: false, code: { source: true, esm: true } });
  const ids = SCHEMAS_READ.map((name) => [name, `${name}.schema.json`] as const);
  const table = ids.map(([name, id]) => `${JSON.stringify(id)}: ${name}`).join(', ');
  return `${standalone(ajv, Object.fromEntries(ids))}
    export const validatorOf = (reference) => ({ ${table} })[reference];`;
}

const forGames: Plugin = {
  name: 'runtime-for-games',
  enforce: 'pre',
  resolveId(source, importer) {
    if (source.startsWith('node:'))
      this.error(`${importer} imports ${source}, but the runtime runs in browsers.`);
  },
  load: (id) => (id === VALIDATORS ? compiledValidators() : null),
  writeBundle(_options, files) {
    const ids = Object.values(files).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    writeFileSync(join(OUT, 'THIRD-PARTY-NOTICES.txt'), noticesFor(ids));
  },
};

/** `topple-editor/runtime`: one module for Node and browsers, with its types and the notices that a game must carry. */
export async function buildRuntime(common: InlineConfig): Promise<void> {
  await build({
    ...common,
    root: ROOT,
    plugins: [forGames, noteLicences()],
    build: {
      outDir: OUT,
      emptyOutDir: true,
      target: 'es2023',
      reportCompressedSize: false,
      lib: { entry: 'src-main/runtime/index.ts', formats: ['es'], fileName: 'index' },
    },
  });
  copyFileSync(fromRoot('src-main/runtime/contract.ts'), join(OUT, 'index.d.ts'));
}
