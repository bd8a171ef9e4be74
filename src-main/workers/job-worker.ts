import { expose } from 'comlink';
import { workerData, type MessagePort } from 'node:worker_threads';
import { runJob } from '../../src-shared/analysis/jobs/index.ts';
import { loadPhysics } from '../../src-shared/sim/run.ts';

// Start loading before the first job, which awaits the same promise and reports any failure.
loadPhysics().catch(() => {});
expose(runJob, workerData as MessagePort);
