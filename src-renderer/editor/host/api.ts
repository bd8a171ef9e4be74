import { ToppleError } from '../../../src-shared/api/failure.ts';
import type { Api, RequestName } from '../../../src-shared/api/requests.ts';
import type { HostEvent, Transport } from '../../../src-shared/api/transport.ts';

let transport: Transport | undefined;

const listeners = new Set<(event: HostEvent) => void>();

export function connect(connected: Transport): void {
  transport = connected;
  connected.onEvent((event) => listeners.forEach((listener) => listener(event)));
}

function connection(): Transport {
  if (!transport) throw new Error('The page is not connected to a host.');
  return transport;
}

export function hostKind(): Transport['host'] {
  return connection().host;
}

export async function reconnect(address: string): Promise<void> {
  await connection().reconnect?.(address);
}

export function onHostEvent(listener: (event: HostEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Main's requests as methods. A failure rejects with a `ToppleError`. */
export const api = new Proxy({} as Api, {
  get:
    (_target, name: RequestName) =>
    async (...args: unknown[]): Promise<unknown> => {
      const answer = await connection().request(name, args);
      if (answer.ok) return answer.value;
      throw new ToppleError(
        answer.failure.code,
        answer.failure.message,
        answer.failure.problems,
        answer.failure.root,
      );
    },
});
