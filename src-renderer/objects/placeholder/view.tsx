import { CircleHelp } from 'lucide-react';
import type { Placeholder } from '../../../src-shared/model/scene.ts';
import { Section } from '../../ui/Section.tsx';
import type { ObjectView } from '../view.ts';

export const PLACEHOLDER_VIEW: ObjectView<Placeholder> = {
  icon: CircleHelp,
  Inspector: ({ alone }) =>
    alone && (
      <Section title="Placeholder">
        <p className="help">
          This version of Topple does not know this type. It takes no part in a run, and is saved back whole.
        </p>
      </Section>
    ),
};
