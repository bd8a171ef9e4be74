import type { MouseEvent, ReactElement } from 'react';
import { isEditing } from '../editor/commands/command.ts';
import { CommandButton } from '../editor/commands/CommandButton.tsx';
import { EnabledItems } from '../editor/commands/CommandMenu.tsx';
import { currentSelection, useWorkspace } from '../editor/documents/workspace.ts';
import { useSettingsView } from '../editor/game-settings.ts';
import { usePlay } from '../editor/play-state.ts';
import { selectAt } from '../editor/selection/selecting.ts';
import { focusStage, pointerOverStage } from '../editor/stage/input.ts';
import { StageCanvas } from '../editor/stage/StageCanvas.tsx';
import { useEditor } from '../editor/tools/tool-state.ts';
import { ArtworkDrop } from '../features/artwork/index.ts';
import { EMPTY_STAGE_MENU, RUN_MENU, SELECTION_MENU, TOOLS } from '../features/menus/index.ts';
import { ScorePanel } from '../features/play/index.ts';
import { PlayMessages } from '../features/rules/index.ts';
import { JointToolButtons } from '../objects/joint/index.ts';
import { ContextMenu } from '../ui/Menu.tsx';
import { Notices } from '../ui/Notices.tsx';

function StageMenuItems(): ReactElement {
  const editing = usePlay((play) => play.mode === 'edit');
  const hasSelection = useWorkspace((workspace) => currentSelection(workspace).length > 0);
  return <EnabledItems groups={!editing ? RUN_MENU : hasSelection ? SELECTION_MENU : EMPTY_STAGE_MENU} />;
}

function selectForMenu(event: MouseEvent): void {
  if (useEditor.getState().gesturing) return event.preventDefault();
  focusStage();
  // A menu opened from the keyboard has no mouse button, and applies to the current selection.
  const pointer = event.button < 0 ? null : pointerOverStage(event.nativeEvent);
  if (pointer && isEditing()) selectAt(pointer.world);
}

export function StageArea(): ReactElement {
  const hasLevel = useWorkspace((workspace) => workspace.currentFile !== null);
  const editing = usePlay((play) => play.mode === 'edit');
  const isCovered = useSettingsView((view) => view.isOpen);
  return (
    <main className="stage-area" data-region="stage">
      <ContextMenu label="Stage" items={<StageMenuItems />} onOpen={selectForMenu}>
        <div>
          <ArtworkDrop>
            <StageCanvas />
          </ArtworkDrop>
        </div>
      </ContextMenu>
      {!hasLevel && (
        <div className="stage-empty">
          <p>No level is open. Choose one in the list, or make a new one.</p>
          <CommandButton id="newLevel" look="primary">
            Make a level
          </CommandButton>
          <CommandButton id="generateLevel">Generate one</CommandButton>
        </div>
      )}
      {hasLevel && editing && (
        <div className="tool-strip" role="group" aria-label="Tools">
          {TOOLS.map((id) => (
            <CommandButton key={id} id={id} />
          ))}
          <JointToolButtons />
        </div>
      )}
      <ScorePanel />
      <PlayMessages />
      {/* Game settings covers the stage, and shows the notices itself. */}
      {!isCovered && <Notices />}
    </main>
  );
}
