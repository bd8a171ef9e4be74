let listener: (() => void) | undefined;

/** Asks the stage to draw again, for a change that no store announces. */
export function requestFrame(): void {
  listener?.();
}

export function onFrameRequested(draw: (() => void) | undefined): void {
  listener = draw;
}
