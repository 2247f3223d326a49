export const MAX_RECORD_BYTES = 1_000_000;
export const MAX_IMPORT_BYTES = 20_000_000;
export const MAX_IMPORT_GAMES = 50_000;
export const MAX_ID_LENGTH = 200;
