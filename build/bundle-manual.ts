import { copyFileSync, readFileSync } from 'node:fs';
import { build, type InlineConfig } from 'vite';
import { MANUAL_PATH } from '../src-shared/api/help.ts';
import { writeManual } from './manual/write.ts';
import { noteLicences, thirdPartyNotices } from './notices.ts';
import { fromRoot, ROOT } from './paths.ts';

/** Writes docs/ as a site in out/manual. Run it last: its licences page covers only what has been bundled so far. */
export async function buildManual(common: InlineConfig): Promise<void> {
  await build({
    ...common,
    root: ROOT,
    base: MANUAL_PATH,
    plugins: [noteLicences()],
    build: {
      outDir: fromRoot('out/manual'),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      // An older target would have light-dark() rewritten into something that a script cannot switch.
      cssTarget: 'esnext',
      reportCompressedSize: false,
      rolldownOptions: {
        input: { manual: fromRoot('src-renderer/manual/main.ts') },
        output: { entryFileNames: 'assets/[name].js', assetFileNames: 'assets/[name][extname]' },
      },
    },
  });
  copyFileSync(fromRoot('build/icons/64x64.png'), fromRoot('out/manual/assets/icon.png'));
  const licences = `${readFileSync(fromRoot('LICENSE'), 'utf8')}\n${thirdPartyNotices()}`;
  writeManual(fromRoot('docs'), fromRoot('out/manual'), licences);
}
