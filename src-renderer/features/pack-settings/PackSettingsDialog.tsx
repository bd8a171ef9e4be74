import { useState, type ReactElement } from 'react';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { describeProblem, messageOf, plural } from '../../../src-shared/model/problem.ts';
import type { TuningOverrides } from '../../../src-shared/model/scene.ts';
import { builtInValue, tuningValue, type TuningChange } from '../../../src-shared/model/tuning-changes.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/dialogs.tsx';
import { countCurrentProofs } from './current-proofs.ts';
import { usePackForm } from './pack-form.ts';
import { changesFrom, complaintAbout, labelFor, LAUNCH_SPEED, type Typed } from './tuning-form.ts';
import {
  differsFromBuiltIn,
  TUNING_PATHS,
  TuningField,
  TuningTable,
  type TuningForm,
} from './TuningFields.tsx';

export interface PackSettings {
  /** Null if it was not changed. */
  name: string | null;
  changes: TuningChange[];
}

/** What the designer should know before saving. `opened` is the tuning as it was when the dialog opened. */
function cautions(project: ProjectView, opened: TuningOverrides, changes: TuningChange[]): string[] {
  const contested = changes
    .filter(({ path, from }) => from !== tuningValue(opened, path))
    .map(
      ({ path, from }) => `${labelFor(path)} is now ${from ?? builtInValue(path)} there; Save replaces it.`,
    );
  const proofs = changes.length > 0 ? countCurrentProofs(project) : 0;
  return [
    ...(project.tuning === opened
      ? []
      : [
          [
            'tuning.json changed on disk, and the values that you have not touched follow it.',
            ...contested,
          ].join(' '),
        ]),
    ...(proofs > 0
      ? [`This makes ${plural(proofs, 'proof')} stale. Test Winnable or Export finds new ones.`]
      : []),
  ];
}

const setName = (name: string): void => usePackForm.setState({ name });
const setTyped = (typed: Typed): void => usePackForm.setState({ typed });

interface Props {
  save: (settings: PackSettings) => Promise<void>;
  close: () => void;
}

export function PackSettingsDialog({ save, close }: Props): ReactElement {
  const live = useWorkspace((workspace) => workspace.project)!;
  // Freeze the project while saving, or the dialog would report its own write as an external change.
  const [saving, setSaving] = useState<ProjectView | null>(null);
  const project = saving ?? live;
  const [opened] = useState(project.tuning);
  const { name, typed } = usePackForm();
  const [failure, setFailure] = useState<string | null>(null);

  const form: TuningForm = {
    overrides: project.tuning,
    typed,
    type: (path, text) => setTyped({ ...typed, [path]: text }),
  };
  const changes = changesFrom(typed, project.tuning);
  const complaints = [
    ...(name?.trim() === '' ? ['The pack needs a name.'] : []),
    ...Object.entries(typed).flatMap(([path, text]) => {
      const complaint = complaintAbout(path, text);
      return complaint === null ? [] : `${labelFor(path)}: ${complaint}`;
    }),
  ];
  const differing = TUNING_PATHS.filter((path) => differsFromBuiltIn(path, form));
  const resetAll = (): void =>
    setTyped({
      ...typed,
      ...Object.fromEntries(differing.map((path) => [path, String(builtInValue(path))])),
    });
  const submit = (): void => {
    setSaving(project);
    save({ name, changes }).then(close, (error: unknown) => {
      setFailure(messageOf(error));
      setSaving(null);
    });
  };

  return (
    <Dialog
      title="Pack settings"
      wide
      onDismiss={close}
      onSubmit={submit}
      buttons={
        <>
          <div className="settings-messages" role="status">
            {[...complaints, ...(failure === null ? [] : [failure])].map((text) => (
              <p key={text} className="bad">
                {text}
              </p>
            ))}
            {cautions(project, opened, changes).map((text) => (
              <p key={text} className="warning">
                {text}
              </p>
            ))}
          </div>
          <Button disabled={project.tuningError !== null} onClick={resetAll}>
            Reset all
          </Button>
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" look="primary" disabled={complaints.length > 0 || saving !== null}>
            Save
          </Button>
        </>
      }
    >
      <label className="field">
        <span>Name</span>
        <input data-autofocus value={name ?? project.name} onChange={({ target }) => setName(target.value)} />
      </label>
      {project.tuningError ? (
        <div className="stack" role="alert">
          <p>
            The tuning cannot be read, so the built-in values are in use. Mend the file, and it shows here.
          </p>
          <p className="verbatim">{describeProblem(project.tuningError)}</p>
        </div>
      ) : (
        <>
          <TuningTable form={form} />
          <p className="help">
            Mass is kg for 100 × 100 units. A hit does damage when it is harder than the threshold; that and
            hit points are in kg·m/s.
          </p>
          <div className="launch-speed">
            <span aria-hidden>Launch speed</span>
            <TuningField path={LAUNCH_SPEED} form={form} />
            <span className="help">units a second at full draw</span>
          </div>
        </>
      )}
    </Dialog>
  );
}
