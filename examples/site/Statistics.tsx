// The player's totals, which are read from the saved games.
import type { GameStorage, Session, SessionState } from 'mastermind-machine/session';
import { useEffect, useState } from 'react';

const FIGURES = [
  ['played', 'Played'],
  ['won', 'Won'],
  ['currentStreak', 'Streak'],
  ['bestStreak', 'Best streak'],
] as const;

type Answer = Awaited<ReturnType<Session['statistics']>>;

interface StatisticsProps {
  session: Session;
  state: SessionState;
  storage: GameStorage;
}

export function Statistics({ session, state: { view }, storage }: StatisticsProps) {
  const [latest, setLatest] = useState<{ status: string; answer: Answer }>();
  const { status } = view;

  // The totals change when a game ends here, which a view shows once it is saved, and when another tab saves one.
  useEffect(() => {
    let latestRead = 0;
    async function read() {
      const thisRead = ++latestRead;
      const answer = await session.statistics();
      if (thisRead === latestRead) setLatest({ status, answer });
    }

    read();
    const stopWatching = storage.watch?.(read);
    return () => {
      stopWatching?.();
      // This discards the answer to a read that is still running.
      latestRead++;
    };
  }, [session, status, storage]);

  const answer = latest?.answer;
  if (answer?.ok === false) return <p className="notice">{answer.error.message}</p>;
  return (
    <dl className="statistics" aria-busy={latest?.status !== status}>
      {FIGURES.map(([name, label]) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd>{answer?.value[name]}</dd>
        </div>
      ))}
    </dl>
  );
}
