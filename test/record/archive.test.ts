import { expect, test } from 'vitest';
import { openArchive } from '../../src/record/archive.js';
import { storageOver } from '../../src/session/storage.js';
import { folderStore } from '../../src/terminal/saves/folder.js';
import { gamesFolder, playedGame } from '../support/records.js';

test('a game that is saved again between listing and reading is still found, once', () => {
  const [game, store] = [playedGame({ secret: 'RGBR' }, ['RRBB']), folderStore(gamesFolder())];
  const storage = storageOver(store);
  const save = () => storage.save([{ record: game.toRecord(), view: game.getView() }]);
  save();
  function names() {
    const listed = store.names();
    if (game.getView().turns.length === 1) game.guess('YYYY');
    save();
    return listed;
  }
  const archive = openArchive({ ...store, names });
  expect([...archive.games()].map(({ record }) => record.moves)).toEqual([['RRBB', 'YYYY']]);
  expect(archive.damage.size).toBe(0);
});
