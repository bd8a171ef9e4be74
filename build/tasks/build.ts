import { buildAll } from '../bundle.ts';

await buildAll();
console.log('Built the editor and the topple command in out/.');
