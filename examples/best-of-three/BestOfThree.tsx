import { useSelector } from '@xstate/react';
import { createGame, randomSecret } from 'mastermind-machine';
import type { BoardGame } from 'mastermind-machine/board';
import { useMemo } from 'react';
import type { ActorRefFrom } from 'xstate';
import { Mastermind } from '../react/Mastermind';
import type { seriesMachine } from './series';

export function BestOfThree({ series }: { series: ActorRefFrom<typeof seriesMachine> }) {
  const { won, lost } = useSelector(series, ({ context }) => context);
  const round = useSelector(series, ({ children }) => children.round);
  const isDecided = useSelector(series, (snapshot) => snapshot.matches({ round: 'decided' }));

  const game = useMemo<BoardGame>(
    () => ({
      ...createGame({ actor: round }),
      // A round is played once. What follows it is up to the parent.
      start({ rules = series.getSnapshot().context.rules }) {
        const secret = randomSecret(rules);
        const next = { type: 'next', secret } as const;
        series.send(series.getSnapshot().can(next) ? next : { type: 'start', secret, rules });
        return { ok: true, value: undefined };
      },
    }),
    [series, round],
  );

  return (
    <>
      <p className="score" aria-live="polite" aria-atomic="true">
        You <b>{won}</b> Codemaker <b>{lost}</b>
        {isDecided && <strong> {won > lost ? 'Series won!' : 'Series lost.'}</strong>}
      </p>
      <Mastermind game={game} restartLabel={isDecided ? 'New series' : 'Next round'} />
    </>
  );
}
