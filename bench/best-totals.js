// The totals in docs/solver.md, each with its tree replayed on every secret. It takes about four minutes, and leaves out
// `deep` at width 64, which would take about a quarter of an hour on one thread.
import { reportSearch } from './searches.js';

for (const colors of [6, 7, 8, 9, 10]) reportSearch('optimal', `--colors ${colors}`);
reportSearch('optimal', '--max-guesses 5');
reportSearch('optimal', '--colors 10 --no-duplicates');
reportSearch('optimal', '--pegs 6 --colors 4');
for (const colors of [5, 6, 7]) reportSearch('optimal', `--pegs 5 --colors ${colors}`);
reportSearch('deep', '--pegs 5 --colors 8', 178_700);
reportSearch('deep --width 32 --opening RRBBG', '--pegs 5 --colors 8', 178_400);
