// The totals in docs/solver.md that no test or other suite reaches. It takes about a quarter of an hour.
import { reportSearch } from './searches.js';

await reportSearch('optimal', { pegs: 5, colors: 5 });
await reportSearch('optimal', { pegs: 6, colors: 4 });
await reportSearch('optimal', { pegs: 4, colors: 10 });
await reportSearch('deep', { pegs: 5, colors: 6 });
await reportSearch('deep', { pegs: 5, colors: 7 });
await reportSearch('deep --width 32 --opening RRBBG', { pegs: 5, colors: 8 }, { total: 178_450 });
