import { createServer } from 'vite';
import { buildMain, RENDERER } from '../bundle.ts';
import { launch } from '../launch.ts';

const LOOPBACK = '127.0.0.1';

await buildMain();
// The host passes the page's requests on to this server. Vite's client finds its socket by falling back to it.
const vite = await (await createServer({ ...RENDERER, server: { host: LOOPBACK } })).listen();
process.env['TOPPLE_DEV_SERVER'] = new URL(vite.resolvedUrls!.local[0]!).origin;
await launch(process.argv.slice(3));
