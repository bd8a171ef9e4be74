import { expect, test } from '@playwright/test';
import type { WebDriver, WebElement } from 'selenium-webdriver';
import { add, subtract, type Vec } from '../../src-shared/math/vec.ts';
import type { Display } from './display.ts';

const PATIENCE_MS = 120_000;

/** A point on the display that is well inside the page. */
const PROBE: Vec = [700, 500];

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

/** Reads the editor or the game through WebDriver, and works it with the display's own pointer. */
export class WebDriverPage {
  /** The page's top left corner on the display. */
  private corner: Vec = [0, 0];

  constructor(
    readonly driver: WebDriver,
    private readonly display: Display,
  ) {}

  async open(address: string) {
    await this.driver.get(address);
    await this.driver.executeScript(collectComplaints);
    // Browsers disagree on the size of their frames, so the corner is found from where the page sees the pointer.
    await this.driver.executeScript('onpointermove = (event) => (window.pointer = [event.x, event.y])');
    const seen = await this.driver.wait(async () => {
      await this.display.run('xdotool', 'mousemove', 0, 0, 'mousemove', ...PROBE);
      return this.driver.executeScript<Vec>('return window.pointer');
    }, PATIENCE_MS);
    this.corner = subtract(PROBE, seen);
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

  /** Where the middle of an element is on the display. */
  private async centreOf(selector: string, name: string): Promise<Vec> {
    const element = await this.find(selector, name);
    await this.driver.executeScript("arguments[0].scrollIntoView({ block: 'nearest' })", element);
    const { x, y, width, height } = await element.getRect();
    return add(this.corner, [x + width / 2, y + height / 2]);
  }

  async click(name: string, selector = 'button') {
    await this.display.click(...(await this.centreOf(selector, name)));
  }

  async dragFromLibrary(name: string, [x, y]: Vec) {
    const stage = await this.find('[aria-label=Stage]');
    const [box, camera] = [await stage.getRect(), await stage.getAttribute('data-camera')];
    const [left, top, zoom] = camera!.split(' ').map(Number) as [number, number, number];
    const target = add(this.corner, [box.x + left + x * zoom, box.y + top + y * zoom]);
    await this.display.drag(await this.centreOf('[aria-label=Library] button', name), target);
  }

  /** For comparing the browsers by eye. WebKit's own screenshot waits for a repaint, which a still page never has. */
  async screenshot(name: string) {
    if (process.env['TOPPLE_SCREENSHOTS'])
      await this.display.run('import', '-window', 'root', test.info().outputPath(`${name}.png`));
  }
}
