import type { Page } from '@playwright/test';
import type { Vec } from '../../src-shared/math/vec.ts';

/** Without these no frame is shorter than the display's 16.7 ms, however little it costs. */
export const UNCAPPED_FRAMES = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

/** A message posted in an animation frame arrives once that frame is painted. */
const PAINTED = `() => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = done;
  port2.postMessage(null);
}))`;

const FRAMES = 40;

/** Milliseconds. A slow page stops its circle after this long. */
const LONGEST_DRAG = 1500;

/** Pixels. */
const RADIUS = 100;

/** Presses, takes the pointer round a circle at one step a frame, and lets go. The mean milliseconds a frame. */
export async function dragFrame(
  page: Page,
  [x, y]: Vec,
  button: 'left' | 'middle',
  laps = 1,
): Promise<number> {
  await page.mouse.move(x, y);
  await page.mouse.down({ button });
  // The steps are made in the page, so that the driver's own delays are not counted.
  const milliseconds = await page.evaluate<number>(`(async () => {
    const target = document.elementFromPoint(${x}, ${y});
    const start = performance.now();
    let frame = 0;
    while (frame < ${laps * FRAMES} && performance.now() - start < ${LONGEST_DRAG}) {
      const angle = (2 * Math.PI * ++frame) / ${FRAMES};
      const at = { bubbles: true, clientX: ${x} + ${RADIUS} * Math.sin(angle), clientY: ${y} + ${RADIUS} * (Math.cos(angle) - 1) };
      target.dispatchEvent(new PointerEvent('pointermove', { ...at, pointerId: 1 }));
      target.dispatchEvent(new MouseEvent('mousemove', at));
      await (${PAINTED})();
    }
    return (performance.now() - start) / frame;
  })()`);
  // Back to the start, so that the next round finds things where they were.
  await page.mouse.move(x + 1, y);
  await page.mouse.move(x, y);
  await page.mouse.up({ button });
  return milliseconds;
}

/** Milliseconds from the last real input event of this type that `act` causes to the end of the next frame. */
export async function responseTime(page: Page, type: 'pointerup' | 'keydown', act: () => Promise<void>) {
  await page.evaluate(`(() => {
    window.timing = new AbortController();
    addEventListener('${type}', ({ timeStamp }) => {
      window.response = (${PAINTED})().then(() => performance.now() - timeStamp);
    }, { capture: true, signal: window.timing.signal });
  })()`);
  await act();
  return page.evaluate<number>('(window.timing.abort(), window.response)');
}

/** Waits until the page has had nothing to do for longer than any of its timers. */
export async function idle(page: Page) {
  await page.evaluate(`(async () => {
    for (let quiet = 0; quiet < 14; ) {
      const start = performance.now();
      await new Promise((done) => setTimeout(done, 50));
      await (${PAINTED})();
      quiet = performance.now() - start < 100 ? quiet + 1 : 0;
    }
  })()`);
}
