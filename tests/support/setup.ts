import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { removeScratch, scratchFolder } from './files.ts';

fc.configureGlobal({ seed: 20261225 });

beforeAll(loadPhysics);

// No test may see the real data folder, or another test's.
beforeEach(() => {
  process.env['TOPPLE_DATA_DIR'] = scratchFolder();
});

afterAll(removeScratch);
