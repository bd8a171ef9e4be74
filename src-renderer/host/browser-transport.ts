import {
  EDITOR_HEADER,
  type Answer,
  type HostEvent,
  type Transport,
} from '../../src-shared/api/transport.ts';

const TOKEN_KEY = 'topple-token';

/** Moves the token out of the address bar, where it would be copied and shared, and keeps it for reloads. */
function takeToken(): string {
  const given = new URLSearchParams(location.hash.slice(1)).get('token');
  if (given) {
    sessionStorage.setItem(TOKEN_KEY, given);
    history.replaceState(null, '', location.pathname);
  }
  return sessionStorage.getItem(TOKEN_KEY) ?? '';
}

function unreachable(message: string): Answer<never> {
  return { ok: false, failure: { code: 'refused', message, problems: [] } };
}

export function browserTransport(): Transport {
  const token = takeToken();
  const editor = crypto.randomUUID();
  const listeners: ((event: HostEvent) => void)[] = [];
  const post = (name: string, args: unknown[]): Promise<Response> =>
    fetch(`/api/${name}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, [EDITOR_HEADER]: editor },
      body: JSON.stringify(args),
    });

  const listen = async (): Promise<void> => {
    const response = await post('events', []);
    if (!response.ok || !response.body) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (unfinished + chunk.value).split('\n');
      unfinished = lines.pop()!;
      for (const line of lines) listeners.forEach((listener) => listener(JSON.parse(line) as HostEvent));
    }
  };
  // The stream ends when the host does, and the next request says so.
  listen().catch(() => {});

  // Pasting a new launch's address into this tab changes only the fragment, so the page is not loaded again.
  addEventListener('hashchange', () => location.reload());

  return {
    host: 'browser',
    onEvent: (listener) => void listeners.push(listener),
    async request(name, args) {
      const response = await post(name, args).catch(() => null);
      if (!response) return unreachable('Topple is no longer running. Start it again from the terminal.');
      return response.ok ? ((await response.json()) as Answer<unknown>) : unreachable(await response.text());
    },
  };
}
