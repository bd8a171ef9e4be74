import { distance } from '../../../src-shared/math/vec.ts';
import type { SlingSpec } from '../../../src-shared/sim/body-spec.ts';
import { aimAfterKey, aimOfDrag, FIRST_AIM, MIN_POWER } from '../../drawing/runs/aiming.ts';
import { projectNouns } from '../../editor/documents/project-tuning.ts';
import { usePlay } from '../../editor/play-state.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { dragToPan } from '../../editor/tools/pan-tool.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import { clickOrDrag, type Gesture, type Pointer, type Tool } from '../../editor/tools/tool.ts';
import { clickInRun } from './live-picking.ts';
import { withSession } from './play.ts';

/** Units that the pointer travels for a full draw. */
const FULL_DRAW = 120;

/** The shortest full draw in pixels, so that aiming stays precise when zoomed out. */
const MIN_DRAW_PIXELS = 100;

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
      usePlay.setState({ aim: aimOfDrag(press.world, world, Math.max(FULL_DRAW, pixels(MIN_DRAW_PIXELS))) });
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
      ? `Drag the ${projectNouns().projectile.one} back and let go, or aim with the arrow keys and press Enter.`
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
    const changed = aimAfterKey(aim ?? FIRST_AIM, key, shift);
    if (changed && readySling()) {
      withSession((session) => session.takeOver());
      usePlay.setState({ aim: changed });
    } else if (aim && key === 'Enter') release();
    else if (aim && key === 'Escape') usePlay.setState({ aim: null });
    else return false;
    return true;
  },
};
