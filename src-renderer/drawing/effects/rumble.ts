import type { ViewLook } from '../../../src-shared/feel/looks.ts';

/** Milliseconds. Each frame renews it, so the motors stop by themselves once frames do. */
const PULSE = 60;

/** Plays a frame's rumble on every connected gamepad that has motors. */
export function playRumble({ low, high }: ViewLook['rumble']): void {
  // A page that is not a secure context has no gamepads at all.
  if ((low === 0 && high === 0) || !('getGamepads' in navigator)) return;
  for (const pad of navigator.getGamepads()) {
    pad?.vibrationActuator
      ?.playEffect('dual-rumble', { duration: PULSE, strongMagnitude: low, weakMagnitude: high })
      // This rejects while the window is hidden, or if the pad has other motors. Only the rumble is lost.
      .catch(() => {});
  }
}
