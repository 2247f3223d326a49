import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createBoard } from '../../src/board/index.js';
import { answer } from '../../src/coach/questions.js';
import { planMatch } from '../../src/match/match.js';
import { openMatch } from '../../src/match/open-match.js';
import { ENGLISH, gated, rowOf, type } from '../support/session.js';

afterEach(() => vi.useRealTimers());

function matchWithSlowSaves() {
  const saved = [];
  const save = gated(async (record) => saved.push(record.played[0].moves));
  const session = openMatch(
    { match: planMatch({ players: [{}, {}] }).value, pace: 0, wording: ENGLISH, storage: { save } },
    answer,
  );
  onTestFinished(session.stop);
  session.send({ type: 'setCode', secret: 'RGBR' });
  session.send({ type: 'continue' });
  return {
    ...session,
    saved,
    saves: save.calls,
    whenIdle: () => session.until(({ isStoring }) => !isStoring),
  };
}

test('moves that are made during a slow write are saved together after it', async () => {
  const { send, saves, saved, whenIdle } = matchWithSlowSaves();
  for (const guess of ['RRRR', 'BBBB']) send({ type: 'guess', guess });
  await saves[0].pass();
  await expect.poll(() => saves.length).toBe(2);
  await saves[1].pass();
  await whenIdle();
  expect(saved).toEqual([[], ['RRRR', 'BBBB']]);
});

test('feedback and points show only once the move is saved, and keys typed meanwhile are kept', async () => {
  const { game, saves, getState, whenIdle } = matchWithSlowSaves();
  const board = createBoard(game);
  const shownTurns = () => [board.getState().view.turns.length, getState().match.view.turns.length];
  type(board, 'yyyy\nrg');
  // This write began before the guess.
  await saves[0].pass();
  await expect.poll(() => saves.length).toBe(2);
  expect(shownTurns()).toEqual([0, 0]);
  await saves[1].pass();
  await expect.poll(() => rowOf(board)).toBe('RG__');
  expect(shownTurns()).toEqual([1, 1]);

  type(board, 'br\n');
  await expect.poll(() => saves.length).toBe(3);
  expect(getState().match).toMatchObject({ phase: 'breaking', totals: [0, 0] });
  // If saving fails, the match goes on with a warning.
  saves[2].fail();
  expect(await whenIdle()).toMatchObject({
    match: { phase: 'scored', totals: [2, 0] },
    warning: expect.any(String),
  });
});

test('a write that never answers gets a warning, and is tried again', async () => {
  vi.useFakeTimers();
  const { send, saves, saved, getState, whenIdle } = matchWithSlowSaves();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(getState().warning).toContain('does not answer');
  send({ type: 'retrySaving' });
  await saves[1].pass();
  expect([(await whenIdle()).warning, saved]).toEqual([undefined, [[]]]);
});
