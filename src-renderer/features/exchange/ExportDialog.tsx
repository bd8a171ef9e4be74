import { useEffect, useState, type ReactElement } from 'react';
import type { Progress } from '../../../src-shared/analysis/pool.ts';
import type { ExportFormat, ExportReport, ExportRequest } from '../../../src-shared/api/exchange.ts';
import { ToppleError } from '../../../src-shared/api/failure.ts';
import { imagesOf } from '../../../src-shared/model/artwork.ts';
import { withArticle } from '../../../src-shared/model/nouns.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { FolderField } from '../../editor/controls/FolderDialog.tsx';
import { projectNouns } from '../../editor/documents/project-tuning.ts';
import { useWorkspace, type Workspace } from '../../editor/documents/workspace.ts';
import { api, onHostEvent } from '../../editor/host/api.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, type Close } from '../../ui/dialogs.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { DESTINATIONS, Destinations } from './Destinations.tsx';
import { ExportOutcome, ReplaceQuestion } from './ExportOutcome.tsx';

export type ExportSettings = Omit<ExportRequest, 'force' | 'replace'>;

interface Props {
  packName: string;
  initial: ExportSettings;
  unsavedCount: number;
  /** Resolves to null if the designer cancelled. */
  run: (request: ExportRequest) => Promise<ExportReport | null>;
  /** Closes with the file of a level to open. */
  close: Close<string>;
}

export function exportName(packName: string, format: ExportFormat): string {
  return packName.replace(/[\\/:*?"<>|]/g, '') + DESTINATIONS[format].nameEnding;
}

/** Adds `.html` to a game's name if needed, since the exporter treats any other name as a folder. */
function nameToWrite({ name, format }: ExportSettings): string {
  return format === 'html' && !/\.html?$/i.test(name.trim())
    ? name.trim() + DESTINATIONS.html.nameEnding
    : name.trim();
}

/** Whether the choice of where images go makes any difference, as far as the library and the open levels show. */
function hasPropImages({ project, documents }: Workspace): boolean {
  return [project?.library ?? {}, ...documents.map(({ assets }) => assets)].some(
    (assets) => imagesOf(assets).length > 0,
  );
}

export function ExportDialog({ packName, initial, unsavedCount, run, close }: Props): ReactElement {
  const [settings, setSettings] = useState<ExportSettings>({ images: 'shared', sprites: true, ...initial });
  // Keep both answers, so that one is not asked for again after the other.
  const [[forced, agreed], setAnswers] = useState([false, false] as [boolean, boolean]);
  const [renaming, setRenaming] = useState(false);
  const isPack = ['pack', 'zip'].includes(settings.format);
  const offersImages = useWorkspace(hasPropImages) && isPack;
  const [progress, setProgress] = useState<Progress | null>(null);
  const [report, setReport] = useState<ExportReport | null>(null);
  const [error, setError] = useState<string | null>(null);
  const change = (changes: Partial<ExportSettings>): void => setSettings({ ...settings, ...changes });
  const chooseFormat = (format: ExportFormat): void => {
    const isSuggested = settings.name === exportName(packName, settings.format);
    change({ format, name: isSuggested ? exportName(packName, format) : settings.name });
  };

  useEffect(
    () =>
      onHostEvent(
        (event) => event.type === 'export_progress' && setProgress((shown) => shown && event.progress),
      ),
    [],
  );

  const start = async (force: boolean, replace: boolean): Promise<void> => {
    setAnswers([force, replace]);
    setReport(null);
    setError(null);
    setProgress({ label: 'Starting', share: 0 });
    await run({
      ...settings,
      name: nameToWrite(settings),
      playtest: settings.format === 'html' && settings.playtest,
      force,
      replace,
    }).then(setReport, (failure: unknown) => {
      if (!(failure instanceof ToppleError && failure.code === 'cancelled')) setError(messageOf(failure));
    });
    setProgress(null);
  };
  const dismiss = (): void => (progress ? void api.cancelExport() : close(null));

  if (report && report.outside.length > 0)
    return (
      <ReplaceQuestion
        report={report}
        onReplace={() => void start(forced, true)}
        onBack={() => {
          setReport(null);
          setRenaming(true);
        }}
      />
    );
  if (report) return <ExportOutcome report={report} close={close} onForce={() => void start(true, agreed)} />;
  return (
    <Dialog
      wide
      title="Export pack"
      onDismiss={dismiss}
      onSubmit={() => void start(false, false)}
      buttons={
        <>
          <Button onClick={dismiss}>Cancel</Button>
          <Button type="submit" look="primary" disabled={progress !== null || settings.name.trim() === ''}>
            {unsavedCount > 0 ? 'Save and export' : 'Export'}
          </Button>
        </>
      }
    >
      <fieldset className="stack" disabled={progress !== null}>
        <Destinations format={settings.format} onChange={chooseFormat}>
          {settings.format === 'html' && (
            <ToggleRow
              label="For a playtest"
              help="Every level is open. Players can rate each, and save their attempts in a file for you to drop on Topple."
              checked={settings.playtest ?? false}
              onChange={(playtest) => change({ playtest })}
            />
          )}
          {isPack && (
            <ToggleRow
              label="Include sprites"
              help="A picture of everything, in an atlas, for an engine such as Phaser to draw."
              checked={settings.sprites ?? false}
              onChange={(sprites) => change({ sprites })}
            />
          )}
          {offersImages && (
            <ToggleRow
              label="Write each image once"
              help={
                settings.images === 'shared'
                  ? 'The props’ images are PNG files beside the levels.'
                  : 'Every level holds a copy of its props’ images, so the pack can be many times as large.'
              }
              checked={settings.images === 'shared'}
              onChange={(shared) => change({ images: shared ? 'shared' : 'inline' })}
            />
          )}
        </Destinations>
        <label className="field">
          <span>Name</span>
          <input
            data-autofocus={renaming || undefined}
            value={settings.name}
            onChange={(event) => change({ name: event.target.value })}
          />
        </label>
        <FolderField folder={settings.folder} onChange={(folder) => change({ folder })} />
      </fieldset>
      {progress ? (
        <ProgressBar progress={progress} />
      ) : (
        <p className="help">
          Every level must be at rest, and one with {withArticle(projectNouns().launcher)} must be winnable.
          The bot looks for any proof that is missing.
        </p>
      )}
      {error && (
        <p className="complaint" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  );
}
