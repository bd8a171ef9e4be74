import type { Measurement } from '../analysis/difficulty.ts';

/** What has been measured of a project's levels. It is kept outside the project, by `basisOf` each level. */
export interface MeasurementRequests {
  measurements(root: string): [basis: string, measurement: Measurement][];
  keepMeasurement(root: string, basis: string, measurement: Measurement): null;
}
