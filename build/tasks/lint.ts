import { mustRun } from '../process.ts';

const LAYERS = ['src-shared', 'src-main', 'src-renderer', 'src-renderer/painter', 'build', 'tests'];

mustRun('prettier --check . --log-level warn');
mustRun('oxlint --type-aware --deny-warnings');
for (const layer of LAYERS) mustRun(`tsc -p ${layer}`);
