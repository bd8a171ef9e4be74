// Import this first. Node 20 has no navigator, and the tools and commands read it as they load.
import { vi } from 'vitest';

vi.stubGlobal('navigator', { platform: 'Linux', hardwareConcurrency: 1 });
