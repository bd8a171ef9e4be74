import type { Area } from '../../model/scene.ts';
import { zoneSpecOf } from '../zones/spec.ts';
import type { Compiler } from './compiler.ts';

export const compileArea: Compiler<Area> = (area) => ({ zone: zoneSpecOf(area) });
