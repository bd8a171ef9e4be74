import type { Transport } from '../../../src-shared/api/transport.ts';
import { browserTransport } from './browser-transport.ts';

declare global {
  interface Window {
    /** Put there by Electron's preload script. */
    topple?: Transport;
  }
}

export function findTransport(): Transport {
  if (location.protocol === 'http:') return browserTransport();
  if (window.topple) return window.topple;
  throw new Error(
    "The window cannot reach Topple's files, because its preload script did not run. Install Topple again.",
  );
}
