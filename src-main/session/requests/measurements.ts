import manifest from '../../../package.json' with { type: 'json' };
import { isMeasurement } from '../../../src-shared/analysis/difficulty.ts';
import type { MeasurementRequests } from '../../../src-shared/api/measurements.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { Shelf } from '../../files/shelf.ts';
import type { OpenProject } from '../open-project.ts';
import { text, type Check } from './argument-checks.ts';

/** A cap, since every measured state of a level adds a record. The oldest are dropped. */
const MOST_KEPT = 2000;

export const MEASUREMENT_ARGUMENTS: Record<keyof MeasurementRequests, Check[]> = {
  measurements: [text],
  keepMeasurement: [text, text, isMeasurement],
};

export function measurementRequests(
  opened: (root: string) => OpenProject,
): Pick<Api, keyof MeasurementRequests> {
  const shelfOf = (root: string): Shelf<{ version: string; measurement: unknown }> =>
    new Shelf('measurements', opened(root).project.root);
  return {
    measurements: async (root) => {
      const shelf = shelfOf(root);
      const records = await shelf.list();
      for (const { key } of records.splice(MOST_KEPT)) await shelf.remove(key);
      // Another release may have another bot, or other built-in tuning.
      return records.flatMap(({ key, version, measurement }) =>
        version === manifest.version && isMeasurement(measurement) ? [[key, measurement]] : [],
      );
    },
    keepMeasurement: async (root, basis, measurement) => {
      await shelfOf(root).put(basis, { version: manifest.version, measurement });
      return null;
    },
  };
}
