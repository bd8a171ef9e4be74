import { mustRun } from '../process.ts';

mustRun('tsx tests/bench/calibrate.ts');
