import { FolderOpen, Plus } from 'lucide-react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { isGame, type Places, type Showcase } from '../../../src-shared/api/projects.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { attempt } from '../../editor/attempt.tsx';
import { api } from '../../editor/host/api.ts';
import { Button } from '../../ui/Button.tsx';
import logo from '../../ui/logo.svg';
import { RecentProjects } from './ProjectDialogs.tsx';
import { browseForProject, newProject, openBundled, openProjectAt } from './projects.tsx';
import { ShowcaseCard } from './ShowcaseCard.tsx';

interface Offer {
  recent: Places['recent'];
  showcases: Showcase[];
}

async function fetchOffer(): Promise<Offer> {
  const [{ recent }, showcases] = await Promise.all([api.places(), api.showcases()]);
  // Leave the user's copies of bundled projects out of the recent list, since their cards open them.
  return { recent: recent.filter(({ root }) => !showcases.some((shown) => shown.root === root)), showcases };
}

interface Props {
  title: ReactNode;
  /** Why no project is open. */
  failure?: string;
  /** Called before whatever was chosen begins. */
  onChoose?: () => void;
}

/** Every way into a project. */
export function WelcomeScreen({ title, failure, onChoose }: Props): ReactElement {
  const [offer, setOffer] = useState<Offer | null>(null);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => void fetchOffer().then(setOffer, (reason: unknown) => setError(messageOf(reason))), []);

  const choose = (action: () => Promise<unknown>): void => {
    onChoose?.();
    void attempt('That did not work', action);
  };
  const cardOf = (showcase: Showcase): ReactElement => (
    <ShowcaseCard showcase={showcase} open={() => choose(() => openBundled(showcase.id))} />
  );
  const games = offer?.showcases.filter(({ id }) => isGame(id)) ?? [];
  const samples = offer?.showcases.filter(({ id }) => !isGame(id));
  const complaint = failure ?? error;

  return (
    <div className="welcome">
      <div className="welcome-side">
        <header>
          <img src={logo} alt="" />
          {title}
          <p className="muted">Build a level, settle it, and prove that it can be won.</p>
        </header>
        <Button look="primary" icon={Plus} onClick={() => choose(newProject)}>
          New project
        </Button>
        <Button icon={FolderOpen} onClick={() => choose(browseForProject)}>
          Open a project
        </Button>
        <h3>Recent</h3>
        {offer && (
          <RecentProjects
            recent={offer.recent}
            whenEmpty="The projects that you make or open will be here."
            open={(root) => choose(() => openProjectAt(root))}
          />
        )}
      </div>
      <div className="welcome-shelf" aria-busy={offer === null && error === null}>
        {complaint !== null && (
          <p className="verbatim bad" role="alert">
            {complaint}
          </p>
        )}
        {games.length > 0 && (
          <>
            <h3>Whole games to play and take apart</h3>
            <ul aria-label="Games" className="welcome-games">
              {games.map((game) => (
                <li key={game.id} style={{ flex: game.episodes.length }}>
                  {cardOf(game)}
                </li>
              ))}
            </ul>
          </>
        )}
        {samples && (
          <>
            <h3>Samples</h3>
            <ul aria-label="Samples">
              {samples.map((sample) => (
                <li key={sample.id}>{cardOf(sample)}</li>
              ))}
            </ul>
            <p className="help">Each opens as a copy of your own, so change whatever you like.</p>
          </>
        )}
      </div>
    </div>
  );
}
