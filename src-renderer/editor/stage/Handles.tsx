import 'konva/lib/shapes/Circle';
import 'konva/lib/shapes/Line';
import 'konva/lib/shapes/Rect';
import 'konva/lib/shapes/Text';
import type Konva from 'konva';
import { createRef, memo, type ReactElement } from 'react';
import { Circle, Group, KonvaRenderer, Line, Rect, Text } from 'react-konva/lib/ReactKonvaCore';
import { create } from 'zustand';
import { boundsOverlap, grow, shiftBounds } from '../../../src-shared/math/bounds.ts';
import { times, type Vec } from '../../../src-shared/math/vec.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { paint, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { currentLevel } from '../documents/workspace.ts';
import { usePlay } from '../play-state.ts';
import { movableObjects } from '../selection/selection.ts';
import { chosenTool } from '../tools/controller.ts';
import type { Handle } from '../tools/handle.ts';
import { objectHandles } from '../tools/object-handles.ts';
import { useFeedback } from '../tools/tool-state.ts';
import { pixels, visibleBounds } from './camera.ts';

/** Pixels. No part of a handle is further than this from its point. */
const LARGEST_EXTENT = 32;

/** A tool's handles beyond this many in view, as on a traced terrain, are painted in bulk: nodes take twice as long. */
const MOST_NODES = 64;

type Owner = 'tool' | 'objects';
type Drawn = Omit<Handle, 'reach'>;

/** `pixel` is one pixel in world units. */
const useNodes = create<Record<Owner, Drawn[]> & { pixel: number }>(() => ({
  tool: [],
  objects: [],
  pixel: 1,
}));

const groups = { tool: createRef<Konva.Group>(), objects: createRef<Konva.Group>() };

let inBulk: Drawn[] = [];

function toolHandles(level: Level): Handle[] {
  const { marquee, preview } = useFeedback.getState();
  if (marquee || usePlay.getState().session) return [];
  return chosenTool().handles?.(preview?.objects ?? movableObjects(), level) ?? [];
}

function inView(handles: Handle[], shift: Vec): Drawn[] {
  const view = shiftBounds(grow(visibleBounds(), pixels(LARGEST_EXTENT)), times(shift, -1));
  return handles
    .filter(({ point }) => boundsOverlap({ min: point, max: point }, view))
    .map(({ point, rotation = 0, look }) => ({ point, rotation, look }));
}

/**
 * Brings the nodes up to date at once, so that they are drawn in the same frame as what they are on. A pan changes no
 * node and a move shifts their group, so neither renders.
 */
export function updateHandles(): void {
  const level = currentLevel();
  const [x, y] = useFeedback.getState().preview?.shift ?? [0, 0];
  groups.tool.current?.position({ x, y });
  const ofTool = level ? inView(toolHandles(level), [x, y]) : [];
  inBulk = ofTool.length > MOST_NODES ? ofTool : [];
  const nodes = {
    tool: inBulk.length > 0 ? [] : ofTool,
    objects: level ? inView(objectHandles(level), [0, 0]) : [],
    pixel: pixels(1),
  };
  if (sameData(nodes, useNodes.getState())) return;
  useNodes.setState(nodes);
  KonvaRenderer.flushSyncWork();
}

/** Paints only the shapes, upright: a tool with this many handles has no stems, text or rigid move. */
export function paintBulkHandles(canvas: Canvas): void {
  for (const { point, look } of inBulk) {
    const radius = pixels(look.radius);
    const rounding = look.shape === 'circle' ? radius : pixels(look.cornerRadius ?? 0);
    canvas.beginPath();
    canvas.roundRect(point[0] - radius, point[1] - radius, radius * 2, radius * 2, rounding);
    paint(canvas, look.fill, look.stroke, pixels(look.strokeWidth));
  }
}

const centred = (half: number): Konva.NodeConfig => ({
  offsetX: half,
  offsetY: half,
  width: half * 2,
  height: half * 2,
});

const HandleNode = memo(function HandleNode({
  point,
  rotation,
  look,
  pixel,
}: Drawn & { pixel: number }): ReactElement {
  const { shape, radius, stem, text, ...style } = look;
  const place = { x: point[0], y: point[1], rotation, scaleX: pixel, scaleY: pixel };
  return (
    <>
      {stem && (
        <Line
          {...place}
          points={[0, 0, 0, stem.length]}
          stroke={stem.colour}
          strokeWidth={stem.width}
          lineCap="round"
        />
      )}
      {shape === 'circle' ? (
        <Circle {...place} {...style} radius={radius} />
      ) : (
        <Rect {...place} {...style} {...centred(radius)} lineJoin="round" />
      )}
      {text && (
        <Text
          {...place}
          {...centred(LARGEST_EXTENT)}
          text={text}
          fill="#ffffff"
          fontFamily={THEME.type.family}
          fontSize={11}
          fontStyle="700"
          align="center"
          verticalAlign="middle"
        />
      )}
    </>
  );
}, sameData);

export function Handles({ of }: { of: Owner }): ReactElement {
  const nodes = useNodes();
  return (
    <Group ref={groups[of]}>
      {nodes[of].map((handle, index) => (
        <HandleNode key={index} {...handle} pixel={nodes.pixel} />
      ))}
    </Group>
  );
}
