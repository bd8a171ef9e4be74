import { buildIfStale } from '../bundle.ts';

// npm runs this for `npm pack` and for an install from a git URL.
await buildIfStale();
