import { ArrowDownToLine, Redo2, Undo2 } from 'lucide-react';
import { Dialog, Tabs } from 'radix-ui';
import { useRef, useState, type ClipboardEvent, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { loadPhysics } from '../../../src-shared/sim/run.ts';
import { formatShortcut, shortcutOf } from '../../editor/commands/shortcuts.ts';
import { directionOf } from '../../editor/commands/undo-commands.ts';
import { nextStep, useHistory } from '../../editor/documents/history.ts';
import { pastedIn } from '../../editor/host/pasted.ts';
import { Button } from '../../ui/Button.tsx';
import { useDialogCommands } from '../../ui/dialogs.tsx';
import { isTyping } from '../../ui/keys.ts';
import { ArtworkPanel } from './ArtworkPanel.tsx';
import { CollisionPanel } from './CollisionPanel.tsx';
import { DetailsPanel } from './DetailsPanel.tsx';
import { collisionFault } from './draft.ts';
import { DropTestView } from './DropTestView.tsx';
import { showImage } from './image-actions.ts';
import { finishOutline, showTab } from './operations.ts';
import { closePropEditor, saveProp } from './saving.ts';
import { SpotsPanel } from './SpotsPanel.tsx';
import {
  activePiece,
  choose,
  hasUnsavedProp,
  PROP_STEPS,
  redo,
  stopDrawing,
  undo,
  usePropEditor,
  type PropEditorState,
  type Subject,
  type Tab,
} from './store.ts';
import { Viewport } from './Viewport.tsx';

const TABS: { tab: Tab; label: string; Panel: () => ReactElement }[] = [
  { tab: 'collision', label: 'Collision', Panel: CollisionPanel },
  { tab: 'artwork', label: 'Artwork', Panel: ArtworkPanel },
  { tab: 'spots', label: 'Use spots', Panel: SpotsPanel },
];

function hintFor(state: PropEditorState): string {
  if (state.drawing)
    return 'Click each corner. Enter or the first corner finishes; Undo takes one back; Escape cancels.';
  if (state.tab === 'spots') return 'Drag a spot, or pick one with [ and ] and move it with the arrows.';
  const piece = activePiece(state);
  if (!piece) return 'Click a layer to select it. Drag the background to pan; the wheel zooms.';
  return piece.shape.type === 'polygon'
    ? 'Drag a corner, or a small dot to add one. Delete removes it. [ and ] pick a corner, and the arrows move it.'
    : 'Drag the shape or its handles. [ and ] pick a handle, and the arrows move it.';
}

function whereSaved({ id, revision, carriedAs }: Subject): string {
  if (carriedAs !== undefined)
    return 'This level carries its own copy. Saving makes it a prop of the project.';
  if (id === null) return 'Saving adds it to the library.';
  return revision === null ? 'Built in. Saving makes a copy that takes its place in this project.' : id;
}

function Footnote({ dropping }: { dropping: boolean }): ReactElement {
  const complaint = usePropEditor((state) =>
    state.dragged ? collisionFault(state.dragged) : state.complaint,
  );
  const hint = usePropEditor(hintFor);
  return (
    <div className="prop-footnote">
      <p role="alert" className="complaint">
        {complaint}
      </p>
      <p id="prop-hint" className="help" hidden={complaint !== null}>
        {dropping ? 'Change the prop, and it falls again. Escape goes back to the drawing.' : hint}
      </p>
    </div>
  );
}

/** Pastes an image, unless the clipboard also has text and a field is being typed in. */
function pasteImage(event: ClipboardEvent): void {
  const { text, images } = pastedIn(event.clipboardData);
  if (images.length === 0 || (isTyping() && text !== '')) return;
  event.preventDefault();
  void showImage(images[0]);
}

export function PropEditor({ subject }: { subject: Subject }): ReactElement {
  const content = useRef<HTMLDivElement>(null);
  const [testing, setTesting] = useState(false);
  const [saving, setSaving] = useState(false);
  const tab = usePropEditor((state) => state.tab);
  const isDrawing = usePropEditor(({ drawing }) => drawing !== null);
  const canUndo = useHistory((history) => nextStep('undo', PROP_STEPS, history) !== undefined);
  const canRedo = useHistory((history) => nextStep('redo', PROP_STEPS, history) !== undefined);
  const unsaved = usePropEditor(hasUnsavedProp);
  const dropping = testing && !isDrawing;

  const focusDrawing = (): void =>
    (content.current?.querySelector<HTMLElement>('[data-autofocus]') ?? content.current)?.focus();
  const save = (): void => {
    if (saving) return;
    // Leaving a field commits it, so that Save includes what was typed.
    if (isTyping()) focusDrawing();
    setSaving(true);
    void saveProp().finally(() => {
      flushSync(() => setSaving(false));
      focusDrawing();
    });
  };
  useDialogCommands({
    save: !saving && save,
    undo: !saving && canUndo && undo,
    redo: !saving && canRedo && redo,
  });
  const toggleDropTest = async (): Promise<void> => {
    await loadPhysics();
    if (!finishOutline()) return;
    choose({});
    setTesting(!dropping);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = directionOf(event.nativeEvent);
    const action = direction ? { undo, redo }[direction] : shortcutOf(event.nativeEvent) === 'Mod+S' && save;
    if (!action) return;
    event.preventDefault();
    action();
  };
  /** Escape cancels the innermost operation in progress, and closes the editor only when there is none. */
  const onEscape = (event: Event): void => {
    event.preventDefault();
    const { dragged, handle } = usePropEditor.getState();
    if (dragged || saving) return;
    // Let the field revert its text first.
    if (isTyping()) setTimeout(focusDrawing);
    else if (dropping) setTesting(false);
    else if (isDrawing) stopDrawing();
    else if (handle !== null) choose({});
    else void closePropEditor();
  };

  return (
    <Dialog.Root open>
      <Dialog.Portal>
        <Dialog.Overlay className="dialog-overlay">
          <Dialog.Content
            ref={content}
            className="dialog prop-editor"
            aria-describedby={undefined}
            onOpenAutoFocus={(event) => {
              event.preventDefault();
              focusDrawing();
            }}
            onEscapeKeyDown={onEscape}
            onKeyDown={onKeyDown}
            onPaste={saving ? undefined : pasteImage}
            onDrop={({ dataTransfer }) => void showImage(dataTransfer.files[0])}
          >
            <header>
              <Dialog.Title>Prop Editor</Dialog.Title>
              {unsaved && <span className="unsaved-dot" role="img" aria-label="Unsaved" />}
              <span className="help truncated spacer" title={whereSaved(subject)}>
                {whereSaved(subject)}
              </span>
              <Button
                look="quiet"
                icon={Undo2}
                tip="Undo"
                shortcut={formatShortcut('Mod+Z')}
                aria-disabled={!canUndo}
                onClick={undo}
              />
              <Button
                look="quiet"
                icon={Redo2}
                tip="Redo"
                shortcut={formatShortcut('Mod+Shift+Z')}
                aria-disabled={!canRedo}
                onClick={redo}
              />
              <Button icon={ArrowDownToLine} aria-pressed={dropping} onClick={() => void toggleDropTest()}>
                Drop test
              </Button>
            </header>
            <div className="prop-body" inert={saving}>
              {dropping ? <DropTestView /> : <Viewport />}
              <div className="prop-panels">
                <Tabs.Root
                  className="prop-parts"
                  value={tab}
                  onValueChange={(chosen) => showTab(chosen as Tab)}
                >
                  <Tabs.List aria-label="Part of the prop">
                    {TABS.map(({ tab: value, label }) => (
                      <Tabs.Trigger key={value} value={value}>
                        {label}
                      </Tabs.Trigger>
                    ))}
                  </Tabs.List>
                  {TABS.map(({ tab: value, Panel }) => (
                    <Tabs.Content key={value} value={value} tabIndex={-1}>
                      <Panel />
                    </Tabs.Content>
                  ))}
                </Tabs.Root>
                <DetailsPanel />
              </div>
            </div>
            <footer>
              <Footnote dropping={dropping} />
              <Button onClick={() => void closePropEditor()}>Cancel</Button>
              <Button look="primary" onClick={save}>
                Save
              </Button>
            </footer>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
