// Gives each test an editor with every feature started, and no window.
import { afterAll } from 'vitest';
import { FEATURES } from '../../../src-renderer/app/features.ts';
import { startEditor } from '../../../src-renderer/editor/start.ts';

afterAll(startEditor(FEATURES));
