import { cpus } from 'node:os';
import { removeScratch } from '../support/files.ts';

const BENCHMARKS: Record<string, () => Promise<{ run: () => Promise<void> | void }>> = {
  launch: () => import('./launch.ts'),
  desktop: () => import('./desktop.ts'),
  shot: () => import('./shot.ts'),
  joints: () => import('./joints.ts'),
  memory: () => import('./memory.ts'),
  documents: () => import('./documents.ts'),
  'science-birds': () => import('./science-birds.ts'),
  stage: () => import('./stage.ts'),
  stickmen: () => import('./stickmen.ts'),
  feel: () => import('./feel.ts'),
  bot: () => import('./bot.ts'),
  size: () => import('./size.ts'),
  winnable: () => import('./winnable.ts'),
  verdict: () => import('./verdict.ts'),
  solve: () => import('./solve.ts'),
  balance: () => import('./balance.ts'),
  playtests: () => import('./playtests.ts'),
  'large-pack': () => import('./large-pack.ts'),
  engines: () => import('./engines.ts'),
  html: () => import('./html.ts'),
  images: () => import('./images.ts'),
  generate: () => import('./generate.ts'),
  verify: () => import('./verify.ts'),
  campaign: () => import('./campaign.ts'),
};

const wanted = process.argv.slice(2);
const unknown = wanted.filter((name) => !(name in BENCHMARKS));
if (unknown.length > 0)
  throw new Error(
    `No benchmark is named ${unknown.join(', ')}. There are: ${Object.keys(BENCHMARKS).join(', ')}.`,
  );

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, load] of Object.entries(BENCHMARKS)) {
  if (wanted.length === 0 || wanted.includes(name)) await (await load()).run();
}
removeScratch();
