import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { checkProof } from '../../src-shared/analysis/proof.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { DATA_SETTING } from '../app-paths.ts';
import { openSampleCopy } from '../session/bundled.ts';
import { withWorkers } from '../workers/thread-pool.ts';

export const SMOKE_TEST_FLAG = '--smoke-test';

/** Long enough for a slow build machine with no GPU. */
const PATIENCE_SECONDS = 90;

/** The part of the window that the test needs. */
export interface SmokeTestPage {
  load(): Promise<void>;
  evaluate(script: string): Promise<unknown>;
  /** Calls back with an error in the console, or the reason why the page died. */
  onTrouble(listener: (message: string) => void): void;
}

/** Drives the page through its visible UI, so the page needs no test code. A dialog or an alert means failure. */
const PRESS_SETTLE = `(async () => {
  const found = async (find) => {
    for (;;) {
      const result = find();
      if (result) return result;
      const trouble = [...document.querySelectorAll('[role=dialog], [role=alert]')].find((each) => each.innerText);
      if (trouble) return trouble;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  const button = await found(() =>
    [...document.querySelectorAll('button:enabled')].find((each) => each.textContent.trim() === 'Settle'));
  if (!button.matches('button')) return button.innerText;
  button.click();
  const titles = ['Already at rest', 'Settled', 'Not at rest'].map((title) => '[aria-label="' + title + '"]');
  return (await found(() => document.querySelector(titles.join()))).innerText;
})()`;

/** Gives this launch an empty data folder, and so a lock of its own. Returns a function that removes it. */
export function switchToScratchData(): () => void {
  const folder = mkdtempSync(join(tmpdir(), 'topple-smoke-test-'));
  process.env[DATA_SETTING] = folder;
  return () => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // Windows will not remove what Chromium has open.
    }
  };
}

async function settleInPage(page: SmokeTestPage): Promise<void> {
  await page.load();
  const shown = String(await page.evaluate(PRESS_SETTLE));
  if (!shown.startsWith('Already at rest')) throw new Error(`The page says: ${shown.replace(/\s+/g, ' ')}`);
}

/** Export runs on threads of the main process, which must be able to start from inside app.asar. */
async function replayOnThread(): Promise<void> {
  const project = await openSampleCopy();
  const level = await project.loadLevel(entriesOf((await project.manifest()).value)[0]!.file);
  const { status, hashDiffers } = await withWorkers(1, (pool) => checkProof(level, { pool }));
  if (status !== 'valid') throw new Error(`The sample's proof is not valid here: ${status}.`);
  if (hashDiffers) throw new Error("The sample's proof ends with another hash here.");
}

/** Never rejects and never hangs, since it runs unattended. */
export async function smokeTest(page: SmokeTestPage): Promise<{ passed: boolean; line: string }> {
  const finished = new AbortController();
  try {
    await Promise.race([
      new Promise((_, reject) => page.onTrouble((message) => reject(new Error(message)))),
      settleInPage(page).then(replayOnThread),
      pause(PATIENCE_SECONDS * 1000, null, { signal: finished.signal }).then(() => {
        throw new Error(`There was no result in ${PATIENCE_SECONDS} s.`);
      }),
    ]);
    return {
      passed: true,
      line: 'Smoke test passed: the sample opened and settled, and its proof replayed.',
    };
  } catch (error) {
    return { passed: false, line: `Smoke test failed. ${messageOf(error)}` };
  } finally {
    finished.abort();
  }
}
