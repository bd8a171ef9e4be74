// Importing this starts an editor with every feature, and no window.
import { FEATURES } from '../../../src-renderer/app/features.ts';
import { startEditor } from '../../../src-renderer/editor/start.ts';

startEditor(FEATURES);
