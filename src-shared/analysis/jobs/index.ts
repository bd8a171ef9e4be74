import { loadPhysics } from '../../sim/run.ts';
import { aftermath } from './aftermath.ts';
import { playIdle } from './idle.ts';
import { jointsBroken } from './joints-broken.ts';
import { observe } from './observe.ts';
import { playTurn, ticksToSleep, waitFor } from './pause.ts';
import { birdsToWin, finish, replay } from './play.ts';
import { replayFor, traceShots } from './playtest.ts';
import { probeShot } from './probe.ts';
import { traceRoutes } from './routes.ts';
import { findLaunches, launchTicks, replayOnTime } from './schedule.ts';
import { scout, survey } from './scout.ts';
import { touch } from './touch.ts';
import { warmUp } from './warm-up.ts';

/** Each job is short and pure: plain data in, plain data out, the same on any thread. */
const JOBS = {
  observe,
  playIdle,
  aftermath,
  replay,
  birdsToWin,
  findLaunches,
  launchTicks,
  replayOnTime,
  jointsBroken,
  playTurn,
  ticksToSleep,
  waitFor,
  scout,
  survey,
  finish,
  warmUp,
  touch,
  traceRoutes,
  probeShot,
  replayFor,
  traceShots,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

/** What a worker exposes. */
export type JobRunner = (name: JobName, input: unknown) => Promise<unknown>;

export const runJob: JobRunner = async (name, input) => {
  await loadPhysics();
  return (JOBS[name] as (input: unknown) => unknown)(input);
};
