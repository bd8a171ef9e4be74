import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { ensureBrowser, QUIET_BROWSER_ARGS } from '../find-browser.ts';
import { fromRoot } from '../paths.ts';

/** Linux takes the sized files. electron-builder makes the icons of Windows and macOS from `icon.png`. */
const SIZES = [32, 48, 64, 128, 256, 512];
const FULL_SIZE = 1024;

/**
 * The logo on a tile. `margin` is a percentage of the side: the Dock expects one, but a small icon has no room for it.
 */
function tile(margin: number): string {
  const logo = readFileSync(fromRoot('src-renderer/ui/logo.svg')).toString('base64');
  return `<body style="margin: 0">
    <div style="position: fixed; inset: ${margin}%; border-radius: 22.5%; display: grid; place-items: center;
        background: #222838">
      <img style="width: 72%" src="data:image/svg+xml;base64,${logo}">
    </div>`;
}

const browser = await chromium.launch({ executablePath: ensureBrowser(), args: QUIET_BROWSER_ARGS });
const page = await browser.newPage();
for (const size of [...SIZES, FULL_SIZE]) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(tile(size === FULL_SIZE ? 9 : 3));
  const name = size === FULL_SIZE ? 'icon' : `${size}x${size}`;
  await page.screenshot({ path: fromRoot(`build/icons/${name}.png`), omitBackground: true });
}
await browser.close();
