import { expect, test } from '@playwright/test';
import { By, Key, type WebDriver, type WebElement } from 'selenium-webdriver';
import type { Vec } from '../../src-shared/math/vec.ts';
import { put } from '../support/files.ts';

const PATIENCE_MS = 60_000;

/** Runs in the page. The game is in a shadow root, which a selector does not enter by itself. */
function lastMatch(selector: string, name: string | null): Element | undefined {
  const roots = [document, ...[...document.querySelectorAll('*')].flatMap((host) => host.shadowRoot ?? [])];
  return roots
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((element) => element.checkVisibility() && !element.matches(':disabled, [inert] *'))
    .findLast((element) => name === null || (element.ariaLabel ?? element.textContent.trim()) === name);
}

/** Runs in the page. WebKit's driver has no way to read the console. */
function collectComplaints(): void {
  const complaints: string[] = [];
  Object.assign(window, { complaints });
  addEventListener('error', ({ message }) => complaints.push(message));
  addEventListener('unhandledrejection', ({ reason }) => complaints.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => complaints.push(violatedDirective));
  console.error = console.warn = (...parts: unknown[]) => complaints.push(parts.join(' '));
}

/** Drives the editor or the game through WebDriver, with the mouse and the keys. */
export class WebDriverPage {
  constructor(readonly driver: WebDriver) {}

  async open(address: string) {
    await this.driver.get(address);
    await this.driver.executeScript(collectComplaints);
  }

  /** The errors and warnings since the page finished loading. */
  complaints() {
    return this.driver.executeScript<string[]>('return complaints');
  }

  /** Waits for an element that is shown and enabled, and that has this label or text. */
  find(selector: string, name: string | null = null) {
    const match = () => this.driver.executeScript<WebElement>(lastMatch, selector, name);
    return this.driver.wait(match, PATIENCE_MS, `Found no ${selector} ${name ?? ''}`);
  }

  async expectText(selector: string, text: string) {
    // In one script, since the page may replace the element between two.
    const script = `return (${lastMatch.toString()})(arguments[0], null)?.textContent ?? ''`;
    const shown = () => this.driver.executeScript<string>(script, selector);
    await expect.poll(shown, { timeout: PATIENCE_MS }).toContain(text);
  }

  async click(name: string, selector = 'button') {
    const origin = await this.find(selector, name);
    await this.driver.executeScript("arguments[0].scrollIntoView({ block: 'nearest' })", origin);
    await this.driver.actions().move({ origin, duration: 0 }).press().release().perform();
  }

  async type(...keys: string[]) {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async pressWithControl(key: string) {
    await this.driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
  }

  /** Points are in the window's pixels. */
  async drag(from: WebElement | Vec, to: Vec) {
    const at = ([x, y]: Vec) => ({ x: Math.round(x), y: Math.round(y) });
    await this.driver
      .actions()
      .move('getRect' in from ? { origin: from } : at(from))
      .press()
      .move(at([to[0] + 10, to[1]]))
      .move(at(to))
      .release()
      .perform();
  }

  async dragFromLibrary(name: string, [x, y]: Vec) {
    const stage = await this.driver.findElement(By.css('[aria-label=Stage]'));
    const [box, camera] = [await stage.getRect(), await stage.getAttribute('data-camera')];
    const [left, top, zoom] = camera!.split(' ').map(Number) as [number, number, number];
    const tile = await this.find('[aria-label=Library] button', name);
    await this.driver.executeScript("arguments[0].scrollIntoView({ block: 'nearest' })", tile);
    await this.drag(tile, [box.x + left + x * zoom, box.y + top + y * zoom]);
  }

  /** Kept with the test's results, for comparing the browsers by eye. */
  async screenshot(name: string) {
    put(test.info().outputPath(`${name}.png`), Buffer.from(await this.driver.takeScreenshot(), 'base64'));
  }
}
