import { useRef, useState, type PointerEvent, type SVGProps } from 'react';
import { HARDEST } from '../../../src-shared/analysis/difficulty.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import type { PackRow } from './pack-rows.ts';
import { keepStroke, strokeTo, type Stroke } from './wanted-curve.tsx';

const NO_STROKE: Stroke = new Map();

/** What is being drawn on the chart, and the handlers that draw it. It is written once, when the pointer lets go. */
export function useStroke(rows: PackRow[]): { stroke: Stroke; handlers: SVGProps<SVGSVGElement> } {
  const [stroke, setStroke] = useState(NO_STROKE);
  const pen = useRef<{ at: [number, number]; stroke: Stroke } | null>(null);
  const draw = ({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): void => {
    const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
    const at: [number, number] = [
      clamp(Math.floor((rows.length * (clientX - left)) / width), 0, rows.length - 1),
      clamp((HARDEST * (bottom - clientY)) / height, 0, HARDEST),
    ];
    pen.current = { at, stroke: strokeTo(pen.current?.stroke ?? NO_STROKE, rows, pen.current?.at ?? at, at) };
    setStroke(pen.current.stroke);
  };
  const lift = async (keeps: boolean): Promise<void> => {
    const drawn = pen.current?.stroke;
    pen.current = null;
    if (drawn && keeps) await keepStroke(rows, drawn);
    if (!pen.current) setStroke(NO_STROKE);
  };
  return {
    stroke,
    handlers: {
      onPointerDown: (event) => {
        if (event.button !== 0 || rows.length === 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        draw(event);
      },
      onPointerMove: (event) => pen.current && draw(event),
      onPointerUp: () => void lift(true),
      onPointerCancel: () => void lift(false),
    },
  };
}
