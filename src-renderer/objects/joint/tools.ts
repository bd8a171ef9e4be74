import { create } from 'zustand';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import type { Attachment } from '../../../src-shared/model/links.ts';
import type { JointKind } from '../../../src-shared/model/scene.ts';
import { addObjects } from '../../editor/documents/additions.ts';
import { newId } from '../../editor/documents/edits.ts';
import { currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { chooseTool, useEditor, useFeedback } from '../../editor/tools/tool-state.ts';
import { clickOrDrag, type Pointer, type Tool } from '../../editor/tools/tool.ts';
import { disposeAll, type Dispose } from '../../ui/dispose.ts';
import { notify } from '../../ui/notices.ts';
import { TOOL_KINDS, type JointToolName } from './kinds.ts';
import { endsText, placeUnder } from './places.ts';
import { linksPlan, pinPlan, spanPlan, type LinksKind, type Plan } from './plans.ts';

interface Joining {
  /** The first end of a rope or a chain, once it has been chosen. */
  start: Attachment | null;
  /** What would be joined, and where. */
  ends: Attachment[];
}

const IDLE: Joining = { start: null, ends: [] };

export const useJoining = create<Joining>(() => IDLE);

function forget(): void {
  if (useJoining.getState() === IDLE) return;
  useJoining.setState(IDLE, true);
  useFeedback.setState({ ghosts: [], guides: [], readout: null });
}

/** A first end names an object as it was, so any change of the level or the tool drops it. */
export function forgetStaleJoining(): Dispose {
  return disposeAll(
    useEditor.subscribe((now, before) => now.tool !== before.tool && forget()),
    useWorkspace.subscribe((now, before) =>
      now.documents !== before.documents || now.currentFile !== before.currentFile ? forget() : undefined,
    ),
  );
}

function show(plan: Plan, chosen: Attachment[] = [], guides: [Vec, Vec][] = []): void {
  let count = 0;
  const isRefused = 'refusal' in plan;
  useJoining.setState({ ends: isRefused ? chosen : plan.ends });
  useFeedback.setState({
    cursor: 'crosshair',
    guides,
    ghosts: isRefused ? [] : plan.objects((prefix) => `planned ${prefix} ${count++}`),
    readout: isRefused ? plan.refusal : endsText(currentLevel()!, ...plan.ends.map(({ object }) => object)),
  });
}

/** With Shift the tool stays ready for more. */
function carryOut(name: JointToolName, plan: Plan, { shift }: Pointer): void {
  forget();
  if ('refusal' in plan) return notify(`${plan.refusal}.`);
  addObjects(`Add ${TOOL_KINDS[name].label}`, { objects: plan.objects(newId), rules: [] });
  if (!shift) chooseTool('select');
}

function pinTool(kind: JointKind, hint: string): Tool {
  const planAt = (pointer: Pointer): Plan => pinPlan(kind, currentLevel()!, pointer);
  const hover = (pointer: Pointer): void => show(planAt(pointer));
  const place = (pointer: Pointer): void => carryOut(kind, planAt(pointer), pointer);
  return {
    hint: `${hint} Over one thing, or with Alt, it is fixed to the world.`,
    hover,
    press: () => ({ move: hover, end: place }),
    drop: place,
  };
}

/** The two ends are given by a drag, or by two clicks. */
function spanTool(name: JointKind | LinksKind, hint: string): Tool {
  const planOf = (from: Attachment, to: Attachment): Plan =>
    name === 'chain' || name === 'bridge'
      ? linksPlan(name, currentLevel()!, from, to)
      : spanPlan(name, currentLevel()!, from, to);
  const hover = (pointer: Pointer): void => {
    const { start } = useJoining.getState();
    const place = placeUnder(currentLevel()!, pointer, start ?? undefined);
    if (start && distance(start.point, place.point) > 0)
      show(planOf(start, place), [start, place], place.guides);
    else show({ refusal: `From ${endsText(currentLevel()!, place.object)}` }, [place]);
  };
  const begin = (pointer: Pointer): void =>
    useJoining.setState({ start: placeUnder(currentLevel()!, pointer) });
  const finish = (pointer: Pointer): void => {
    const { start } = useJoining.getState();
    if (start) carryOut(name, planOf(start, placeUnder(currentLevel()!, pointer, start)), pointer);
  };
  return {
    hint: `${hint} Two clicks do the same, and Escape cancels.`,
    hover,
    press(press) {
      if (useJoining.getState().start) return { move: hover, end: finish, cancel: forget };
      begin(press);
      const drag = { move: hover, end: finish };
      return {
        ...clickOrDrag(
          press,
          () => {},
          () => drag,
        ),
        cancel: forget,
      };
    },
    drop: begin,
  };
}

const FROM_ONE = 'Drag from one thing to another, or to the sky.';

export const JOINT_TOOLS: Record<JointToolName, Tool> = {
  hinge: pinTool('hinge', 'Click where two things overlap.'),
  wheel: pinTool('wheel', 'Click a wheel that overlaps its cart.'),
  slider: pinTool('slider', 'Click what should slide, where it overlaps its track.'),
  weld: pinTool('weld', 'Click where two things meet.'),
  rope: spanTool('rope', FROM_ONE),
  rod: spanTool('rod', FROM_ONE),
  spring: spanTool('spring', FROM_ONE),
  chain: spanTool('chain', FROM_ONE),
  bridge: spanTool('bridge', 'Drag from one bank to the other.'),
};
