import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { fromRoot } from './paths.ts';

/** One classic script with the styles, the font and the engine in it, for the HTML export to put in a page. */
export async function buildPlayer(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    root: fromRoot('src-renderer/player'),
    plugins: [react()],
    // The engine names its own address only for a way of loading that is not used.
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': '""' },
    build: {
      outDir: fromRoot('out/player'),
      emptyOutDir: true,
      lib: { entry: 'main.ts', formats: ['iife'], name: 'topple', fileName: () => 'player.js' },
      reportCompressedSize: false,
    },
  });
}
