import { useMemo, type PointerEvent, type ReactElement } from 'react';
import { times } from '../../src-shared/math/vec.ts';
import { createTerrain } from '../../src-shared/model/create.ts';
import { titleOf } from '../../src-shared/model/naming.ts';
import type { Assets } from '../../src-shared/model/scene.ts';
import { focusStage, pointerOverStage } from '../stage/input.ts';
import { screenToWorld, useCamera } from '../state/camera.ts';
import { chooseTool, useEditor } from '../state/editor.ts';
import { usePlay } from '../state/play.ts';
import { useWorkspace } from '../state/workspace.ts';
import { pointerLeave, pointerMove } from '../tools/controller.ts';
import { place } from '../tools/place-tool.ts';
import { ChoiceGroup } from '../ui/ChoiceGroup.tsx';
import { ObjectThumbnail } from '../ui/Thumbnail.tsx';
import { libraryEntries, MATERIAL_CHOICES, type LibraryEntry } from './library-entries.ts';

const TERRAIN_SAMPLE = createTerrain('terrain', [
  [0, 40],
  [40, 0],
  [110, 0],
  [110, 80],
  [0, 80],
]);

/** Drag it onto the stage; or click it and then the stage; or press Enter to put it in the middle. */
function Tile({
  entry: { key, label, template },
  assets,
}: {
  entry: LibraryEntry;
  assets: Assets;
}): ReactElement {
  const armed = useEditor((editor) => editor.placing?.key === key);

  const pickUp = (event: PointerEvent<HTMLButtonElement>): void => {
    if (event.button !== 0 || event.currentTarget.matches(':disabled')) return;
    event.preventDefault();
    focusStage();
    event.currentTarget.setPointerCapture(event.pointerId);
    chooseTool('place', { key, template });
  };
  const carry = (event: PointerEvent<HTMLElement>): void => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const pointer = pointerOverStage(event.nativeEvent);
    if (pointer) pointerMove(pointer);
    else pointerLeave();
  };
  const letGo = (event: PointerEvent<HTMLElement>): void => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const pointer = pointerOverStage(event.nativeEvent);
    if (pointer) place(pointer);
    else if (!event.currentTarget.contains(document.elementFromPoint(event.clientX, event.clientY)))
      chooseTool('select');
  };
  const placeInMiddle = (): void => {
    const screen = times(useCamera.getState().viewport, 0.5);
    chooseTool('place', { key, template });
    place({ screen, world: screenToWorld(screen), shift: false, alt: false, mod: false });
    focusStage();
  };

  return (
    <button
      type="button"
      className="tile"
      aria-pressed={armed}
      onPointerDown={pickUp}
      onPointerMove={carry}
      onPointerUp={letGo}
      onClick={({ detail: clicks }) => clicks === 0 && placeInMiddle()}
    >
      <ObjectThumbnail object={template} assets={assets} />
      <span className="truncated">{label}</span>
    </button>
  );
}

function TerrainTile({ assets }: { assets: Assets }): ReactElement {
  const active = useEditor((editor) => editor.tool === 'terrain');
  const start = (): void => {
    chooseTool('terrain');
    focusStage();
  };
  return (
    <button type="button" className="tile" aria-pressed={active} onClick={start}>
      <ObjectThumbnail object={TERRAIN_SAMPLE} assets={assets} />
      <span>Terrain</span>
    </button>
  );
}

export function Library(): ReactElement {
  const library = useWorkspace((workspace) => workspace.project!.library);
  const hasLevel = useWorkspace((workspace) => workspace.currentFile !== null);
  const editing = usePlay((play) => play.mode === 'edit');
  const material = useEditor((editor) => editor.material);
  const { blocks, props, game } = useMemo(() => libraryEntries(library, material), [library, material]);
  const tiles = (entries: LibraryEntry[]): ReactElement[] =>
    entries.map((entry) => <Tile key={entry.key} entry={entry} assets={library} />);

  const chooseMaterial = (chosen: typeof material): void => {
    const { placing } = useEditor.getState();
    const rearmed = libraryEntries(library, chosen).blocks.find(({ key }) => key === placing?.key);
    useEditor.setState({ material: chosen, placing: rearmed ?? placing });
  };

  return (
    <section className="panel library" aria-label="Library">
      <header>
        <h2>Library</h2>
        <span className="help truncated">Drag onto the stage</span>
      </header>
      <div className="panel-body">
        <fieldset className="stack" disabled={!hasLevel || !editing}>
          <h3>Blocks · {titleOf(material)}</h3>
          <ChoiceGroup
            label="Material for new blocks"
            layout="swatches"
            choices={MATERIAL_CHOICES}
            value={material}
            onChange={chooseMaterial}
          />
          <div className="tiles">{tiles(blocks)}</div>
          <h3>Pigs, props and ground</h3>
          <div className="tiles">
            {tiles([...game, ...props])}
            <TerrainTile assets={library} />
          </div>
        </fieldset>
      </div>
    </section>
  );
}
