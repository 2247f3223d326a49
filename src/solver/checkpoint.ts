// A checkpoint holds the results that a long search would need again after an interruption: the costliest entries of
// the transposition table, and the plans that `deep` has finished. A search that starts from a checkpoint runs from the
// beginning as usual, but finds those results ready. So it soon catches up, and it ends with the same tree.
//
// If `deep` comes to choose differently, plans from older files stay valid, but may differ from those of a new search.

import type { DeepResult } from './search/deep.js';
import type { TranspositionTable } from './search/transposition-table.js';

export interface SavedSearch {
  /** Entries of the transposition table, as `TranspositionTable.costliest` gives them. */
  readonly proofs: Int32Array;
  /** The results of `deep`, under the keys that parallel-deep.ts gives them. */
  readonly plans: Readonly<Record<string, DeepResult>>;
}

/** This many proofs take 8 MB. The rest are cheap to find again. */
const MAX_SAVED_PROOFS = 500_000;

export class Checkpoint {
  readonly plans: Map<string, DeepResult>;
  readonly #savedProofs: Int32Array;
  #table: TranspositionTable | undefined;

  constructor(saved?: SavedSearch) {
    this.plans = new Map(Object.entries(saved?.plans ?? {}));
    this.#savedProofs = saved?.proofs ?? new Int32Array();
  }

  /** True once a search has started from this checkpoint. */
  get isInUse(): boolean {
    return this.#table !== undefined;
  }

  /** Puts the saved proofs into the search's table, and takes later snapshots from there. */
  attach(table: TranspositionTable): void {
    table.restore(this.#savedProofs);
    this.#table = table;
  }

  /** The progress so far. It can be taken while the search is running, and after it has ended. */
  snapshot(): SavedSearch {
    const proofs = this.#table?.costliest(MAX_SAVED_PROOFS) ?? this.#savedProofs;
    return { proofs, plans: Object.fromEntries(this.plans) };
  }
}
