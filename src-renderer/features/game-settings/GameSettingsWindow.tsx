import { Redo2, Undo2 } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import { nameSome } from '../../../src-shared/model/naming.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { currentProject, levelName, useWorkspace } from '../../editor/documents/workspace.ts';
import { showSettingsPage, useSettingsView } from '../../editor/game-settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, showDialog } from '../../ui/dialogs.tsx';
import { hasTypedText } from '../../ui/keys.ts';
import { Notices } from '../../ui/Notices.tsx';
import { useTypedFields } from '../../ui/typed-text.ts';
import { filesWithProofs } from './current-proofs.ts';
import { PAGES } from './pages.ts';
import { useWindowUndo } from './use-window-undo.ts';

/** A field commits when it is left, which it would not be if its page were taken away first. */
function commitTypedText(): void {
  if (hasTypedText() && document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Names the proofs that were current when the window opened, and are stale now. */
function StaleProofs(): ReactElement {
  const { project } = useWorkspace();
  const [wereCurrent] = useState(() => new Set(filesWithProofs(currentProject(), 'current')));
  const stale =
    project && !project.tuningError
      ? filesWithProofs(project, 'stale').filter((file) => wereCurrent.has(file))
      : [];
  const names = nameSome(stale.map((file) => levelName(file)));
  return (
    <p className={`help spacer ${stale.length > 0 ? 'warning' : ''}`} role="status" aria-label="Proofs">
      {stale.length === 0
        ? 'Each change is saved at once.'
        : `Your changes made ${plural(stale.length, 'proof')} stale: ${names}. Test Winnable or Export finds new ones.`}
    </p>
  );
}

function GameSettingsWindow({ close }: { close: () => void }): ReactElement {
  const wanted = useSettingsView((view) => view.page);
  const shown = PAGES.find(({ id }) => id === wanted) ?? PAGES[0]!;
  const hasProject = useWorkspace(({ project }) => project !== null);
  const { undo, redo } = useWindowUndo();
  return (
    <Dialog
      title="Game settings"
      wide
      // Escape in a field only takes back what was typed.
      onDismiss={() => useTypedFields.getState() === 0 && close()}
      buttons={
        <>
          <Button look="quiet" icon={Undo2} tip="Undo" disabled={!undo} onClick={undo || undefined} />
          <Button look="quiet" icon={Redo2} tip="Redo" disabled={!redo} onClick={redo || undefined} />
          <StaleProofs />
          <Button onClick={close}>Close</Button>
        </>
      }
    >
      <Tabs.Root
        className="game-settings"
        orientation="vertical"
        value={shown.id}
        onValueChange={(page) => {
          commitTypedText();
          showSettingsPage(page);
        }}
      >
        <Tabs.List aria-label="Pages">
          {PAGES.map(({ id, title, icon: Icon }) => (
            <Tabs.Trigger key={id} value={id} data-autofocus={id === shown.id || undefined}>
              <Icon aria-hidden />
              {title}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {PAGES.map(({ id, Page }) => (
          <Tabs.Content key={id} value={id} className="settings-page">
            {hasProject && <Page />}
          </Tabs.Content>
        ))}
        <Notices />
      </Tabs.Root>
    </Dialog>
  );
}

export async function showGameSettings(): Promise<void> {
  if (useSettingsView.getState().isOpen) return;
  useSettingsView.setState({ isOpen: true });
  await showDialog((close) => <GameSettingsWindow close={() => close(null)} />);
  useSettingsView.setState({ isOpen: false });
}
