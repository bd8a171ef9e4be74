import type { ReactElement } from 'react';
import { attempt } from '../../editor/attempt.tsx';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Section } from '../../ui/Section.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { TuningNumber, WithTuning } from '../cast/index.ts';
import { renamePack } from './rename-pack.ts';

export function GeneralPage(): ReactElement {
  const name = useWorkspace(({ project }) => project!.name);
  return (
    <div className="general-page">
      <Section title="The game">
        <TextField
          label="Name"
          value={name}
          onChange={(typed) => void attempt('The pack could not be renamed', () => renamePack(typed))}
        />
        <p className="help">Players see it on the title screen.</p>
      </Section>
      <Section title="Shots">
        <WithTuning>
          <TuningNumber path={['launch', 'speed']} label="Launch speed" />
          <p className="help">At a full draw, in every level. A metre is 100 units.</p>
        </WithTuning>
      </Section>
    </div>
  );
}
