import { PenTool, WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { isBlock } from '../../../src-shared/model/artwork.ts';
import { Button } from '../../ui/Button.tsx';
import { Section } from '../../ui/Section.tsx';
import { traceCollision } from './image-actions.ts';
import { toggleDrawing } from './operations.ts';
import { ShapeFields } from './ShapeFields.tsx';
import { shownDraft, usePropEditor } from './store.ts';
import { useShownAsset } from './use-asset.ts';

export function CollisionPanel(): ReactElement {
  const collision = usePropEditor((state) => shownDraft(state).collision);
  const isDrawing = usePropEditor(({ drawing }) => drawing !== null);
  const asset = useShownAsset();
  return (
    <>
      <Section title="Solid shape" note="what other things hit">
        <ShapeFields piece={collision} />
      </Section>
      <Section title="Start over">
        <Button icon={PenTool} aria-pressed={isDrawing} onClick={toggleDrawing}>
          Draw an outline
        </Button>
        <Button
          icon={WandSparkles}
          disabled={isBlock(asset)}
          onClick={() => void traceCollision(asset.image)}
        >
          Trace the artwork
        </Button>
        <p className="help">An outline may be concave, but may not cross itself.</p>
      </Section>
    </>
  );
}
