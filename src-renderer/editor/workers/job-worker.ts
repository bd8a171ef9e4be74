import { expose } from 'comlink';
import { runJob } from '../../../src-shared/analysis/jobs/index.ts';

expose(runJob);
