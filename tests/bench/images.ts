import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { findBrowser, QUIET_BROWSER_ARGS } from '../../build/find-browser.ts';
import { BIN } from '../support/cli.ts';
import { EditorPage } from '../support/editor-page.ts';
import { put, scratchFolder } from '../support/files.ts';
import { grainyPngs, putImageProject } from '../support/image-projects.ts';
import { megabytes, printTable, printVerdict } from './report.ts';

const [PROPS, LEVELS, SIDE, SMALL_SIDE] = [80, 60, 4096, 16];
const TARGET_HOST_BYTES = 400 * 1024 * 1024;
const TARGET_RATIO = 1.2;

/** Milliseconds with no request, after which the page is taken to have asked for all that it will. */
const QUIET_MS = 4000;

/** Starts the command. `peakMemory` ends it if it still runs, and gives its largest resident size in bytes. */
function measured(...args: string[]) {
  const home = scratchFolder();
  const figure = join(home, 'peak');
  const probe = put(
    join(home, 'probe.mjs'),
    `import { writeFileSync } from 'node:fs';
    import { isMainThread } from 'node:worker_threads';
    if (isMainThread) {
      process.on('exit', () => writeFileSync(${JSON.stringify(figure)}, String(process.resourceUsage().maxRSS)));
      process.stdin.on('end', () => process.exit()).resume().unref();
    }`,
  );
  const child = spawn(process.execPath, ['--import', pathToFileURL(probe).href, BIN, ...args], {
    env: { ...process.env, TOPPLE_DATA_DIR: join(home, 'data') },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  const peakMemory = async () => {
    child.stdin.end();
    await exited;
    return Number(readFileSync(figure, 'utf8')) * 1024;
  };
  return { child, exited, peakMemory };
}

/** Opens the project in Chromium, scrolls through the whole library, then moves a prop and saves. */
async function edit(side: number) {
  const levels = Array.from({ length: PROPS / 8 }, (_, level) =>
    Array.from({ length: 8 }, (__, at) => level * 8 + at),
  );
  const root = putImageProject(grainyPngs(PROPS, side), levels);
  const host = measured('edit', root, '--no-open');
  const [address] = await once(createInterface(host.child.stdout), 'line');
  const browser = await chromium.launch({ executablePath: findBrowser()!, args: QUIET_BROWSER_ARGS });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(300_000);
    const editor = new EditorPage(page);
    const images: string[] = [];
    let [bytes, lastRequestAt] = [0, 0];
    page.on('requestfinished', async (request) => {
      lastRequestAt = performance.now();
      if (request.url().includes('/images/')) images.push(request.url());
      const sizes = await request.sizes().catch(() => null);
      bytes += sizes ? sizes.requestBodySize + sizes.responseBodySize : 0;
    });
    const quiet = async () => {
      do await page.waitForTimeout(QUIET_MS / 2);
      while (performance.now() - lastRequestAt < QUIET_MS);
    };
    await editor.open(address);
    for (const tile of await editor.library.getByRole('button', { name: /^Picture/ }).all())
      await tile.scrollIntoViewIfNeeded();
    await quiet();

    const before = { bytes, images: images.length };
    await editor.click([300, 920]);
    await editor.press('ArrowUp');
    await editor.save();
    await quiet();
    return {
      peak: await host.peakMemory(),
      sent: images.length,
      distinct: new Set(images).size,
      saveBytes: bytes - before.bytes,
      saveImages: images.length - before.images,
    };
  } finally {
    await browser.close();
    host.child.kill();
    rmSync(root, { recursive: true });
  }
}

function sizeOf(path: string): number {
  if (statSync(path).isFile()) return statSync(path).size;
  return readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0);
}

async function exportAs(root: string, ...flags: string[]) {
  const out = join(scratchFolder(), 'out');
  const { child, exited, peakMemory } = measured('export', root, '--out', out, ...flags);
  child.stdout.resume();
  if ((await exited)[0] !== 0) throw new Error(`The export with ${flags.join(' ')} failed.`);
  const size = sizeOf(out);
  rmSync(out, { recursive: true });
  return { size, peak: await peakMemory() };
}

export async function run() {
  const [large, small] = [await edit(SIDE), await edit(SMALL_SIDE)];
  const row = (name: string, { peak, sent, distinct, saveBytes, saveImages }: typeof large) => [
    name,
    megabytes(peak),
    `${sent}, ${distinct}`,
    Math.round(saveBytes / 1024),
    saveImages,
  ];
  printTable(`The editor on ${PROPS} props with images`, [
    ['', 'Host peak, MB', 'Images sent, distinct', 'A save, KB', 'Images in it'],
    row(`${SIDE} pixels a side`, large),
    row(`Baseline: ${SMALL_SIDE} pixels a side`, small),
  ]);
  printVerdict('under 400 MB of host memory', large.peak < TARGET_HOST_BYTES);
  printVerdict(
    'each image is sent once, and none by a save',
    large.sent === large.distinct && large.saveImages === 0,
  );

  const [png] = [...grainyPngs(1, SIDE)] as [Buffer];
  const root = putImageProject([png], Array(LEVELS).fill([0]));
  const exports = {
    'Folder, shared': await exportAs(root, '--images', 'shared'),
    'Zip, shared': await exportAs(root, '--format', 'zip', '--images', 'shared'),
    Game: await exportAs(root, '--format', 'html'),
    'Baseline: folder, inline': await exportAs(root),
    'Baseline: zip, inline': await exportAs(root, '--format', 'zip'),
  };
  printTable(`One image of ${megabytes(png.length)} MB in ${LEVELS} levels`, [
    ['', 'MB', '× the image', 'Peak memory, MB'],
    ...Object.entries(exports).map(([name, { size, peak }]) => [
      name,
      megabytes(size),
      (size / png.length).toFixed(2),
      megabytes(peak),
    ]),
  ]);
  const largest = Math.max(exports['Folder, shared'].size, exports['Zip, shared'].size);
  printVerdict(`a shared pack is under ${TARGET_RATIO}× its images`, largest < png.length * TARGET_RATIO);
}
