// Import this first. Node 20 has no navigator, and the tools' modules read it as they load.
import { vi } from 'vitest';

vi.stubGlobal('navigator', { hardwareConcurrency: 1 });
