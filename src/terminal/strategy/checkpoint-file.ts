// The file behind `--checkpoint`: JSON that holds which search it is for, that search's progress, and a checksum.
// The checksum matters more than usual here, because one wrong number could end in a wrong total that counts as proved.

import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { plural } from '../../core/text.js';
import { decodeText } from '../../record/json.js';
import type { SavedSearch } from '../../solver/checkpoint.js';
import type { SolverRules } from '../../solver/codes.js';
import type { SearchStrategy } from '../../solver/names-and-limits.js';

const FORMAT = 'mastermind-machine/checkpoint';
const VERSION = 1;

/** The search that a checkpoint is for. Its results hold for any opening, width, threads and memory. */
export interface SearchIdentity extends SolverRules {
  readonly strategy: SearchStrategy;
  /** Null if every game is played to its end. */
  readonly maxGuesses: number | null;
}

interface CheckpointFile {
  readonly format: typeof FORMAT;
  readonly version: number;
  /** The SHA-256 hash of the JSON of `content`. */
  readonly checksum: string;
  readonly content: {
    readonly search: SearchIdentity;
    readonly plans: SavedSearch['plans'];
    /** The bytes of the proofs, in base64. */
    readonly proofs: string;
  };
}

export function formatCheckpoint(search: SearchIdentity, { plans, proofs }: SavedSearch): string {
  const proofBytes = Buffer.from(proofs.buffer, proofs.byteOffset, proofs.byteLength);
  const content = { search, plans, proofs: proofBytes.toString('base64') };
  const file: CheckpointFile = { format: FORMAT, version: VERSION, checksum: checksumOf(content), content };
  return `${JSON.stringify(file)}\n`;
}

/** Gives the saved progress, or the reason why it cannot be used, in words that can follow a colon. */
export function parseCheckpoint(
  bytes: Uint8Array,
  search: SearchIdentity,
): SavedSearch | { refusal: string } {
  const text = decodeText(bytes);
  if (text.trim() === '') return { refusal: 'it is empty' };
  let file: Partial<CheckpointFile> | null;
  try {
    file = JSON.parse(text);
  } catch {
    return { refusal: text.includes(FORMAT) ? 'it is damaged' : 'it is not a checkpoint' };
  }
  if (file?.format !== FORMAT) return { refusal: 'it is not a checkpoint' };
  if (Number(file.version) > VERSION) return { refusal: 'it is from a later version of this program' };

  const { version, checksum, content } = file;
  if (version !== VERSION || !content || checksum !== checksumOf(content))
    return { refusal: 'it is damaged' };
  if (!isDeepStrictEqual(content.search, search))
    return { refusal: `it is for ${describeSearch(content.search)}, and this is ${describeSearch(search)}` };
  // Copying the bytes aligns them for 32-bit words.
  const proofBytes = new Uint8Array(Buffer.from(content.proofs, 'base64'));
  return { plans: content.plans, proofs: new Int32Array(proofBytes.buffer) };
}

function checksumOf(content: CheckpointFile['content']): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('hex');
}

function describeSearch({ strategy, pegs, colors, duplicates, strict, maxGuesses }: SearchIdentity): string {
  const details: string[] = [];
  if (!duplicates) details.push('no duplicates');
  if (strict) details.push('strict');
  if (maxGuesses !== null) details.push(`at most ${plural(maxGuesses, 'guess', 'guesses')}`);
  const board = `${strategy} on ${pegs} pegs and ${colors} colors`;
  return details.length > 0 ? `${board} (${details.join(', ')})` : board;
}
