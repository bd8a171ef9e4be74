import { ArrowRight, FastForward, LayoutGrid, Play } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { allowsOrders } from '../../../src-shared/model/orders.ts';
import { useSaved, useWords } from '../context.ts';
import { useFreshAttempt } from '../playtest/use-playtest.ts';
import type { Stop } from '../progress/course.ts';
import { recordOf } from '../progress/progress.ts';
import type { MatchSetting } from '../stage/match.ts';
import { Button } from '../ui/buttons.tsx';
import { Panel } from '../ui/Panel.tsx';
import { useKeys, useShortcuts } from '../ui/use-keys.ts';
import { Coach } from './Coach.tsx';
import { HelpPanel } from './HelpPanel.tsx';
import { Hud } from './Hud.tsx';
import { LostPanel, PausePanel, SkipButton, SolutionPanel, WonPanel } from './level-panels.tsx';
import { LookControls } from './LookControls.tsx';
import { OrderControls } from './OrderControls.tsx';
import { RuleMessages } from './RuleMessages.tsx';
import { useExits } from './use-exits.ts';
import { useMatch } from './use-match.ts';

/** Milliseconds between the outcome and its panel, in which the confetti can be seen. */
const CURTAIN_MS = 900;

function useLagging(flag: boolean, milliseconds: number): boolean {
  const [lagging, setLagging] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLagging(flag), milliseconds);
    return () => clearTimeout(timer);
  }, [flag, milliseconds]);
  return lagging;
}

export function LevelScreen({ stop, kind }: { stop: Stop; kind: MatchSetting['kind'] }): ReactElement {
  const { say } = useWords();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [menu, setMenu] = useState<'pause' | 'help' | null>(null);
  const [recordBefore] = useState(recordOf(useSaved().progress, stop.level.key));
  const { match, status, fault, noteAttempt } = useMatch(canvas, stop, kind, menu !== null);
  const exits = useExits(stop);
  useFreshAttempt(match, exits.restart);
  const decided = stop.isGame ? (status?.ending ?? null) : null;
  const ending = useLagging(decided !== null, CURTAIN_MS) ? decided : null;
  const covered = menu !== null || ending !== null || fault !== null;

  const focusStage = (): void => canvas.current!.focus({ preventScroll: true });
  useEffect(() => {
    if (!covered) focusStage();
  }, [covered]);
  const pause = (): void => {
    match.current?.cancel();
    setMenu('pause');
  };
  const resume = (): void => setMenu(null);
  const escape = (): void => {
    if (menu) resume();
    else if (covered) exits.levels();
    else if (status?.drawing) match.current?.cancel();
    else if (status?.orders.selected && !status.orders.onlyOrders) match.current?.orders.select(null);
    else pause();
  };
  useShortcuts({ r: exits.restart, Escape: menu !== 'help' && escape });
  useKeys((key, event) => {
    if (covered || !match.current) return false;
    if (match.current.aimByKey(key, event.shiftKey)) focusStage();
    else if ((key !== ' ' && key !== 'Enter') || event.composedPath()[0] instanceof HTMLButtonElement)
      return false;
    else if (match.current.session.run.blueprint.sling) match.current.act();
    else exits.onward();
    return true;
  });

  const panel = (): ReactElement | null => {
    if (fault !== null) {
      return (
        <Panel title={say('error.level')}>
          <p>{fault}</p>
          <Button icon={LayoutGrid} primary autoFocus onPress={exits.levels}>
            {say('menu.levels')}
          </Button>
        </Panel>
      );
    }
    if (menu === 'help') return <HelpPanel stop={stop} close={pause} />;
    if (menu)
      return (
        <PausePanel
          stop={stop}
          goals={status?.goals ?? []}
          exits={exits}
          onResume={resume}
          onSave={noteAttempt}
          onHelp={() => setMenu('help')}
        />
      );
    if (!ending) return null;
    if (kind === 'solution') return <SolutionPanel exits={exits} ending={ending} />;
    if (ending.stars === 0) return <LostPanel stop={stop} exits={exits} ending={ending} />;
    const bestBefore = recordBefore.stars > 0 ? recordBefore.best : null;
    return <WonPanel stop={stop} exits={exits} ending={ending} bestBefore={bestBefore} />;
  };

  return (
    <>
      <div
        className="stage"
        inert={covered}
        data-ready={Boolean(status?.loaded)}
        data-drawing={status?.drawing}
      >
        <canvas ref={canvas} role="application" aria-label={say('hud.stage')} tabIndex={0} />
        <Hud stop={stop} status={status} onPause={pause} onRestart={exits.restart} />
        {status && kind !== 'solution' && !covered && <Coach stop={stop} status={status} />}
        <div className="stage-foot">
          {status && <LookControls match={match} status={status} active={!covered} onUsed={focusStage} />}
          {status?.mayHurry && (
            <Button
              icon={FastForward}
              onPress={() => {
                match.current?.hurry();
                focusStage();
              }}
            >
              {say('hud.faster')}
            </Button>
          )}
          {kind === 'solution' && !covered && (
            <Button icon={Play} onPress={exits.restart}>
              {say('solution.your_turn')}
            </Button>
          )}
          {stop.isGame && kind !== 'solution' && !decided && <SkipButton exits={exits} />}
          {!stop.isGame && (
            <Button icon={ArrowRight} primary onPress={exits.onward}>
              {say('menu.continue')}
            </Button>
          )}
        </div>
        {status && kind !== 'solution' && allowsOrders(stop.level.scene) && (
          <OrderControls
            match={match}
            status={status}
            active={!covered}
            onUsed={focusStage}
            onRestart={exits.restart}
          />
        )}
      </div>
      <RuleMessages messages={status?.messages} />
      {panel()}
    </>
  );
}
