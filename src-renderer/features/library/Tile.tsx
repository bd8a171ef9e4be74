import { memo, useEffect, useRef, type MouseEvent, type PointerEvent, type ReactElement } from 'react';
import { unite } from '../../../src-shared/math/bounds.ts';
import { times } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { findAsset, type Catalogue, type SceneObject } from '../../../src-shared/model/scene.ts';
import { assetIdsOf } from '../../../src-shared/model/used-assets.ts';
import { drawBehind, drawPlaced, paintOrder, thumbnailBounds } from '../../drawing/objects/index.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { ObjectThumbnail, Picture } from '../../editor/controls/Thumbnail.tsx';
import { screenToWorld, useCamera } from '../../editor/stage/camera.ts';
import { focusStage, pointerOverStage } from '../../editor/stage/input.ts';
import { chosenTool, pointerLeave, pointerMove } from '../../editor/tools/controller.ts';
import { place } from '../../editor/tools/place-tool.ts';
import { objectsOf } from '../../editor/tools/placing.ts';
import { chooseTool, useEditor } from '../../editor/tools/tool-state.ts';
import type { LibraryEntry } from './entries.ts';
import { useLibrary } from './library-state.ts';

interface Props extends Catalogue {
  entry: LibraryEntry;
  /** True for the one tile that Tab stops at. The arrow keys move between tiles. */
  isTabStop: boolean;
  /** The project has its own copy of this built-in prop. */
  isEdited: boolean;
}

function StructureThumbnail({
  objects,
  assets,
  tuning,
}: Catalogue & { objects: SceneObject[] }): ReactElement {
  const shown = paintOrder(objects);
  const level = { scene: { objects }, assets, tuning };
  const draw = (canvas: Canvas): void => {
    for (const object of shown) drawBehind(canvas, object, level);
    for (const object of shown) {
      const figure = boundedShapeOf(object, level);
      drawPlaced(canvas, object, figure, level);
    }
  };
  return <Picture bounds={() => unite(shown.map((object) => thumbnailBounds(object, level)))} draw={draw} />;
}

/** All that a tile's picture depends on. The library is replaced whole whenever any one prop changes. */
function pictured({ entry: { placing }, assets, tuning }: Pick<Props, 'entry' | keyof Catalogue>): unknown[] {
  const ids = assetIdsOf(objectsOf(placing), tuning);
  return [placing, tuning, ...ids.map((id) => findAsset(assets, id))];
}

const TilePicture = memo(
  function TilePicture({
    entry: { placing },
    assets,
    tuning,
  }: Pick<Props, 'entry' | keyof Catalogue>): ReactElement {
    return 'template' in placing ? (
      <ObjectThumbnail object={placing.template} assets={assets} tuning={tuning} />
    ) : (
      <StructureThumbnail objects={placing.objects} assets={assets} tuning={tuning} />
    );
  },
  (before, after) => sameData(pictured(before), pictured(after)),
);

/** Activates the entry's tool, and moves the focus to the stage. */
export function takeUp({ placing, tool }: LibraryEntry): void {
  if (tool) chooseTool(tool);
  else chooseTool('place', placing);
  focusStage();
}

function carry(event: PointerEvent<HTMLElement>): void {
  if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
  const pointer = pointerOverStage(event.nativeEvent);
  if (pointer) pointerMove(pointer);
  else pointerLeave();
}

/** A tile captures the pointer, so it also gets the clicks that end a drag elsewhere. */
function isOverTile({ currentTarget, clientX, clientY }: MouseEvent<HTMLElement>): boolean {
  return currentTarget.contains(document.elementFromPoint(clientX, clientY));
}

function letGo(event: PointerEvent<HTMLElement>): void {
  if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
  const pointer = pointerOverStage(event.nativeEvent);
  if (pointer) chosenTool().drop?.(pointer);
  else if (!isOverTile(event)) chooseTool('select');
}

function tooltipOf({ label, hint }: LibraryEntry, isEdited: boolean): string {
  if (isEdited) return `${label}, as edited in this project`;
  return hint ? `${label}. ${hint}` : label;
}

/** Drag it onto the stage; or click it and then the stage; or press Enter to put it in the middle. */
export const Tile = memo(function Tile({ entry, assets, tuning, isTabStop, isEdited }: Props): ReactElement {
  const { key } = entry.placing;
  const element = useRef<HTMLButtonElement>(null);
  const armed = useEditor(({ placing, tool }) => (entry.tool ? tool === entry.tool : placing?.key === key));
  const revealed = useLibrary((library) => library.revealed === key);

  useEffect(() => {
    if (!revealed) return;
    element.current!.scrollIntoView({ block: 'center' });
    useLibrary.setState({ revealed: null });
  }, [revealed]);

  const pickUp = (event: PointerEvent<HTMLButtonElement>): void => {
    if (event.button !== 0 || event.currentTarget.matches(':disabled')) return;
    event.preventDefault();
    takeUp(entry);
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const placeInMiddle = (): void => {
    const screen = times(useCamera.getState().viewport, 0.5);
    takeUp(entry);
    place({ screen, world: screenToWorld(screen), shift: false, alt: false, mod: false });
  };

  return (
    <button
      ref={element}
      type="button"
      className="tile"
      title={tooltipOf(entry, isEdited)}
      tabIndex={isTabStop ? 0 : -1}
      aria-pressed={armed}
      data-key={key}
      data-edited={isEdited}
      onPointerDown={pickUp}
      onPointerMove={carry}
      onPointerUp={letGo}
      onClick={({ detail: clicks }) => clicks === 0 && placeInMiddle()}
      onDoubleClick={(event) => isOverTile(event) && findAsset(assets, key) && runCommand('editProp')}
    >
      <TilePicture entry={entry} assets={assets} tuning={tuning} />
      <span className="truncated">{entry.label}</span>
    </button>
  );
});
