import type { Joint } from '../../model/scene.ts';
import { jointSpecOf } from '../joints/spec.ts';
import type { Compiler } from './compiler.ts';

export const compileJoint: Compiler<Joint> = (joint, { scene }) => ({
  joint: jointSpecOf(joint, scene.objects) ?? undefined,
});
