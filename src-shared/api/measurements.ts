import type { Measurement } from '../analysis/difficulty.ts';

/** The cache of levels' difficulty measurements. It is stored outside the project, keyed by `basisOf` each level. */
export interface MeasurementRequests {
  measurements(root: string): [basis: string, measurement: Measurement][];
  keepMeasurement(root: string, basis: string, measurement: Measurement): null;
}
