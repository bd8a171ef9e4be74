import { toFailure } from '../../../src-main/failure.ts';
import { clipboardRequests } from '../../../src-main/session/requests/clipboard.ts';
import { connect } from '../../../src-renderer/editor/host/api.ts';

class FakeItem {
  constructor(readonly parts: Record<string, Promise<Blob>>) {}
}

/** A stand-in for the system's clipboard, with main's real requests behind it. */
export function fakeClipboard() {
  const clipboard = {
    text: '',
    read: async () => [
      { types: ['text/plain'], getType: async () => ({ text: async () => clipboard.text }) },
    ],
    write: async ([item]: FakeItem[]) =>
      void (clipboard.text = await (await item!.parts['text/plain']!).text()),
  };
  Object.assign(navigator, { clipboard });
  Object.assign(globalThis, { ClipboardItem: FakeItem });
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
