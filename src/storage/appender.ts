import { constants, type FileHandle, open, rename, rm } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { Backlog } from './backlog.ts';
import { type Bytes, FileBytes } from './bytes.ts';
import { makeFolder, syncFolder } from './files.ts';
import { MemoryCopy, PACK_BYTES } from './memory-copy.ts';
import { isSameFile, isUnchanged, type Stamp, stampOf } from './stamp.ts';

/** Something that is not this game has its name, and is left alone. Rename the game and save again. */
export class NameTaken extends Error {
  constructor(path: string) {
    super(`${basename(path)} is being changed by something else`);
  }
}

export interface Existing {
  stamp: Stamp;
  /** A torn end is left as it is, on a line of its own. */
  torn: boolean;
  backlog: Backlog;
  /** As much of the game as is known without the file. */
  standIn(): Buffer;
}

/**
 * The end of a file. What cannot be written now is kept, in order, for the next `flush`. Anything may
 * happen to the file meanwhile, so all of it is also kept in memory, to be written out again.
 */
export class Appender {
  #path: string;
  #wanted: string;
  /** The file as it was last left. Null when there is none to add to. */
  #stamp: Stamp;
  /** The bytes known to be on the disk. */
  #size: number;
  #waiting: Buffer[] = [];
  #handle: FileHandle | null = null;
  #named = true;
  #torn: boolean;
  readonly #copy = new MemoryCopy();
  #unread: Existing | undefined;
  #loading: Promise<void> | undefined;

  constructor(path: string, existing?: Existing) {
    this.#path = path;
    this.#wanted = path;
    this.#stamp = existing?.stamp ?? null;
    this.#size = existing?.backlog.size ?? 0;
    this.#torn = existing?.torn ?? false;
    this.#unread = existing;
  }

  /** Whether this is its file, or will be at the next `flush`. */
  isAt(path: string): boolean {
    return path === this.#wanted || (path === this.#path && this.#stamp !== null);
  }

  async isDisturbed(): Promise<boolean> {
    return !isUnchanged(await stampOf(this.#path), this.#stamp);
  }

  /** All that was ever added, whatever has become of the file. */
  async contents(): Promise<Bytes> {
    this.#loading ??= this.#load();
    await this.#loading;
    return this.#copy;
  }

  add(bytes: Buffer): void {
    for (const each of this.#torn ? [Buffer.from('\n'), bytes] : [bytes]) {
      this.#waiting.push(each);
      this.#copy.add(each);
    }
    this.#torn = false;
  }

  rename(path: string): void {
    this.#wanted = path;
  }

  /** `intact` is for a caller who has just found that it is not disturbed. */
  async flush(intact: boolean): Promise<void> {
    try {
      if (!intact && (await this.isDisturbed())) this.#stamp = null;
      if (this.#stamp && this.#waiting.length > 0) await this.#append();
      if (!this.#stamp) await this.#writeWhole();
      if (this.#wanted !== this.#path) await this.#move();
      if (!this.#named) await syncFolder(dirname(this.#path));
      this.#named = true;
    } catch (error) {
      await this.#letGo();
      throw error;
    } finally {
      // Once the press has been shown and answered.
      setImmediate(() => this.#copy.packWhole());
    }
  }

  async close(): Promise<void> {
    await this.#unread?.backlog.drop();
    await this.#letGo();
  }

  async #letGo(): Promise<void> {
    const handle = this.#handle;
    this.#handle = null;
    await handle?.close().catch(() => {});
  }

  async #load(): Promise<void> {
    if (!this.#unread) return;
    let earlier = await this.#unread.backlog.load();
    if (!earlier) {
      earlier = new MemoryCopy();
      earlier.add(this.#unread.standIn());
    }
    this.#copy.follow(earlier);
    this.#unread = undefined;
  }

  /**
   * A retry writes the same bytes to the same place. So a short write leaves no torn line, and pages
   * that the kernel dropped after a failed sync are made dirty again.
   */
  async #append(): Promise<void> {
    this.#handle ??= await open(this.#path, constants.O_WRONLY);
    const bytes = Buffer.concat(this.#waiting);
    let after: Stamp;
    try {
      await writeAt(this.#handle, bytes, this.#size);
      // In turn, not at once: waking two threads costs more than it saves, and now and then 3 ms.
      after = await stampOf(this.#path);
      await this.#handle.datasync();
    } catch (error) {
      // What a failed write left behind is not someone else's change.
      this.#stamp = await this.#handle.stat().catch(() => null);
      throw error;
    }
    this.#size += bytes.length;
    this.#waiting = [];
    this.#stamp = isSameFile(after, this.#stamp) && after?.size === this.#size ? after : null;
  }

  /** Into a new file, since a copy put in its place may be read-only, or a link into a backup. */
  async #writeWhole(): Promise<void> {
    await this.#letGo();
    const contents = await this.contents();
    const [path, temporary] = [this.#wanted, `${this.#wanted}.tmp`];
    const found = await stampOf(path);
    if (found && !(await isStartOf(contents, path))) throw new NameTaken(path);
    await makeFolder(dirname(path));
    try {
      this.#handle = await open(temporary, 'w');
      for (let at = 0; at < contents.size; at += PACK_BYTES)
        await writeAt(this.#handle, await contents.read(at, at + PACK_BYTES), at);
      await this.#handle.datasync();
      await this.#letGo();
      if (!isUnchanged(await stampOf(path), found)) throw new NameTaken(path);
      await rename(temporary, path);
    } catch (error) {
      await rm(temporary, { force: true }).catch(() => {});
      throw error;
    }
    const old = this.#path;
    this.#size = contents.size;
    this.#waiting = [];
    await this.#nowAt(path);
    if (old !== path && (await isStartOf(contents, old))) await rm(old, { force: true });
  }

  async #move(): Promise<void> {
    await this.#letGo();
    if (await stampOf(this.#wanted)) throw new NameTaken(this.#wanted);
    await rename(this.#path, this.#wanted);
    await this.#nowAt(this.#wanted);
  }

  async #nowAt(path: string): Promise<void> {
    this.#path = path;
    this.#named = false;
    this.#stamp = await stampOf(path);
  }
}

async function writeAt(handle: FileHandle, bytes: Buffer, at: number): Promise<void> {
  for (let done = 0; done < bytes.length; )
    done += (await handle.write(bytes, done, bytes.length - done, at + done)).bytesWritten;
}

/** A copy, an older copy and a file cut short all hold nothing that would be lost by replacing them. */
function isStartOf(contents: Bytes, path: string): Promise<boolean> {
  return FileBytes.use(path, async (file) => {
    for (let at = 0; at < file.size; at += PACK_BYTES) {
      const to = Math.min(at + PACK_BYTES, file.size);
      if (!(await file.read(at, to)).equals(await contents.read(at, to))) return false;
    }
    return true;
  }).catch(() => false);
}
