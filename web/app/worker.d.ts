// What the worker uses of Emscripten, and what assemble.mjs writes for it.

type FileReading =
  (stream: { loaded?: Uint8Array }, buffer: Int8Array, offset: number, length: number, position: number) => number;

interface FileNode { id: number; mode: number; mtime: number; stream_ops: object; isBundled?: boolean }

interface Files {
  ErrnoError: new (code: number) => Error;
  isDir(mode: number): boolean;
  lookupPath(path: string): { node: FileNode };
  mkdir(path: string): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  unlink(path: string): void;
  writeFile(path: string, bytes: string | Uint8Array): void;
}

interface Core {
  FS: Files;
  HEAPU8: Uint8Array;
  ccall(name: string, result: "number", kinds?: string[], values?: unknown[]): number;
  ccall(name: string, result: "string"): string;
}

interface StoredFile { path: string; time: number; blob: Blob }
// A file is at its own address, or in the pack.
interface Bundle { files: { path: string; size: number; url?: string; offset?: number }[]; pack: Uint8Array }

declare const SITE: { version: string; files: { url: string; integrity: string }[] };

// Newer than TypeScript's own declarations.
declare const OffscreenCanvas: new (width: number, height: number) => any;
