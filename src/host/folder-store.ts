// Hosted games as files. `playing/ID/N.json` is a game's record after N moves, and its folder moves to `finished`.
// A file is linked into place, which succeeds for only one writer. Earlier ones stay, or a late writer could link again.
import { valueOrThrow } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { GAME_ID, type HostStore, type StoredGame } from './store.js';

/** A folder with no record is that of a game whose first write was cut short, once it is this old. */
const ABANDONED_MS = 60_000;

/** For Node. Processes may share the folder, which is made when it is first needed. */
export function folderStore(folder: string): HostStore {
  if (typeof folder !== 'string' || folder === '')
    valueOrThrow(invalidOption('The folder', 'a path', folder));
  // Not imported, so that this entry point loads in a browser and in a worker runtime too.
  const fs = process.getBuiltinModule('node:fs/promises');
  const { join, resolve } = process.getBuiltinModule('node:path');
  const [playing, finished] = [resolve(folder, 'playing'), resolve(folder, 'finished')];
  const list = async (path: string): Promise<string[]> => (await unless('ENOENT', fs.readdir(path))) ?? [];

  /** Null if it is damaged. */
  async function readLatest(game: string): Promise<StoredGame | null | undefined> {
    const moves = (await list(game)).flatMap((name) => /^\d+(?=\.json$)/.exec(name)?.map(Number) ?? []);
    if (moves.length === 0) return undefined;
    const file = join(game, `${Math.max(...moves)}.json`);
    const text = await unless('ENOENT', fs.readFile(file, 'utf8'));
    if (text === undefined) return undefined;
    try {
      const { expiresAt, ...record } = JSON.parse(text);
      return { record, expiresAt };
    } catch {
      // The cause would quote the secret.
      console.error(`${file} is damaged.`);
      return null;
    }
  }

  async function read(id: string): Promise<StoredGame | undefined> {
    if (!GAME_ID.test(id)) return undefined;
    // In this order, since the game may move in between.
    return (await readLatest(join(playing, id))) ?? (await readLatest(join(finished, id))) ?? undefined;
  }

  async function link(game: string, { record, expiresAt }: StoredGame): Promise<true | undefined> {
    const { length } = record.moves;
    if (length > 0) await fs.access(join(game, `${length - 1}.json`));
    const draft = join(game, `${crypto.randomUUID()}.tmp`);
    try {
      await fs.writeFile(draft, `${JSON.stringify({ ...record, expiresAt })}\n`, { flush: true });
      return await unless(
        'EEXIST',
        fs.link(draft, join(game, `${length}.json`)).then(() => true as const),
      );
    } finally {
      await unless('ENOENT', fs.unlink(draft));
    }
  }

  /** The move is stored whatever comes of this. A game that stays behind is put away by the next sweep. */
  async function putAway(id: string): Promise<void> {
    try {
      await fs.mkdir(finished, { recursive: true, mode: 0o700 });
      await fs.rename(join(playing, id), join(finished, id));
    } catch {}
  }

  /** Gives the time until which a game that stays can be left alone. */
  async function sweep(shelf: string, id: string, now: number): Promise<number> {
    const game = await readLatest(join(shelf, id));
    // A damaged game is kept for its owner, where it counts against no limit.
    const expiresAt =
      game === null ? Infinity : (game?.expiresAt ?? (await fs.stat(join(shelf, id))).mtimeMs + ABANDONED_MS);
    if (expiresAt < now) await fs.rm(join(shelf, id), { recursive: true, force: true });
    else if (shelf === playing && (game === null || game?.record.endedAt)) await putAway(id);
    return expiresAt;
  }

  /** A finished game never changes, so one reading of it serves every later sweep. */
  let expiries = new Map<string, number>();

  const idsIn = async (shelf: string): Promise<string[]> =>
    (await list(shelf)).filter((name) => GAME_ID.test(name));

  return {
    read,
    async write(id, game) {
      if (!GAME_ID.test(id)) valueOrThrow(invalidOption('The id', '32 hexadecimal digits', id));
      if (game.record.moves.length === 0) {
        if (await read(id)) return false;
        // The records hold secrets.
        await fs.mkdir(join(playing, id), { recursive: true, mode: 0o700 });
      }
      const isStored = await unless('ENOENT', link(join(playing, id), game));
      if (isStored && game.record.endedAt) await putAway(id);
      return isStored === true;
    },
    countPlaying: async () => (await idsIn(playing)).length,
    async removeExpired(now) {
      // A game that cannot be read or removed holds up no other.
      const attempt = (shelf: string, id: string): Promise<number> => sweep(shelf, id, now).catch(() => 0);
      for (const id of await idsIn(playing)) await attempt(playing, id);
      const seen = new Map<string, number>();
      for (const id of await idsIn(finished)) {
        const known = expiries.get(id) ?? 0;
        seen.set(id, known < now ? await attempt(finished, id) : known);
      }
      expiries = seen;
    },
  };
}

function unless<T>(code: string, work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: NodeJS.ErrnoException) =>
    error.code === code ? undefined : Promise.reject(error),
  );
}
