import { toFailure } from '../../../src-main/failure.ts';
import { clipboardRequests } from '../../../src-main/session/requests/clipboard.ts';
import { connect } from '../../../src-renderer/host/api.ts';

/** A stand-in for the system's clipboard, with main's real requests behind it. */
export function fakeClipboard() {
  const clipboard = {
    text: '',
    readText: async () => clipboard.text,
    writeText: async (text: string) => void (clipboard.text = text),
  };
  Object.assign(navigator, { clipboard });
  connect({
    host: 'browser',
    onEvent() {},
    request: (name, args) =>
      clipboardRequests[name as 'writeClipping'](...(structuredClone(args) as [never, never])).then(
        (value) => ({ ok: true, value }),
        (error: unknown) => ({ ok: false, failure: toFailure(error) }),
      ),
  });
  return clipboard;
}
