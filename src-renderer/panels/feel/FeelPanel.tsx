import { Redo2, Save, Undo2 } from 'lucide-react';
import { useEffect, useRef, type ComponentType, type KeyboardEvent, type ReactElement } from 'react';
import type { FeelBook } from '../../../src-shared/feel/book.ts';
import { saveFeel } from '../../actions/feel-files.ts';
import { COMMANDS } from '../../commands/registry.ts';
import { shortcutOf } from '../../commands/shortcuts.ts';
import {
  currentBook,
  redoFeel,
  undoFeel,
  unsavedFeelFiles,
  useFeel,
  type FeelPage,
} from '../../state/feel.ts';
import { MOST_INTENSITY, usePreferences } from '../../state/preferences.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, choicesOf } from '../../ui/ChoiceGroup.tsx';
import { NowPlaying } from './NowPlaying.tsx';
import { RecipePage } from './RecipePage.tsx';
import { EventsPage, SettingsPage } from './SettingsPages.tsx';

const PAGES: Record<FeelPage, ComponentType<{ book: FeelBook }>> = {
  recipes: RecipePage,
  events: EventsPage,
  settings: SettingsPage,
};

const PAGE_CHOICES = choicesOf(Object.keys(PAGES) as FeelPage[]);

function Intensity(): ReactElement {
  const intensity = usePreferences(({ feelIntensity }) => feelIntensity);
  const text = intensity === 0 ? 'Off' : `${Math.round(intensity * 100)}%`;
  return (
    <label className="feel-intensity">
      <span>Intensity</span>
      <input
        type="range"
        aria-label="Intensity"
        aria-valuetext={text}
        min={0}
        max={MOST_INTENSITY}
        step={0.05}
        value={intensity}
        onChange={(event) => usePreferences.setState({ feelIntensity: event.target.valueAsNumber })}
      />
      <span aria-hidden>{text}</span>
    </label>
  );
}

export function UnsavedFeelDot(): ReactElement | false {
  const unsaved = useFeel((state) => unsavedFeelFiles(state).length > 0);
  return unsaved && <span className="unsaved-dot" aria-hidden />;
}

/** The keys that undo in the level undo in the panel, while the focus is in it. */
function onKeyDown(event: KeyboardEvent): void {
  const shortcut = shortcutOf(event.nativeEvent);
  const direction = (['undo', 'redo'] as const).find((id) => COMMANDS[id].keys?.includes(shortcut));
  if (!direction) return;
  event.preventDefault();
  // Leaving a field commits it, so that what was being typed is what is undone.
  if (event.target instanceof HTMLInputElement) (event.currentTarget as HTMLElement).focus();
  (direction === 'undo' ? undoFeel : redoFeel)();
}

export function FeelPanel(): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  // An edit may remove or disable the control that has the focus, which would leave the next undo to the level.
  useEffect(
    () => useFeel.subscribe(() => (hadFocus.current = panel.current?.matches(':focus-within') ?? false)),
    [],
  );
  useEffect(() => {
    if (hadFocus.current && document.activeElement?.matches('body, :disabled')) panel.current?.focus();
  });
  const state = useFeel();
  const { work, page } = state;
  const book = currentBook(state);
  if (!work || !book) return <p className="empty">Reading the recipes…</p>;
  const Page = PAGES[page];
  return (
    <div ref={panel} className="feel" tabIndex={-1} onKeyDown={onKeyDown}>
      <div className="feel-bar">
        <ChoiceGroup
          label="Feel page"
          choices={PAGE_CHOICES}
          value={page}
          onChange={(chosen) => useFeel.setState({ page: chosen })}
        />
        <Intensity />
        <div className="feel-actions">
          <Button
            look="quiet"
            icon={Undo2}
            tip="Undo in Feel"
            disabled={work.past.length === 0}
            onClick={undoFeel}
          />
          <Button
            look="quiet"
            icon={Redo2}
            tip="Redo in Feel"
            disabled={work.future.length === 0}
            onClick={redoFeel}
          />
          <Button icon={Save} disabled={unsavedFeelFiles(state).length === 0} onClick={() => void saveFeel()}>
            Save feel
          </Button>
        </div>
      </div>
      <Page book={book} />
      <NowPlaying />
    </div>
  );
}
