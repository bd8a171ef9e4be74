import { putProject } from '../support/files.ts';
import { withEditor } from './browser.ts';
import { megabytes, printTable, printVerdict } from './report.ts';
import { castle } from './shot.ts';

const CHECKPOINTS = [100, 400, 700, 1000];

/** Bytes of growth from the first checkpoint to the last that still count as flat. */
const FLAT = 2 * 1024 * 1024;

/** The engine's memory is not on the JavaScript heap, so the page notes it when the engine is made. */
const WATCH_WASM = `for (const name of ['instantiate', 'instantiateStreaming']) {
  const instantiate = WebAssembly[name];
  WebAssembly[name] = async (...args) => {
    const made = await instantiate(...args);
    window.engineMemory = (made.instance ?? made).exports.memory;
    return made;
  };
}`;

/** PLAY, aim, fire, ten ticks, STOP. */
const cycles = (count: number) => `(async () => {
  const press = (key, more) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true, ...more }));
  const mod = navigator.platform.startsWith('Mac') ? { metaKey: true } : { ctrlKey: true };
  const reach = async (mode) => {
    while (!document.querySelector('[data-mode=' + mode + ']')) await new Promise((done) => setTimeout(done));
  };
  for (let cycle = 0; cycle < ${count}; cycle++) {
    press('Enter', mod);
    await reach('play');
    for (const key of ['ArrowUp', 'Enter', ...'..........']) press(key);
    await reach('paused');
    press('Enter', mod);
    await reach('edit');
  }
})()`;

export async function run() {
  const samples = await withEditor(
    async ({ page }) => {
      const devtools = await page.context().newCDPSession(page);
      const measured = [];
      for (const [index, count] of CHECKPOINTS.entries()) {
        await page.evaluate(cycles(count - (CHECKPOINTS[index - 1] ?? 0)));
        await devtools.send('HeapProfiler.collectGarbage');
        const { usedSize: heap } = await devtools.send('Runtime.getHeapUsage');
        measured.push({ count, heap, engine: Number(await page.evaluate('engineMemory.buffer.byteLength')) });
      }
      return measured;
    },
    putProject({ castle: castle() }),
    WATCH_WASM,
  );

  printTable('Memory over PLAY/STOP cycles in Chromium, with a shot fired in each', [
    ['Cycles', 'JavaScript heap, MB', 'Engine memory, MB'],
    ...samples.map(({ count, heap, engine }) => [count, megabytes(heap), megabytes(engine)]),
  ]);
  const [first, last] = [samples[0]!, samples.at(-1)!];
  printVerdict('flat (under 2 MB of growth)', last.heap + last.engine - first.heap - first.engine < FLAT);
}
