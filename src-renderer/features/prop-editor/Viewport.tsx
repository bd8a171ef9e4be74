import { Magnet, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  type WheelEvent as ReactWheelEvent,
} from 'react';
import { centreOf, sizeOf } from '../../../src-shared/math/bounds.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import { add, mix, subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import { onImageLoaded } from '../../drawing/images.ts';
import { formatShortcut, shortcutOf } from '../../editor/commands/shortcuts.ts';
import { directionOf } from '../../editor/commands/undo-commands.ts';
import { pointerOn, type Gesture, type Pointer } from '../../editor/tools/tool.ts';
import { Button } from '../../ui/Button.tsx';
import { ARROWS } from '../../ui/keys.ts';
import { lensOn, paintThrough, toDrawing, useElementSize } from '../../ui/surface.ts';
import { wheelReader } from '../../ui/wheel.ts';
import { GRID, isOverHandle, pressAt, snapped } from './gestures.ts';
import { addCorner, cycle, deleteCorner, deleteSelected, finishDrawing, nudge } from './operations.ts';
import { paintDraft } from './paint-draft.ts';
import { fitView, setCorners, usePropEditor } from './store.ts';
import { useShownAsset } from './use-asset.ts';

const { getState, setState } = usePropEditor;

/** Units across the view, at the nearest and the farthest. */
const VIEW_SIDE = { least: 8, most: 20_000 };
const ZOOM_STEP = 1.25;

function zoomView(factor: number, about = centreOf(getState().view)): void {
  const { min, max } = getState().view;
  const side = Math.max(...sizeOf({ min, max }));
  const share = clamp(side / factor, VIEW_SIDE.least, Math.max(side, VIEW_SIDE.most)) / side;
  setState({ view: { min: mix(about, min, share), max: mix(about, max, share) } });
}

function shiftView(shift: Vec, { min, max } = getState().view): void {
  setState({ view: { min: add(min, shift), max: add(max, shift) } });
}

function panning(press: Pointer, zoom: number): Gesture {
  const { view } = getState();
  return { move: ({ screen }) => shiftView(times(subtract(press.screen, screen), 1 / zoom), view) };
}

function actionFor({
  key,
  shiftKey,
  ctrlKey,
  metaKey,
  nativeEvent,
}: KeyboardEvent): (() => void) | undefined {
  const { drawing } = getState();
  const arrow = ctrlKey || metaKey ? undefined : ARROWS[key];
  const remove = drawing ? () => setCorners(drawing.slice(0, -1)) : deleteSelected;
  const always: Record<string, () => void> = {
    F: fitView,
    '+': () => zoomView(ZOOM_STEP),
    '=': () => zoomView(ZOOM_STEP),
    '-': () => zoomView(1 / ZOOM_STEP),
    Delete: remove,
    Backspace: remove,
  };
  const keys: Record<string, () => void> = drawing
    ? { ...always, Enter: finishDrawing }
    : {
        ...always,
        '[': () => cycle(-1),
        ']': () => cycle(1),
        PageUp: () => cycle(-1),
        PageDown: () => cycle(1),
        Insert: addCorner,
      };
  return arrow && !drawing ? () => nudge(times(arrow, shiftKey ? GRID : 1)) : keys[shortcutOf(nativeEvent)];
}

/** The drawing, with its handles. */
export function Viewport(): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const gesture = useRef<Gesture | null>(null);
  const [hover, setHover] = useState<Pointer | null>(null);
  const [readWheel] = useState(wheelReader);
  const state = usePropEditor();
  const asset = useShownAsset();
  const lens = lensOn(state.view, useElementSize(element));
  const isDrawing = state.drawing !== null;

  useEffect(() => {
    const next = hover && snapped(hover.world, hover);
    const redraw = (): void =>
      paintThrough(canvas.current!, lens, (pen, seen) =>
        paintDraft(pen, seen, lens.zoom, state, asset, next),
      );
    redraw();
    return onImageLoaded(redraw);
  });
  useEffect(() => {
    if (isDrawing) element.current!.focus();
  }, [isDrawing]);
  useEffect(() => {
    const surface = element.current!;
    // React's own wheel listener is passive, so add one that can stop a pinch from zooming the whole page.
    const keepPage = (event: WheelEvent): void => event.preventDefault();
    surface.addEventListener('wheel', keepPage, { passive: false });
    return () => surface.removeEventListener('wheel', keepPage);
  }, []);

  const pointerOf = (event: MouseEvent): Pointer =>
    pointerOn(event.currentTarget, event, (screen) => toDrawing(lens, screen));
  const cancel = (): void => {
    gesture.current?.cancel?.();
    gesture.current = null;
  };
  const press = (event: PointerEvent): void => {
    if (event.button > 1) return;
    // Leaving a field commits it, and the gesture must begin from that draft.
    element.current!.focus();
    event.currentTarget.setPointerCapture(event.pointerId);
    const pointer = pointerOf(event);
    gesture.current = (event.button === 0 && pressAt(pointer, lens.zoom)) || panning(pointer, lens.zoom);
  };
  const release = (event: PointerEvent): void => {
    gesture.current?.end?.(pointerOf(event));
    gesture.current = null;
  };
  const onWheel = (event: ReactWheelEvent): void => {
    const move = readWheel(event.nativeEvent);
    if ('zoom' in move) zoomView(ZOOM_STEP ** move.zoom, pointerOf(event).world);
    else shiftView(times(move.pan, -1 / lens.zoom));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') cancel();
    if (state.dragged && directionOf(event.nativeEvent) === 'undo') {
      // During a drag, undo only cancels the drag.
      event.stopPropagation();
      cancel();
    }
    const action = gesture.current ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  };

  return (
    <div className="prop-view">
      <div
        ref={element}
        className="prop-surface"
        role="application"
        aria-label="Prop drawing"
        aria-describedby="prop-hint"
        tabIndex={0}
        data-autofocus
        data-camera={[...lens.origin, lens.zoom].join(' ')}
        style={{
          cursor: isDrawing
            ? 'crosshair'
            : hover && isOverHandle(hover.world, lens.zoom)
              ? 'move'
              : 'default',
        }}
        onPointerDown={press}
        onPointerMove={(event) =>
          gesture.current ? gesture.current.move(pointerOf(event)) : setHover(pointerOf(event))
        }
        onPointerUp={release}
        onPointerLeave={() => setHover(null)}
        onLostPointerCapture={cancel}
        onDoubleClick={(event) =>
          getState().drawing
            ? finishDrawing()
            : isOverHandle(pointerOf(event).world, lens.zoom) && deleteCorner()
        }
        onWheel={onWheel}
        onKeyDown={onKeyDown}
      >
        <canvas ref={canvas} />
      </div>
      <div className="prop-view-tools">
        <Button
          look="quiet"
          icon={Magnet}
          tip={`Snap to the grid (${formatShortcut('Mod')} inverts it)`}
          aria-pressed={state.snap}
          onClick={() => setState({ snap: !state.snap })}
        />
        <Button
          look="quiet"
          icon={ZoomOut}
          tip="Zoom out"
          shortcut="-"
          onClick={() => zoomView(1 / ZOOM_STEP)}
        />
        <Button look="quiet" icon={ZoomIn} tip="Zoom in" shortcut="+" onClick={() => zoomView(ZOOM_STEP)} />
        <Button look="quiet" icon={Maximize} tip="Fit the prop" shortcut="F" onClick={fitView} />
      </div>
    </div>
  );
}
