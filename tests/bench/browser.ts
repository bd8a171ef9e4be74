import { chromium } from '@playwright/test';
import { findBrowser, QUIET_BROWSER_ARGS } from '../../build/find-browser.ts';
import { serveEditor } from '../support/cli.ts';
import { EditorPage } from '../support/editor-page.ts';
import { scratchFolder } from '../support/files.ts';

/** Opens the built editor in Chromium, on the sample or on a project. */
export async function withEditor<Result>(
  task: (editor: EditorPage) => Promise<Result>,
  project?: string,
  beforeLoad?: string,
  flags: string[] = [],
): Promise<Result> {
  const host = await serveEditor(scratchFolder(), ...(project ? [project] : []));
  const browser = await chromium.launch({
    executablePath: findBrowser()!,
    args: [...QUIET_BROWSER_ARGS, ...flags],
  });
  try {
    const editor = new EditorPage(await browser.newPage({ viewport: { width: 1440, height: 900 } }));
    if (beforeLoad) await editor.page.addInitScript(beforeLoad);
    await editor.page.goto(host.address);
    // The largest levels take longer to open than a test would wait.
    await editor.status.waitFor({ timeout: 120_000 });
    await editor.nextFrame();
    return await task(editor);
  } finally {
    await browser.close();
    await host.stop();
  }
}
