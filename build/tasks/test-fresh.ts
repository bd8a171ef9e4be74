import { buildIfStale } from '../bundle.ts';
import { mustRun } from '../process.ts';

// Apart from `npm test`, because each of these installs every development dependency again and builds.
process.env['TOPPLE_TEST_FRESH'] = '1';
await buildIfStale();
mustRun('vitest run tests/unit/ship -t "git URL|fresh copy"');
