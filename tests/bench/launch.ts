import { chromium, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findBrowser, QUIET_BROWSER_ARGS } from '../../build/find-browser.ts';
import { NO_CERTIFICATES, serveEditor } from '../support/cli.ts';
import { scratchFolder } from '../support/files.ts';
import { median, printTable, printVerdict } from './report.ts';

const ROUNDS = 7;

const EMPTY_SERVER = `require('http').createServer((_, response) => response.setHeader('content-type', 'text/html').end('<p>Blank'))
  .listen(0, '127.0.0.1', function () { console.log('http://127.0.0.1:' + this.address().port); });`;

export const NEXT_FRAME = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))';

/** Waits for a level, then selects all of it and nudges it, until a frame shows the edit as unsaved. */
export const EDIT = `(async () => {
  const press = (init) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...init }));
  while (!document.querySelector('[aria-label="Level status"]')) await ${NEXT_FRAME};
  await ${NEXT_FRAME};
  const shownAt = Date.now();
  press({ key: 'a', code: 'KeyA', [navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey']: true });
  press({ key: 'ArrowRight', code: 'ArrowRight' });
  await ${NEXT_FRAME};
  if (!document.title.includes('•')) throw new Error('The level did not take an edit. ' + (document.querySelector('[role$=dialog]')?.textContent ?? document.title));
  return shownAt;
})()`;

interface Launch {
  serve: () => Promise<{ address: string; stop: () => unknown }>;
  /** Returns the time at which the page was ready for the user. */
  work: (page: Page) => Promise<number>;
}

const BLANK: Launch = {
  async serve() {
    const server = spawn(process.execPath, ['-e', EMPTY_SERVER], {
      env: { ...process.env, ...NO_CERTIFICATES },
    });
    return { address: String(await once(server.stdout, 'data')).trim(), stop: () => server.kill() };
  },
  work: (page) => page.evaluate(`${NEXT_FRAME}.then(Date.now)`),
};

const editorIn = (home: string): Launch => ({
  serve: () => serveEditor(home),
  work: (page) => page.evaluate(EDIT),
});

/** Milliseconds from the start of the process. The browser is running, and has never seen the page. */
async function time({ serve, work }: Launch) {
  const browser = await chromium.launch({ executablePath: findBrowser()!, args: QUIET_BROWSER_ARGS });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    // The browser's own start goes on for a while.
    await page.waitForTimeout(2000);
    const start = Date.now();
    const host = await serve();
    try {
      const listening = Date.now() - start;
      await page.goto(host.address, { waitUntil: 'commit' });
      return { listening, ready: (await work(page)) - start, edited: Date.now() - start };
    } finally {
      await host.stop();
    }
  } finally {
    await browser.close();
  }
}

export async function run() {
  const rounds: Awaited<ReturnType<typeof time>>[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const editor = editorIn(scratchFolder());
    rounds.push([await time(BLANK), await time(editor), await time(editor)]);
  }
  const [blank, first, later] = [0, 1, 2].map((column) =>
    (['listening', 'ready', 'edited'] as const).map((moment) =>
      median(rounds.map((round) => round[column]![moment])),
    ),
  ) as [number[], number[], number[]];

  printTable(`Launch of topple edit, in ms from the start of its process (median of ${ROUNDS})`, [
    ['', 'Listening', 'Page ready', 'First edit shown'],
    ['An empty Node server and a blank page', blank[0]!, blank[1]!, ''],
    ['First launch, which copies the sample', ...first],
    ['A later launch', ...later],
  ]);
  printVerdict('an editable level in under 1.5 s', Math.max(first[1]!, later[1]!) < 1500);
}
