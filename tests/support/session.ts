import { onTestFinished } from 'vitest';
import { Session } from '../../src-main/session/session.ts';
import { ToppleError } from '../../src-shared/api/failure.ts';
import type { RequestName, Requests } from '../../src-shared/api/requests.ts';
import type { HostEvent } from '../../src-shared/api/transport.ts';

/** Main's API with no transport, but with all that crosses it passed through JSON. */
export async function openSession(root: string) {
  const events: HostEvent[] = [];
  const session = new Session({ emit: (event) => events.push(event) });
  session.requestOpen({ root, file: null });
  onTestFinished(() => session.close());

  async function ask<Name extends RequestName>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>> {
    const answer = await session.handle(name, JSON.parse(JSON.stringify(args)));
    if (answer.ok) return JSON.parse(JSON.stringify(answer.value));
    throw new ToppleError(answer.failure.code, answer.failure.message, answer.failure.problems);
  }
  return { session, events, ask, view: await ask('startingProject') };
}
