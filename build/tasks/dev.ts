import { createServer } from 'vite';
import { DEV_SERVER_SETTING } from '../../src-main/web/renderer-files.ts';
import { buildManual } from '../bundle-manual.ts';
import { buildMain, COMMON, RENDERER } from '../bundle.ts';
import { freePort } from '../free-port.ts';
import { launch } from '../launch.ts';

const host = '127.0.0.1';

await buildMain();
await buildManual(COMMON);
// A build leaves this at production, which would turn hot reloading off.
process.env['NODE_ENV'] = 'development';
// The host passes the page's requests on to this server, but the page opens its socket for updates directly.
const port = await freePort();
const vite = await createServer({
  ...RENDERER,
  server: { host, port, strictPort: true, hmr: { protocol: 'ws', host, clientPort: port } },
});
await vite.listen();
process.env[DEV_SERVER_SETTING] = `http://${host}:${port}`;
await launch(process.argv.slice(3));
