import type { Stickman } from '../../../src-shared/model/scene.ts';
import { drawStandingStickman } from '../stickman.ts';
import type { Painter } from './painter.ts';

export const STICKMAN_PAINTER: Painter<Stickman> = { layer: () => 'characters', draw: drawStandingStickman };
