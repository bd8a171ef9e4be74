import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { ROOT, textOf } from '../support/files.ts';
import { samplePack } from '../support/packs.ts';
import { expect, test } from './fixtures.ts';

const GAME = `
  import { loadPack } from './runtime.js';
  const [level] = (await loadPack((file) => fetch('pack/' + file))).levels;
  const game = level.start(level.proof.shots);
  while (game.replaying) game.step();
  document.body.textContent = game.outcome + ' ' + game.hash();`;

test('the built runtime replays a proof to its hash in a page that forbids eval', async ({ page }) => {
  const pack = await samplePack('first-steps');
  const files: Record<string, string> = {
    '/': '<body><script type="module" src="game.js"></script>',
    // The browser would log an error for each of these if it were missing.
    '/favicon.ico': '',
    '/pack/tuning.json': '{}',
    '/game.js': GAME,
    '/runtime.js': textOf(join(ROOT, 'out/runtime/index.js')),
    ...Object.fromEntries(Object.entries(pack).map(([file, text]) => [`/pack/${file}`, text])),
  };
  const server = createServer(({ url = '' }, response) => {
    response.writeHead(url in files ? 200 : 404, {
      'content-type': url.endsWith('.js')
        ? 'text/javascript'
        : url === '/'
          ? 'text/html'
          : 'application/json',
      'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
    });
    response.end(files[url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await expect(page.locator('body')).toHaveText(`won ${JSON.parse(pack['level-001.json']!).proof.hash}`);
  } finally {
    server.close().closeAllConnections();
  }
});
