import { Square, WandSparkles } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { DEFAULT_REQUEST } from '../../../src-shared/analysis/generate/request.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Backdrop } from '../../../src-shared/model/scene.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, type Close } from '../../ui/dialogs.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { PreviewCard } from './PreviewCard.tsx';
import {
  BATCH,
  dropOutdatedPreviews,
  generate,
  generateMore,
  randomSeed,
  stopGenerating,
  useGenerator,
  type Preview,
} from './previews.ts';
import { RequestForm, requestOf, type Form } from './RequestForm.tsx';

function initialForm(): Form {
  const request = useGenerator.getState().batch?.request ?? { ...DEFAULT_REQUEST, seed: randomSeed() };
  return { ...request, seed: String(request.seed) };
}

/** Placeholder tiles for the level being generated and for those still to come. */
function Pending(): ReactElement[] {
  const working = useGenerator((generator) => generator.working);
  return Array.from({ length: working?.left ?? 0 }, (_, index) => (
    <li key={index} className="preview pending" aria-hidden={index > 0}>
      {index === 0 && <ProgressBar progress={working!.progress} />}
    </li>
  ));
}

function Previews({
  backdrop,
  pick,
}: {
  backdrop: Backdrop | undefined;
  pick: Close<Preview>;
}): ReactElement {
  const batch = useGenerator((generator) => generator.batch);
  const isWorking = useGenerator(({ working }) => working !== null);
  const list = useRef<HTMLUListElement>(null);
  const previews = batch?.previews ?? [];
  useEffect(() => {
    if (isWorking) list.current?.querySelector('.pending')?.scrollIntoView({ block: 'nearest' });
  }, [isWorking]);
  return (
    <div className="generator-previews">
      {batch?.failure && (
        <p className="verbatim warning" role="alert">
          {batch.failure}
        </p>
      )}
      {previews.length > 0 || isWorking ? (
        <ul ref={list} aria-label="Previews">
          {previews.map((preview) => (
            <PreviewCard
              key={preview.seed}
              preview={preview}
              backdrop={backdrop}
              onPick={() => pick(preview)}
            />
          ))}
          <Pending />
        </ul>
      ) : (
        <p className="empty">
          <WandSparkles aria-hidden />
          Choose what the level may be made of, and press Generate for {BATCH} levels to pick from. Each is
          settled, proved winnable and given its stars.
        </p>
      )}
    </div>
  );
}

/** `episode` is where the level that is picked will go. */
export function GenerateDialog({ episode, close }: { episode: number; close: Close<Preview> }): ReactElement {
  const [form, setForm] = useState(initialForm);
  const episodes = useWorkspace((workspace) => workspace.project!.episodes);
  const batch = useGenerator((generator) => generator.batch);
  const isWorking = useGenerator(({ working }) => working !== null);
  useEffect(() => {
    const unsubscribe = useWorkspace.subscribe(dropOutdatedPreviews);
    return () => {
      unsubscribe();
      stopGenerating();
    };
  }, []);

  const request = requestOf(form);
  // One button, so that the focus stays on it from Generate to Stop to More.
  const isSame = sameData(request, batch?.request);
  const [label, run] =
    isSame && isWorking
      ? ['Stop', stopGenerating]
      : isSame && batch?.nextSeed !== request?.seed
        ? ['Generate more', generateMore]
        : ['Generate', () => request && generate(request)];
  const place = episodes.length > 1 ? `“${episodes[episode]?.name}”` : 'the pack';
  return (
    <Dialog
      title="Generate a level"
      wide
      onDismiss={() => close(null)}
      onSubmit={run}
      buttons={
        <>
          <p className="help spacer" role="status">
            {batch?.previews.length
              ? `${plural(batch.previews.length, 'level')} to pick from. Yours goes at the end of ${place}, to edit like any other.`
              : ''}
          </p>
          <Button onClick={() => close(null)}>Close</Button>
          {isWorking && !isSame && (
            <Button icon={Square} onClick={stopGenerating}>
              Stop
            </Button>
          )}
          <Button
            type="submit"
            look="primary"
            icon={label === 'Stop' ? Square : WandSparkles}
            disabled={request === null}
          >
            {label}
          </Button>
        </>
      }
    >
      <div className="generator">
        <RequestForm form={form} onChange={setForm} />
        <Previews backdrop={episodes[episode]?.backdrop} pick={close} />
      </div>
    </Dialog>
  );
}
