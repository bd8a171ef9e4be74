import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Checks what is on screen, or the part in `selector`: by every rule in the dark theme, and for contrast in the light. */
export async function expectAccessible(page: Page, screen: string, selector = 'html') {
  const found: string[] = [];
  for (const colorScheme of ['light', 'dark'] as const) {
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
