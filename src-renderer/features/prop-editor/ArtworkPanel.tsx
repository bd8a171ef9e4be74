import { ArrowDown, ArrowUp, Circle, Copy, ImagePlus, PenTool, Shapes, Square, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { DEFAULT_STROKE_WIDTH, PNG_URL, roundingOf } from '../../../src-shared/model/artwork.ts';
import type { ArtworkLayer } from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { materialPalette } from '../../drawing/palettes.ts';
import { useTuning } from '../../editor/documents/project-tuning.ts';
import { chooseImages } from '../../editor/host/image-files.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { ColourField } from './ColourField.tsx';
import type { Draft } from './draft.ts';
import { showImage, traceCollision } from './image-actions.ts';
import { LayerList } from './LayerList.tsx';
import {
  addLayer,
  addSimpleLayer,
  changeLayer,
  deleteLayer,
  duplicateLayer,
  moveLayer,
  toggleDrawing,
} from './operations.ts';
import { PlaceFields, ShapeFields } from './ShapeFields.tsx';
import { changeParts, choose, shownDraft, usePropEditor } from './store.ts';
import { useShownAsset } from './use-asset.ts';

const pickImage = (): void => void chooseImages(false).then(([file]) => showImage(file));

function ImageSection({ image }: { image: NonNullable<Draft['image']> }): ReactElement {
  const url = useShownAsset().image;
  const remove = (): void => {
    choose({});
    changeParts({ image: null });
  };
  return (
    <Section title="Image">
      <p className="help image-path">
        {image.source.startsWith(PNG_URL)
          ? 'Saving puts a copy beside the prop.'
          : `${image.source} reloads whenever it changes.`}
      </p>
      {url === undefined && (
        <p className="complaint">It is missing or damaged, so the prop is drawn without it.</p>
      )}
      <PlaceFields piece={image.frame} />
      <Button disabled={url === undefined} onClick={() => void traceCollision(url)}>
        Trace the collision from it
      </Button>
      <div className="row even">
        <Button icon={ImagePlus} onClick={pickImage}>
          Replace…
        </Button>
        <Button icon={Trash2} onClick={remove}>
          Remove
        </Button>
      </div>
    </Section>
  );
}

function LayerSections({ layer, index }: { layer: ArtworkLayer; index: number }): ReactElement {
  const { fill, edge } = materialPalette(
    entryOf(
      useTuning(),
      'materials',
      usePropEditor(({ draft }) => draft.details.material),
    ),
  );
  return (
    <Section title={`Layer ${index + 1}`}>
      <ColourField
        label="Fill"
        value={layer.fill}
        fallback={fill}
        onChange={(colour, key) => changeLayer({ fill: colour }, key)}
      />
      <ColourField
        label="Line"
        value={layer.stroke}
        fallback={edge}
        onChange={(colour, key) => changeLayer({ stroke: colour }, key)}
      />
      <div className="field-grid">
        {layer.stroke !== undefined && (
          <NumberField
            label="Line width"
            value={layer.stroke_width ?? DEFAULT_STROKE_WIDTH}
            min={0.1}
            max={100}
            step={0.1}
            onChange={(width) => changeLayer({ stroke_width: width }, 'line width')}
          />
        )}
        {layer.shape.type !== 'circle' && (
          <NumberField
            label="Rounding"
            value={roundingOf(layer)}
            min={0}
            max={1000}
            step={0.5}
            onChange={(rounding) => changeLayer({ rounding }, 'rounding')}
          />
        )}
      </div>
      <ShapeFields piece={layer} />
    </Section>
  );
}

export function ArtworkPanel(): ReactElement {
  const { image, layers, collision } = usePropEditor(shownDraft);
  const index = usePropEditor(({ layer }) => layer);
  const isDrawing = usePropEditor(({ drawing }) => drawing !== null);
  if (image) return <ImageSection image={image} />;
  return (
    <>
      <Section title="Layers" note={layers.length > 0 && 'front to back'}>
        <div className="row even" role="group" aria-label="Add artwork">
          <Button icon={Square} tip="Add a box" onClick={() => addSimpleLayer('box')} />
          <Button icon={Circle} tip="Add a circle" onClick={() => addSimpleLayer('circle')} />
          <Button icon={PenTool} tip="Draw a polygon" aria-pressed={isDrawing} onClick={toggleDrawing} />
          <Button icon={Shapes} tip="Add the collision's shape" onClick={() => addLayer({ ...collision })} />
          <Button icon={ImagePlus} tip="Use an image instead…" onClick={pickImage} />
        </div>
        {layers.length === 0 ? (
          <p className="help">
            With no artwork, the prop shows its material. Add a shape above, or drop or paste an image here.
          </p>
        ) : (
          <LayerList />
        )}
        {index !== null && (
          <div className="row even" role="group" aria-label="Arrange the layer">
            <Button
              look="quiet"
              icon={ArrowUp}
              tip="Bring the layer forward"
              onClick={() => moveLayer(index, index + 1)}
            />
            <Button
              look="quiet"
              icon={ArrowDown}
              tip="Send the layer back"
              onClick={() => moveLayer(index, index - 1)}
            />
            <Button look="quiet" icon={Copy} tip="Duplicate the layer" onClick={duplicateLayer} />
            <Button look="quiet" icon={Trash2} tip="Delete the layer" onClick={deleteLayer} />
          </div>
        )}
      </Section>
      {index !== null && layers[index] && <LayerSections layer={layers[index]} index={index} />}
    </>
  );
}
