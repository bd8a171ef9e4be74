import { polygonFault } from '../../math/polygon.ts';
import { resourcePath } from '../file-names.ts';
import type { JsonPath } from '../json.ts';
import type { Polygon } from '../scene.ts';
import type { Fault } from './definition.ts';

/** Without `node:path`, because the runtime reads documents in browsers too. */
function leadsOut(path: string): boolean {
  const steps: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..' && steps.pop() === undefined) return true;
    if (!['..', '.', ''].includes(step)) steps.push(step);
  }
  return path.startsWith('/') || /^[a-z]:$/i.test(steps[0] ?? '');
}

export function pathErrors(path: string, at: JsonPath): Fault[] {
  if (!leadsOut(resourcePath(path))) return [];
  return [
    { at, message: `The path ${JSON.stringify(path)} leads out of the project. Move the file into it.` },
  ];
}

export function polygonErrors(points: Polygon, at: JsonPath): Fault[] {
  const fault = polygonFault(points);
  return fault ? [{ at, message: `The polygon ${fault}.` }] : [];
}
