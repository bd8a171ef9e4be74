import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

type Theme = 'light' | 'dark';

/** Checks what is on screen, or the part in `selector`: by every rule in the dark theme, and for contrast in the light. */
export async function expectAccessible(page: Page, screen: string, selector = 'html') {
  await check(page, screen, selector, ['light', 'dark']);
}

/** The same for many screens in a row. It stays in the theme that it checked last, which halves the changes of theme. */
export function accessibilityTour(page: Page) {
  const themes: Theme[] = ['light', 'dark'];
  return (screen: string, selector = 'html') => check(page, screen, selector, themes.reverse());
}

async function check(page: Page, screen: string, selector: string, themes: Theme[]) {
  const found: string[] = [];
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
    // Its source is large, so a page gets it once.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
    // The legacy mode differs only for frames, and opens no second page for each check.
    const axe = new AxeBuilder({ page, axeSource })
      .setLegacyMode()
      .include(selector)
      .options({ resultTypes: ['violations'] });
    const { violations } = await (colorScheme === 'light' ? axe.withRules('color-contrast') : axe).analyze();
    for (const { id, impact, nodes } of violations) {
      if (impact !== 'serious' && impact !== 'critical') continue;
      found.push(
        ...nodes.map(({ html, failureSummary }) => `${colorScheme} ${id}: ${html} ${failureSummary}`),
      );
    }
  }
  expect.soft(found, screen).toEqual([]);
}
