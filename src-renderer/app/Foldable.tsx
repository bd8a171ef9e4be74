import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { titleOf } from '../../src-shared/model/naming.ts';
import { togglePane, usePreferences, type PaneName } from '../editor/preferences.ts';
import { focusStage } from '../editor/stage/input.ts';

/** Lets a sidebar panel collapse to its title. The panel stays mounted, so it keeps its state. */
export function Foldable({ name, children }: { name: PaneName; children: ReactNode }): ReactElement {
  const open = usePreferences(({ panes }) => panes[name].open);
  return (
    <div className="foldable" data-region={name}>
      <button
        type="button"
        className="fold"
        aria-label={`${titleOf(name)} panel`}
        aria-expanded={open}
        onClick={({ detail: clicks }) => {
          if (clicks > 0) focusStage();
          togglePane(name);
        }}
      >
        {open ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
        {/* When the panel is open, this lies invisibly over its title, so that clicking the title collapses it. */}
        <span>{titleOf(name)}</span>
      </button>
      <div hidden={!open}>{children}</div>
    </div>
  );
}
