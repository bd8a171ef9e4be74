// Node 20 has no navigator, and the editor reads it as it loads.
import { vi } from 'vitest';

vi.stubGlobal('navigator', { platform: 'Linux', hardwareConcurrency: 1 });
