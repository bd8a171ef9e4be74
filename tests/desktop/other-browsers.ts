import { Builder, type WebDriver } from 'selenium-webdriver';
import { Options } from 'selenium-webdriver/firefox.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';

/** Playwright drives only its own builds of these browsers. WebDriver drives the ones that people install. */
export const OTHER_BROWSERS = [
  {
    name: 'Firefox',
    driverProgram: 'geckodriver',
    // With no DNS it cannot call its maker's servers during a test.
    capabilities: new Options().setPreference('network.dns.disabled', true),
  },
  { name: 'WebKit', driverProgram: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } },
];

export async function startBrowser(
  { driverProgram, capabilities }: (typeof OTHER_BROWSERS)[number],
  env: Record<string, string>,
): Promise<{ driver: WebDriver; stop: () => Promise<void> }> {
  const service = new DriverService.Builder(driverProgram)
    .setHostname('127.0.0.1')
    // A virtual display has no GPU, and WebKit is many times slower on an emulated one than with none.
    .setEnvironment({ ...env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' })
    .build();
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities(capabilities)
    .build();
  await driver.manage().window().setRect({ x: 0, y: 0, width: 1440, height: 980 });
  return { driver, stop: () => driver.quit().finally(() => service.kill()) };
}
