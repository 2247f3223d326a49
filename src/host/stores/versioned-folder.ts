// A folder that holds one changing value, and that several processes can update without locks.
//
// `N.json` is version N. It is written under a temporary name and then hard-linked into place, which fails if another
// writer got there first. The winner then deletes the older versions. That frees their names, so a slow writer could
// create one of them again. Two rules prevent it:
//
// 1. A writer checks that it has the next version only after it has written its temporary file.
// 2. A winner deletes the temporary files of outdated versions before it deletes any version.
//
// So a writer that passed the check, and was overtaken afterward, has no file left to link.

/** The files hold secrets, so other users of the machine may not read them. */
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 } as const;

const VERSION_FILE = /^\d+\.json$/;
const TEMP_FILE = /^\d+\.[\da-f-]+\.tmp$/;

/** Node's modules are not imported, so that the host's entry point also loads in a browser and in a worker runtime. */
const nodeFiles = () => process.getBuiltinModule('node:fs/promises');

/** The names in a folder. A missing folder has none. */
export async function listFolder(folder: string): Promise<string[]> {
  return (await ignoreMissing(nodeFiles().readdir(folder))) ?? [];
}

/** The text of the latest version, or undefined if there is none. */
export async function readLatestVersion(folder: string): Promise<{ file: string; text: string } | undefined> {
  let missingVersion = -1;
  while (true) {
    const version = latestVersion(await listFolder(folder));
    if (version <= missingVersion) return undefined;
    const file = `${folder}/${version}.json`;
    const text = await ignoreMissing(nodeFiles().readFile(file, 'utf8'));
    if (text !== undefined) return { file, text };
    // A writer has just replaced this version, or moved the folder.
    missingVersion = version;
  }
}

/** Stores the value only if the latest version is the one before `version`. Resolves to whether it was stored. */
export async function writeNextVersion(folder: string, version: number, value: object): Promise<boolean> {
  const fs = nodeFiles();
  if (version === 0) await fs.mkdir(folder, PRIVATE_FOLDER);
  const tempFile = `${folder}/${version}.${crypto.randomUUID()}.tmp`;
  try {
    await fs.writeFile(tempFile, `${JSON.stringify(value)}\n`, { flush: true });
    if (latestVersion(await listFolder(folder)) !== version - 1) return false;
    await fs.link(tempFile, `${folder}/${version}.json`);
  } catch (error) {
    // EEXIST: another writer stored this version first. ENOENT: the folder or the temporary file has gone.
    if (hasCode(error, 'EEXIST') || hasCode(error, 'ENOENT')) return false;
    throw error;
  } finally {
    await ignoreMissing(fs.unlink(tempFile));
  }
  await syncFolder(folder);
  if (version === 0) await syncFolder(`${folder}/..`);
  await removeOutdated(folder, version);
  return true;
}

/** Makes the new names in a folder outlast a power cut. Flushing a file does that only for its contents. */
async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await nodeFiles().open(folder, 'r');
    await handle.sync().finally(() => handle.close());
  } catch {
    // Windows and some network file systems cannot sync a folder. The version has been written all the same.
  }
}

async function removeOutdated(folder: string, version: number): Promise<void> {
  try {
    const names = await listFolder(folder);
    const lostRaces = names.filter((name) => TEMP_FILE.test(name) && versionOf(name) <= version);
    const olderVersions = names.filter((name) => VERSION_FILE.test(name) && versionOf(name) < version);
    for (const name of [...lostRaces, ...olderVersions]) {
      await ignoreMissing(nodeFiles().unlink(`${folder}/${name}`));
    }
  } catch {
    // The new version is stored all the same. The files that are left only take up room.
  }
}

/** -1 if the folder has no version. */
function latestVersion(names: readonly string[]): number {
  return Math.max(-1, ...names.filter((name) => VERSION_FILE.test(name)).map(versionOf));
}

function versionOf(name: string): number {
  return Number.parseInt(name, 10);
}

function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException).code === code;
}

/** Resolves to undefined if the file or folder does not exist. */
async function ignoreMissing<T>(operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}
