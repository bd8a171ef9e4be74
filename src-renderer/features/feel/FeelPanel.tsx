import { Save } from 'lucide-react';
import { useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import type { FeelBook } from '../../../src-shared/feel/book.ts';
import { MOST_INTENSITY, usePreferences } from '../../editor/preferences.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, choicesOf } from '../../ui/ChoiceGroup.tsx';
import { saveFeel } from './feel-files.ts';
import { currentBook, unsavedFeelFiles, useFeel, type FeelPage } from './feel-state.ts';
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

export function FeelPanel(): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  // An edit may remove or disable the focused control. Keep the focus in the panel, or keys would go to the stage.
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
    <div ref={panel} className="feel" tabIndex={-1}>
      <div className="feel-bar">
        <ChoiceGroup
          label="Feel page"
          choices={PAGE_CHOICES}
          value={page}
          onChange={(chosen) => useFeel.setState({ page: chosen })}
        />
        <Intensity />
        <div className="feel-actions">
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
