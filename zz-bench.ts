import { run } from './tests/bench/joints.ts';
await run();
