import { expect, test } from 'vitest';
import { openArchive } from '../../src/record/archive.js';
import { createSaver } from '../../src/record/saver.js';
import { folderShelf } from '../../src/terminal/saves/folder.js';
import { gamesFolder, playedGame } from '../support/records.js';

test('a game that is saved again between listing and reading is still found, once', () => {
  const [game, shelf] = [playedGame({ secret: 'RGBR' }, ['RRBB']), folderShelf(gamesFolder())];
  const saver = createSaver(game, shelf);
  saver.save();
  function names() {
    const listed = shelf.names();
    if (game.getView().turns.length === 1) game.guess('YYYY');
    saver.save();
    return listed;
  }
  const archive = openArchive({ ...shelf, names }, expect.unreachable);
  expect([...archive.games()].map(({ record }) => record.moves)).toEqual([['RRBB', 'YYYY']]);
});
