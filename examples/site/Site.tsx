// A whole small site: the React board on a session, with a daily puzzle, links, the coach and statistics.
import { createGame } from 'mastermind-machine';
import { createBoard } from 'mastermind-machine/board';
import { browserStorage, createSession, type Session } from 'mastermind-machine/session';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { BoardView } from '../react/Mastermind';
import { Coach } from './Coach';
import { Statistics } from './Statistics';

// The server cannot know the player's games, so the page begins with a picture of an empty board.
const emptyGame = createGame();
emptyGame.start();
const emptyBoard = createBoard(emptyGame);

const storage = browserStorage('puzzle-site');

export function Site() {
  const session = useSession();
  return (
    <main>
      <header>
        <h1>Crack the code</h1>
        <button type="button" disabled={!session} onClick={() => session?.open({ daily: true })}>
          Today's puzzle
        </button>
      </header>
      {session ? (
        <Puzzle session={session} />
      ) : (
        <div inert>
          <BoardView board={emptyBoard} />
        </div>
      )}
    </main>
  );
}

function Puzzle({ session }: { session: Session }) {
  const state = useSyncExternalStore(session.subscribe, session.getState, session.getState);
  return (
    <div className="puzzle" aria-busy={state.isStoring}>
      <BoardView board={session.board} />
      <p className="notice" aria-live="polite">
        {state.warning?.text ?? state.notice?.text}
      </p>
      <Coach session={session} state={state} />
      <Statistics session={session} state={state} storage={storage} />
    </div>
  );
}

/** The session, once its game is on the board. Effects do not run on a server, so only a browser has one. */
function useSession(): Session | undefined {
  const [readySession, setReadySession] = useState<Session>();

  useEffect(() => {
    const session = createSession({ storage });
    const unmounted = new AbortController();

    /** Opens a link such as #daily or #game=ID, and removes it from the address, so that a reload does not repeat it. */
    async function followLink() {
      if (!/^#(daily|game=)/.test(location.hash)) return;
      await session.open({ link: location.hash });
      history.replaceState(null, '', location.pathname + location.search);
    }

    session.ready.then(async () => {
      // StrictMode stops the first session at once, and runs this effect again.
      if (unmounted.signal.aborted) return;
      addEventListener('hashchange', followLink, { signal: unmounted.signal });
      await followLink();
      setReadySession(session);
    });
    return () => {
      unmounted.abort();
      session.stop();
    };
  }, []);

  return readySession;
}
