import react from '@vitejs/plugin-react';
import { build, type Plugin } from 'vite';
import { noteLicences, noticesFor } from './notices.ts';
import { fromRoot } from './paths.ts';

/** An exported game redistributes the engine and the font, so it must include their licences. */
const carryNotices: Plugin = {
  name: 'carry-notices',
  generateBundle(_options, files) {
    for (const file of Object.values(files))
      if (file.type === 'chunk') file.code += `\n${noticesFor(file.moduleIds).replace(/^/gm, '// ')}\n`;
  },
};

/** One classic script with the styles, the font and the engine in it, for the HTML export to put in a page. */
export async function buildPlayer(): Promise<void> {
  // With any other value from the user's shell, the JSX would call React's development build, which is left out.
  process.env['NODE_ENV'] = 'production';
  await build({
    configFile: false,
    logLevel: 'warn',
    root: fromRoot('src-renderer/player'),
    plugins: [react(), noteLicences(), carryNotices],
    // The engine reads `import.meta.url` only for a loading method that is not used here.
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': '""' },
    build: {
      outDir: fromRoot('out/player'),
      emptyOutDir: true,
      lib: { entry: 'main.ts', formats: ['iife'], name: 'topple', fileName: () => 'player.js' },
      reportCompressedSize: false,
    },
  });
}
