// A store that keeps hosted games and contests in PostgreSQL or SQLite.
//
// Each function is a single statement, because Cloudflare's D1 has no transactions across calls and a pool may run
// each call on another connection. A conditional write learns from RETURNING whether it has won.

import { valueOrThrow } from '../../core/errors.js';
import { invalidOption } from '../../core/options.js';
import { deadlineOfRecord, lastPlayed } from '../../record/record.js';
import { openDatabase, type Sql, type SqlQuery } from './sql-database.js';
import {
  type ContestEntry,
  type ContestStore,
  type HostStore,
  type StoredGame,
  withUnreported,
} from './store.js';
import { parseStoredJson } from './stored-json.js';

interface OpenGameRow {
  readonly id: string;
  readonly client: string;
  readonly move_count: number;
  readonly expires_at: number;
  readonly ended_at: number;
}

/** A store in a database, which any number of processes may share. It creates its tables when it is first used. */
export function sqlStore(query: SqlQuery): Required<HostStore> {
  if (typeof query !== 'function') valueOrThrow(invalidOption('The query', 'a function', query));
  const sql = openDatabase(query);

  return {
    async read(id) {
      const [row] = await sql<{ stage: string; game: string }>`
        SELECT stage, game FROM mastermind_games WHERE id = ${id}`;
      if (!row) return undefined;
      const game = parseStoredJson<StoredGame>(row.game, `Game ${id}`);
      return game && withUnreported(game, row.stage === 'unreported');
    },

    async write(id, game) {
      const { record, expiresAt } = game;
      const moveCount = record.moves.length;
      const stage = stageOf(game);
      // As JSON, any text fits in a column, even the NUL that PostgreSQL refuses.
      const client = JSON.stringify(game.client ?? null);
      const json = JSON.stringify(game);
      // Until a game has ended, this column has its deadline, or 0 if it has none.
      const endedAt = record.endedAt ? lastPlayed(record) : (deadlineOfRecord(record) ?? 0);
      if (moveCount === 0) {
        const inserted = await sql`
          INSERT INTO mastermind_games (id, stage, move_count, client, expires_at, ended_at, game)
          VALUES (${id}, ${stage}, 0, ${client}, ${expiresAt}, ${endedAt}, ${json})
          ON CONFLICT DO NOTHING RETURNING id`;
        return inserted.length > 0;
      }
      const updated = await sql`
        UPDATE mastermind_games
        SET stage = ${stage}, move_count = ${moveCount}, client = ${client}, expires_at = ${expiresAt},
          ended_at = ${endedAt}, game = ${json}
        WHERE id = ${id} AND move_count = ${moveCount - 1} RETURNING id`;
      return updated.length > 0;
    },

    async countPlaying() {
      const [row] = await sql<{ total: unknown }>`
        SELECT COUNT(*) AS total FROM mastermind_games WHERE stage = 'playing'`;
      return Number(row?.total);
    },

    async removeExpired(now) {
      await sql`DELETE FROM mastermind_games WHERE expires_at < ${now} RETURNING id`;
    },

    async listPlaying() {
      const rows = await sql<OpenGameRow>`
        SELECT id, client, move_count, expires_at, ended_at FROM mastermind_games WHERE stage = 'playing'`;
      return rows.map((row) => ({
        id: row.id,
        client: JSON.parse(row.client) ?? undefined,
        moveCount: Number(row.move_count),
        expiresAt: Number(row.expires_at),
        ...(Number(row.ended_at) > 0 && { deadline: Number(row.ended_at) }),
      }));
    },

    async trimFinished(count) {
      // SQLite takes an OFFSET only after a LIMIT. The next call removes any games beyond this one.
      await sql`
        DELETE FROM mastermind_games WHERE id IN (
          SELECT id FROM mastermind_games WHERE stage = 'finished' ORDER BY ended_at DESC LIMIT 10000 OFFSET ${count}
        ) RETURNING id`;
    },

    async listUnreported() {
      const rows = await sql<{ id: string }>`SELECT id FROM mastermind_games WHERE stage = 'unreported'`;
      return rows.map(({ id }) => id);
    },

    async markReported(id) {
      await sql`UPDATE mastermind_games SET stage = 'finished' WHERE id = ${id} AND stage = 'unreported' RETURNING id`;
    },

    contests: contestsInDatabase(sql),
  };
}

function stageOf({ record, isUnreported }: StoredGame): string {
  if (!record.endedAt) return 'playing';
  return isUnreported ? 'unreported' : 'finished';
}

interface EntryRow {
  readonly entry_key: string;
  readonly version: number;
  readonly summary: string;
  readonly details: string;
}

function contestsInDatabase(sql: Sql): ContestStore {
  return {
    async read(contestId, keys) {
      const rows = await sql<EntryRow>`
        SELECT entry_key, version, summary, details FROM mastermind_contests
        WHERE contest_id = ${contestId} AND entry_key IN (${keys})`;
      return keys.map((key) => {
        const row = rows.find(({ entry_key }) => entry_key === key);
        return row && toEntry(contestId, row);
      });
    },

    async write(contestId, key, entry) {
      const summary = JSON.stringify(entry.summary);
      const details = JSON.stringify(entry.details);
      if (entry.version === 0) {
        const inserted = await sql`
          INSERT INTO mastermind_contests (contest_id, entry_key, version, summary, details)
          VALUES (${contestId}, ${key}, 0, ${summary}, ${details})
          ON CONFLICT DO NOTHING RETURNING version`;
        return inserted.length > 0;
      }
      const updated = await sql`
        UPDATE mastermind_contests SET version = ${entry.version}, summary = ${summary}, details = ${details}
        WHERE contest_id = ${contestId} AND entry_key = ${key} AND version = ${entry.version - 1} RETURNING version`;
      return updated.length > 0;
    },

    async readSummaries(contestId) {
      const rows = await sql<Pick<EntryRow, 'entry_key' | 'summary'>>`
        SELECT entry_key, summary FROM mastermind_contests WHERE contest_id = ${contestId}`;
      const summaries = new Map<string, unknown>();
      for (const row of rows) {
        const summary = parseStoredJson(row.summary, `Entry ${row.entry_key} of contest ${contestId}`);
        if (summary) summaries.set(row.entry_key, summary);
      }
      return summaries;
    },
  };
}

function toEntry(contestId: string, row: EntryRow): ContestEntry | undefined {
  const place = `Entry ${row.entry_key} of contest ${contestId}`;
  const summary = parseStoredJson(row.summary, place);
  const details = parseStoredJson(row.details, place);
  return summary && details ? { version: Number(row.version), summary, details } : undefined;
}
