import { chromium, type Locator, type Page } from '@playwright/test';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { findBrowser, QUIET_BROWSER_ARGS } from '../../build/find-browser.ts';
import { withEditor } from '../bench/browser.ts';
import type { EditorPage } from '../support/editor-page.ts';
import { ROOT } from '../support/files.ts';

/** Milliseconds for tooltips to fade and thumbnails to be drawn. */
const CALM_MS = 1000;

const pathOf = (picture: string) => join(ROOT, 'docs/images', `${picture}.png`);

type Capture = (picture: string, part?: Locator | Page, mouse?: { holding: boolean }) => Promise<void>;

/** Opens the editor on the sample or on a project, with a way to take a picture of it or of a part of it. */
export function inStudio(task: (editor: EditorPage, capture: Capture) => Promise<void>, project?: string) {
  return withEditor(async (editor) => {
    const { page } = editor;
    await page.emulateMedia({ colorScheme: 'dark' });
    await task(editor, async (picture, part = page, mouse) => {
      if (!mouse?.holding) await page.mouse.move(720, 899);
      await page.waitForTimeout(CALM_MS);
      await part.screenshot({ path: pathOf(picture) });
    });
  }, project);
}

/** Bundles a script of this folder, which must define a global `draw`, and takes a picture of the canvas it makes. */
export async function photograph(script: string, data: unknown, picture: string) {
  const entry = join(import.meta.dirname, script);
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'page' } },
  })) as [Rolldown.RolldownOutput];
  const browser = await chromium.launch({ executablePath: findBrowser()!, args: QUIET_BROWSER_ARGS });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    await page.evaluate(`draw(${JSON.stringify(data)})`);
    await page.locator('canvas').screenshot({ path: pathOf(picture) });
  } finally {
    await browser.close();
  }
}
