import { fsyncSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The part of Emscripten's file system for Node that is relied on here. PGlite's types leave it out. */
interface EmscriptenNodeFs {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
  /** Turns a system error into the errno that PostgreSQL expects. */
  tryFSOperation(operation: () => void): void;
}

/** Emscripten passes `fsync` on only to a file system that has one, and its own has none. */
class FlushingFs extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    function addFsync(module: object): void {
      const { NODEFS: files } = module as { NODEFS: EmscriptenNodeFs };
      files.stream_ops.fsync = ({ nfd }) => {
        files.tryFSOperation(() => fsyncSync(nfd));
        return 0;
      };
    }
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}

/**
 * Options that make PGlite flush each commit, which as shipped it never does. They lean on its internals, so
 * tests/api/embedded-database.test.ts watches the flushes.
 */
export function flushingOptions(path: string): { fs: NodeFS; startParams: string[] } {
  // -F turns flushing off. The default method, fdatasync, does nothing under Emscripten.
  const params = PGlite.defaultStartParams.filter((param) => param !== '-F');
  return { fs: new FlushingFs(path), startParams: [...params, '-c', 'fsync=on', '-c', 'wal_sync_method=fsync'] };
}
