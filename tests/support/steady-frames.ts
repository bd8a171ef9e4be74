import type { Page } from '@playwright/test';

/**
 * To be run before the page loads. Each animation frame then claims to come a sixtieth of a second after the last,
 * however long it took, while `window.framesLeft` lasts; after that, no time passes.
 */
export const STEADY_FRAMES = `(() => {
  const request = requestAnimationFrame.bind(window);
  let [real, steady] = [0, 0];
  window.framesLeft = Infinity;
  window.requestAnimationFrame = (callback) => request((now) => {
    if (now !== real && window.framesLeft > 0) {
      window.framesLeft--;
      steady += 1000 / 60;
    }
    real = now;
    callback(steady);
  });
})()`;

/** Lets so many frames pass and holds the page's time there. `Infinity` lets it run on. */
export async function passFrames(page: Page, count: number) {
  await page.evaluate(`new Promise((done) => {
    window.framesLeft = ${count};
    const wait = () => requestAnimationFrame(Number.isFinite(window.framesLeft) && window.framesLeft > 0 ? wait : done);
    wait();
  })`);
}
