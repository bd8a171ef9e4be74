import { heading } from '../../src-shared/math/angle.ts';
import { clamp, round3 } from '../../src-shared/math/scalar.ts';
import { distance, length, subtract } from '../../src-shared/math/vec.ts';
import type { SlingSpec } from '../../src-shared/sim/blueprint.ts';
import type { Aim } from '../../src-shared/sim/slingshot/ballistics.ts';
import { pixels } from '../state/camera.ts';
import { useFeedback } from '../state/editor.ts';
import { usePlay, withSession } from '../state/play.ts';
import { clickInRun } from './live-picking.ts';
import { dragToPan } from './pan-tool.ts';
import { clickOrDrag, type Gesture, type Pointer, type Tool } from './tool.ts';

/** Units that the pointer travels for a full draw. */
const FULL_DRAW = 120;

/** Zoomed out, a full draw is still this many pixels, so that aiming stays fine. */
const MIN_DRAW_PIXELS = 100;

/** A weaker draw puts the bird back. */
export const MIN_POWER = 0.1;

const FIRST_AIM: Aim = { angle: 30, power: 0.8 };

/** Degrees and power for one press of an arrow key. */
const AIM_KEYS: Record<string, Aim> = {
  ArrowUp: { angle: 1, power: 0 },
  ArrowDown: { angle: -1, power: 0 },
  ArrowRight: { angle: 0, power: 0.01 },
  ArrowLeft: { angle: 0, power: -0.01 },
};

function readySling(): SlingSpec | null {
  const { session } = usePlay.getState();
  return session && !session.replaying && session.run.phase === 'aiming' ? session.run.blueprint.sling : null;
}

function slingUnder({ world }: Pointer): SlingSpec | null {
  const sling = readySling();
  return sling && distance(world, sling.position) <= Math.max(FULL_DRAW, pixels(60)) ? sling : null;
}

function release(): void {
  const { aim } = usePlay.getState();
  usePlay.setState({ aim: null });
  if (aim && aim.power >= MIN_POWER) withSession((session) => session.launch(aim));
}

/** Measured from where the press was, so that a click near the sling fires nothing. */
function dragToAim(press: Pointer): Gesture {
  withSession((session) => session.takeOver());
  useFeedback.setState({ cursor: 'grabbing' });
  return {
    move({ world }) {
      const forward = subtract(press.world, world);
      const power = Math.min(1, length(forward) / Math.max(FULL_DRAW, pixels(MIN_DRAW_PIXELS)));
      usePlay.setState({ aim: { angle: round3(-heading(forward)), power: round3(power) } });
    },
    end: release,
    cancel: () => usePlay.setState({ aim: null }),
  };
}

function tap(): boolean {
  if (!usePlay.getState().scoreboard?.tappable) return false;
  withSession((session) => session.tap());
  return true;
}

export const slingTool: Tool = {
  get hint() {
    return usePlay.getState().session?.run.blueprint.sling
      ? 'Drag the bird back and let go, or aim with the arrow keys and press Enter.'
      : 'Click something to watch it. With a stickman selected, click where he should go.';
  },

  hover: (pointer) => useFeedback.setState({ cursor: slingUnder(pointer) ? 'grab' : 'default' }),

  press(press) {
    if (tap()) return null;
    return slingUnder(press)
      ? dragToAim(press)
      : clickOrDrag(
          press,
          () => clickInRun(press),
          () => dragToPan(press),
        );
  },

  key(key, shift) {
    const { aim } = usePlay.getState();
    if (key === 'Enter' && !aim) return tap();
    const change = AIM_KEYS[key];
    if (change && readySling()) {
      withSession((session) => session.takeOver());
      const { angle, power } = aim ?? FIRST_AIM;
      const steps = shift ? 5 : 1;
      usePlay.setState({
        aim: {
          angle: clamp(angle + change.angle * steps, -180, 180),
          power: round3(clamp(power + change.power * steps, MIN_POWER, 1)),
        },
      });
    } else if (aim && key === 'Enter') release();
    else if (aim && key === 'Escape') usePlay.setState({ aim: null });
    else return false;
    return true;
  },
};
