import manifest from '../../../package.json' with { type: 'json' };
import type { Measurement } from '../../../src-shared/analysis/difficulty.ts';
import type { MeasurementRequests } from '../../../src-shared/api/measurements.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { RecordStore } from '../../files/record-store.ts';
import type { OpenProject } from '../open-project.ts';
import { oneOf, passes, record, text, type Check } from './argument-checks.ts';

/** A cap, since every measured state of a level adds a record. The oldest are dropped. */
const MOST_KEPT = 2000;

const share: Check = { type: 'number', minimum: 0, maximum: 1 };
const count: Check = { type: 'number', minimum: 0 };
const MEASUREMENT: Check = {
  anyOf: [
    oneOf(['no_win']),
    record({ forgiveness: share, randomWinRate: share, birds: count, birdsUsed: count }),
  ],
};

const isMeasurement = (value: unknown): value is Measurement => passes(MEASUREMENT, value);

export const MEASUREMENT_ARGUMENTS: Record<keyof MeasurementRequests, Check[]> = {
  measurements: [text],
  keepMeasurement: [text, text, MEASUREMENT],
};

export function measurementRequests(
  opened: (root: string) => OpenProject,
): Pick<Api, keyof MeasurementRequests> {
  const storeOf = (root: string): RecordStore<{ version: string; measurement: unknown }> =>
    new RecordStore('measurements', opened(root).project.root);
  return {
    measurements: async (root) => {
      const store = storeOf(root);
      const records = await store.list();
      for (const { key } of records.splice(MOST_KEPT)) await store.remove(key);
      // Another release may have another bot, or other built-in tuning.
      return records.flatMap(({ key, version, measurement }) =>
        version === manifest.version && isMeasurement(measurement) ? [[key, measurement]] : [],
      );
    },
    keepMeasurement: async (root, basis, measurement) => {
      await storeOf(root).put(basis, { version: manifest.version, measurement });
      return null;
    },
  };
}
