import { ChevronRight, Menu as MenuIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommandButton } from '../editor/commands/CommandButton.tsx';
import { CommandItems } from '../editor/commands/CommandMenu.tsx';
import { currentDocument, useWorkspace } from '../editor/documents/workspace.ts';
import { usePlay } from '../editor/play-state.ts';
import { MENUS } from '../features/menus/index.ts';
import { UnsavedDot } from '../features/saving/index.ts';
import logo from '../ui/logo.svg';
import { Menu } from '../ui/Menu.tsx';

function MainMenu(): ReactElement {
  const trigger = (
    <button type="button" className="button quiet icon-only" aria-label="Menu">
      <MenuIcon aria-hidden />
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <CommandItems groups={[MENUS]} />
    </Menu>
  );
}

function Breadcrumb(): ReactElement {
  const pack = useWorkspace((workspace) => workspace.project?.name);
  const level = useWorkspace((workspace) => currentDocument(workspace)?.scene.name);
  return (
    <h1 className="breadcrumb">
      <span className="truncated muted pack-name" title={pack}>
        {pack}
      </span>
      {level !== undefined && <ChevronRight className="muted" aria-hidden />}
      <span className="truncated" title={level}>
        {level}
      </span>
      <UnsavedDot />
    </h1>
  );
}

export function TopBar(): ReactElement {
  const editing = usePlay((play) => play.mode === 'edit');
  return (
    <header className="top-bar" data-region="top">
      <div className="bar-group">
        <CommandButton
          id="welcome"
          look="quiet"
          icon={undefined}
          className="logo icon-only"
          tip="Welcome screen"
        >
          <img src={logo} alt="Welcome screen" />
        </CommandButton>
        <MainMenu />
        <Breadcrumb />
        <span className="spacer" />
        <CommandButton id="palette" />
        <CommandButton id="save" />
        <CommandButton id="undo" />
        <CommandButton id="redo" />
      </div>
      <div className="bar-group transport">
        <CommandButton id={editing ? 'play' : 'stop'} look="primary" className="play-button">
          {editing ? 'PLAY' : 'STOP'}
        </CommandButton>
        <CommandButton id="pause" />
        <CommandButton id="step" />
        <CommandButton id="replay" />
      </div>
      <div className="bar-group gates">
        <CommandButton id="settle" tip="Let everything fall and come to rest">
          Settle
        </CommandButton>
        <CommandButton id="testWinnable" tip="Let the bot prove that the level can be won">
          Test Winnable
        </CommandButton>
        <CommandButton id="balance" tip="Find small changes that make the level easier or harder">
          Balance
        </CommandButton>
        <CommandButton id="playPack" tip="Try the pack as a game">
          Play pack
        </CommandButton>
        <CommandButton id="export" tip="Check every level and write the pack">
          Export
        </CommandButton>
      </div>
    </header>
  );
}
