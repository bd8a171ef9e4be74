import { expose } from 'comlink';
import { workerData, type MessagePort } from 'node:worker_threads';
import { runJob } from '../../src-shared/analysis/jobs/index.ts';

expose(runJob, workerData as MessagePort);
