import { toSeconds } from './constants.ts';

/** The physics engine stopped in the middle of a run. That run is over, and others are not affected. */
export class EngineFailure extends Error {
  override readonly name = 'EngineFailure';

  constructor(cause: Error, tick: number) {
    super(
      `The physics engine failed ${toSeconds(tick).toFixed(2)} s into the run (${cause.name}: ${cause.message}). ` +
        'This is a fault in Topple, and the level is unchanged. Another shot, or a slightly moved object, may avoid it.',
      { cause },
    );
  }
}

/** A panic in the engine reaches JavaScript as a WebAssembly `RuntimeError`. Any other error is left as it is. */
export function explainFailure(error: unknown, tick: number): unknown {
  return error instanceof Error && error.name === 'RuntimeError' ? new EngineFailure(error, tick) : error;
}
