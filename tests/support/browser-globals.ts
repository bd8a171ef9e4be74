// What the editor's logic uses of a browser, and Node 20 lacks.
import { vi } from 'vitest';

vi.stubGlobal('navigator', { platform: 'Linux', hardwareConcurrency: 1 });

vi.stubGlobal(
  'FileReader',
  class extends EventTarget {
    result = '';
    async readAsDataURL(file: Blob) {
      this.result = `data:;base64,${Buffer.from(await file.arrayBuffer()).toString('base64')}`;
      this.dispatchEvent(new Event('load'));
    }
  },
);
