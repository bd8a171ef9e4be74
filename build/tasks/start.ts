import { buildIfStale } from '../bundle.ts';
import { launch } from '../launch.ts';

await buildIfStale();
await launch(process.argv.slice(3));
