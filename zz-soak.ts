import { loadPhysics } from './src-shared/sim/run.ts';
import { soakShots } from './tests/support/soak.ts';
await loadPhysics();
console.log(soakShots(Number(process.argv[2]), Number(process.argv[3])).join('\n'));
