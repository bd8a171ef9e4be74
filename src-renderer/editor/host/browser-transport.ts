import type { Failure } from '../../../src-shared/api/failure.ts';
import {
  EDITOR_HEADER,
  type Answer,
  type HostEvent,
  type Transport,
} from '../../../src-shared/api/transport.ts';

const TOKEN_KEY = 'topple-token';

const STOPPED = 'Topple is no longer running. Start it again, and paste its address into this tab.';
const RESTARTED = 'Topple was started again, and this tab needs the new address that it printed.';

const tokenIn = ({ hash }: { hash: string }): string | null =>
  new URLSearchParams(hash.slice(1)).get('token');

/** Moves the token out of the address bar, where it would be copied and shared, and keeps it for reloads. */
function takeToken(): string {
  const given = tokenIn(location);
  if (given) {
    sessionStorage.setItem(TOKEN_KEY, given);
    history.replaceState(null, '', location.pathname);
  }
  return sessionStorage.getItem(TOKEN_KEY) ?? '';
}

function failure(code: Failure['code'], message: string): Answer<never> {
  return { ok: false, failure: { code, message, problems: [] } };
}

async function readEvents(
  body: NonNullable<Response['body']>,
  emit: (event: HostEvent) => void,
): Promise<void> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop()!;
    for (const line of lines) emit(JSON.parse(line) as HostEvent);
  }
}

export function browserTransport(): Transport {
  let token = takeToken();
  const editor = crypto.randomUUID();
  const listeners: ((event: HostEvent) => void)[] = [];
  const emit = (event: HostEvent): void => listeners.forEach((listener) => listener(event));
  /** The stream of events, which is open for as long as the host runs. */
  let stream: AbortController | null = null;
  let wasLost = false;
  let wasAccepted = false;

  const post = (name: string, args: unknown[], key = token, signal?: AbortSignal): Promise<Response | null> =>
    fetch(`/api/${name}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}`, [EDITOR_HEADER]: editor },
      body: JSON.stringify(args),
      signal,
    }).catch(() => null);

  const listen = async (): Promise<void> => {
    const { signal } = (stream = new AbortController());
    const response = await post('events', [], token, signal);
    if (response?.ok && response.body) {
      if (wasLost) emit({ type: 'connection', lost: (wasLost = false) });
      await readEvents(response.body, emit).catch(() => {});
    }
    if (signal.aborted) return;
    stream = null;
    emit({ type: 'connection', lost: (wasLost = true) });
  };
  void listen();

  // The browser may cache a page that was left. End its stream, so that its unsaved work is offered to the next page.
  addEventListener('pagehide', () => {
    stream?.abort();
    stream = null;
  });
  addEventListener('pageshow', () => stream ?? void listen());

  return {
    host: 'browser',
    onEvent: (listener) => void listeners.push(listener),
    async request(name, args) {
      const response = await post(name, args);
      if (!response) return failure('host_lost', STOPPED);
      if (response.status === 401 && wasAccepted) return failure('host_lost', RESTARTED);
      if (!response.ok) return failure('refused', await response.text());
      wasAccepted = true;
      // The host answers, so only the event stream was lost, as when a computer wakes. Reopen it.
      if (!stream) void listen();
      return response.json().then(
        (answer: Answer<unknown>) => answer,
        () => failure('host_lost', STOPPED),
      );
    },
    async reconnect(address) {
      const url = URL.canParse(address) ? new URL(address) : null;
      const given = url && tokenIn(url);
      if (!given) throw new Error('Paste the whole address that Topple printed, with its #token= part.');
      if (url.port !== location.port) {
        throw new Error(
          `This tab cannot reach port ${url.port}. Start Topple with --port ${location.port}, or download your work and open it there, in Recover work.`,
        );
      }
      const response = await post('preferences', [], given);
      if (!response) throw new Error(STOPPED);
      if (!response.ok) throw new Error('That is the address of an earlier launch. Paste the newest one.');
      sessionStorage.setItem(TOKEN_KEY, (token = given));
      if (!stream) void listen();
    },
  };
}
