import { heading } from '../../../src-shared/math/angle.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import { add, length, subtract, withLength, type Vec } from '../../../src-shared/math/vec.ts';
import { hasWind, isArea } from '../../../src-shared/model/objects/area.ts';
import type { Area } from '../../../src-shared/model/scene.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { selectedObjects } from '../../editor/documents/workspace.ts';
import { drawLink } from '../../editor/stage/arrows.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import type { HandleLook, ObjectHandle } from '../../editor/tools/handle.ts';
import { snapsWith } from '../../editor/tools/snapping.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import type { Pointer } from '../../editor/tools/tool.ts';
import { MOST_WITH_HANDLES } from '../view.ts';
import { WIND_STRENGTH, windOf, withWind } from './zones.ts';

const COLOUR = THEME.behaviours.area;

const TIP: HandleLook = { shape: 'circle', radius: 6, fill: COLOUR, stroke: '#ffffff', strokeWidth: 1.5 };

/** The arrow's length in units is this times the root of the strength, so that a breeze and a gale are both in reach. */
const ARROW_SCALE = 4;

const SNAPPED = { degrees: 15, strength: 50 };
const FREE = { degrees: 1, strength: 1 };

function tipOf({ position, force = [0, 0] }: Area): Vec {
  return add(position, withLength(force, ARROW_SCALE * Math.sqrt(length(force))));
}

function blowingTo(area: Area, tip: Vec, pointer: Pointer): Area {
  const arrow = subtract(tip, area.position);
  const step = snapsWith(pointer) ? SNAPPED : FREE;
  const nearest = (value: number, unit: number): number => Math.round(value / unit) * unit;
  const changed = withWind(area, {
    degrees: nearest(heading(arrow), step.degrees),
    strength: clamp(
      nearest((length(arrow) / ARROW_SCALE) ** 2, step.strength),
      step.strength,
      WIND_STRENGTH.most,
    ),
  });
  const { degrees, strength } = windOf(changed);
  useFeedback.setState({ readout: `${degrees}°  ·  ${strength}` });
  return changed;
}

export function windHandles(authored: Area): ObjectHandle[] {
  const area = asShown(authored);
  if (!hasWind(area)) return [];
  const point = tipOf(area);
  const moved = (shift: Vec, pointer: Pointer): Area => blowingTo(area, add(point, shift), pointer);
  return [{ point, look: TIP, reach: 9, drag: { label: 'Wind', moved } }];
}

/** An arrow from the middle of each selected wind to its handle. */
export function paintWindArrows(canvas: Canvas): void {
  const selected = selectedObjects();
  if (isRunning() || selected.length > MOST_WITH_HANDLES) return;
  for (const area of selected.filter(isArea).map(asShown).filter(hasWind)) {
    const tip = subtract(tipOf(area), withLength(area.force!, pixels(TIP.radius + 2)));
    drawLink(canvas, area.position, tip, COLOUR);
  }
}
