import { mustRun } from '../process.ts';

// Apart from `npm test`, because npm installs every development dependency again and builds.
process.env['TOPPLE_TEST_GIT_INSTALL'] = '1';
mustRun('vitest run tests/unit/ship/package.test.ts -t "git URL"');
