import type { Plugin } from 'vite';

const ENGINE = /rapier2d-deterministic-compat\/dist\/rapier\.mjs$/;

/** Where Rapier's `init`, a generator that yields promises, decodes its WebAssembly from 2 MB of base64. */
const INLINED = /\w+\.toByteArray\("([\w+/=]{100000,})"\)\.buffer/;

const BYTES_MODULE = '\0engine-bytes';

/**
 * Moves the physics engine's WebAssembly out of the scripts, so that only code that simulates has to load it. A page
 * gets it as a file, which the browser compiles while downloading. Node gets it as a module, which needs no path.
 */
export function splitEngine(host: 'page' | 'node'): Plugin {
  let base64 = '';
  return {
    name: 'split-engine',
    apply: 'build',
    resolveId: { filter: { id: /engine-bytes$/ }, handler: () => BYTES_MODULE },
    load: {
      filter: { id: /engine-bytes$/ },
      handler: () => `export default Buffer.from("${base64}", "base64");`,
    },
    transform: {
      filter: { id: ENGINE },
      handler(code) {
        const found = INLINED.exec(code);
        if (!found) this.error('Rapier no longer inlines its WebAssembly as build/split-engine.ts expects.');
        base64 = found[1]!;
        const source =
          host === 'page'
            ? 'new URL("./rapier_wasm2d_bg.wasm", import.meta.url)'
            : '(yield import("engine-bytes")).default';
        return { code: code.replace(found[0], source), map: null };
      },
    },
  };
}
